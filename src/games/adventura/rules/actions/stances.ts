import { ROUNDS_IN_AN_HOUR } from "../../../../banes-and-boons/rules/time";
import { numberIn } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { tokenPair } from "../../../../engine/map/battlefield";
import { requireWithinLimits } from "../../../../engine/rules/parts/limits";
import { afterUse } from "../../../../engine/rules/parts/triggers";
import { ridingMark } from "../attacks/defense";
import { provoke, provokeByMoving } from "../attacks/provoking";
import { blankPower } from "../blanks";
import { addFatigue, posturesOf, takePosture } from "../effects";
import { countMarks, editTurn, meleeWeaponsOf, turnOf } from "../fighters";
import { canAct } from "../figures";
import { isWrestling } from "../holds";
import { chargeAt } from "../map/action-moves";
import { crossZones, partRules } from "../map/zones";
import { paceOf } from "../pace";
import { inflictEffects, useOf } from "../powers/applying";
import { attackChoices, choice, optionsOf, speedChoice, weaponChoice } from "../powers/choices";
import { perform } from "../powers/perform";
import { passesTrapsAndFocus } from "../powers/traps-and-focus";
import { requireUsable } from "../powers/use";
import { spendUse } from "../powers/uses";
import { POWER, type ActionContext, type Fighter, type Power } from "../shapes";
import { DEFENSES, gamePhrase, isOneOf } from "../terms";
import { pay } from "../turns/economy";
import { soleTarget, weaponFrom, type Action, type ActionInput } from "./action";
import { rush } from "./contests";
import { startMove } from "./moving";

const CHARGE_BONUS = 2;

/** Marks a turn that began with something readied, which a Primary keeps up. */
export const WAS_READY = "wasReady";

function takeStance(
  context: ActionContext,
  user: Fighter,
  state: "completeDefense" | "defenseStance",
  defense: number,
  attack: number,
): void {
  if (isWrestling(context.snapshot, user))
    context.objection(gamePhrase("Refusal.Wrestling", { who: nameOf(user) }));
  if (posturesOf(user, state).length > 0)
    context.objection(gamePhrase("Refusal.InStance", { who: nameOf(user) }));
  takePosture(context, user, state, {
    bonuses: [
      { stat: "defense", value: defense },
      { stat: "attack", value: attack },
    ],
  });
  context.report.change(gamePhrase("Change.Stance", { who: nameOf(user), defense, attack }));
}

function* charge(context: ActionContext, input: ActionInput): Resolving {
  const { user, options } = input;
  const target = soleTarget(context, input);
  const modifiers = [{ label: gamePhrase("State.charge"), value: CHARGE_BONUS }];
  const pace = paceOf(user, options.choices);
  // On a map the Charge moves the token itself, so it adds no squares to the turn's movement.
  if (!(yield* startMove(context, user, tokenPair(context.snapshot, user, target) ? 0 : pace.squares)))
    return;
  takePosture(context, user, "charge", { bonuses: [{ stat: "defense", value: -1 }] });
  context.report.change(gamePhrase("Change.Charges", { who: nameOf(user) }));
  provokeByMoving(context, user, options);
  const wasAble = canAct(user);
  yield* chargeAt(context, user, target, pace);
  if (wasAble && !canAct(user))
    return context.report.note(gamePhrase("Note.Wasted", { power: context.report.title }));
  if (options.choices?.rush === true) return yield* rush(context, input, modifiers);

  const weapon = weaponFrom(user, meleeWeaponsOf(user), options.choices?.weapon);
  requireUsable(context, user, weapon);
  requireWithinLimits(partRules, context, { user, item: weapon, targets: [target] });
  const use = useOf(user, weapon, options, crossZones);
  if (yield* passesTrapsAndFocus(context, user, weapon, [target])) {
    yield* perform(context, use, [target], modifiers);
    yield* inflictEffects(context, use, user, "user");
    yield* afterUse(partRules, context, { user, item: weapon, targets: [target] });
  }
  spendUse(context, user, weapon);
}

function* improvise(context: ActionContext, input: ActionInput): Resolving {
  const { user, options } = input;
  const { defense, damage } = options.choices ?? {};
  if (!isOneOf(DEFENSES, defense) || typeof damage !== "string" || damage === "")
    throw new Refusal(gamePhrase("Refusal.NeedsDamage"));
  const distance = Math.max(0, numberIn(options.choices, "listedRange") ?? 0);
  const power: Power = {
    uuid: "",
    name: "",
    type: POWER,
    system: { ...blankPower(), range: distance > 0 ? "ranged" : "melee", distance, defense, damage },
  };
  const targets = [soleTarget(context, input)];
  const use = useOf(user, power, options, crossZones);
  requireUsable(context, user, power);
  if (yield* passesTrapsAndFocus(context, user, power, targets)) yield* perform(context, use, targets);
  if (distance > 0) provoke(context, user, options);
  yield* addFatigue(context, user, ROUNDS_IN_AN_HOUR);
}

function requireTurn(context: ActionContext, user: Fighter): void {
  if (!turnOf(context.snapshot, user))
    throw new Refusal(gamePhrase("Refusal.OnlyInEncounter", { action: context.report.title }));
}

export const STANCE_ACTIONS = {
  completeDefense: {
    cost: "fullRound",
    resolve: (context, { user }) => takeStance(context, user, "completeDefense", 5, -7),
  },
  defenseStance: {
    cost: "secondary",
    resolve(context, { user }) {
      const spent = turnOf(context.snapshot, user)?.spent ?? [];
      if (spent.includes("primary") || spent.includes("fullRound"))
        context.objection(gamePhrase("Refusal.AfterPrimary"));
      takeStance(context, user, "defenseStance", 2, -4);
    },
  },
  charge: {
    cost: "primary",
    choices: (_context, { user }) => [
      ...weaponChoice("weapon", user, meleeWeaponsOf(user)),
      ...speedChoice(user),
      choice("rush"),
      choice("threatened"),
      ...attackChoices(user),
    ],
    resolve: charge,
  },
  improvisedPower: {
    cost: "primary",
    choices: (_context, { user }) => [
      choice("defense", { options: optionsOf("Stat", DEFENSES), isRequired: true }),
      choice("damage", { isText: true, isRequired: true }),
      choice("listedRange", { least: 1 }),
      ...attackChoices(user, true),
    ],
    resolve: improvise,
  },
  readying: {
    cost: "fullRound",
    costOf: (context, { user }) =>
      countMarks(context.snapshot, user, "thisTurn", WAS_READY) > 0 ? "primary" : "fullRound",
    choices: () => [choice("trigger", { isText: true, isRequired: true })],
    resolve(context, { user, options }) {
      takePosture(context, user, "readying", {});
      const trigger = nameOf(user, { name: String(options.choices?.trigger ?? "") });
      context.report.change(gamePhrase("Change.Readies", { who: nameOf(user), trigger }));
    },
  },
  defensiveRiding: {
    cost: "secondary",
    resolve(context, input) {
      const mount = soleTarget(context, input);
      requireTurn(context, input.user);
      pay(context, mount, "secondary", true);
      editTurn(context, input.user, { guarding: ridingMark(mount) });
      context.report.change(gamePhrase("Change.Rides", { who: nameOf(input.user), mount: nameOf(mount) }));
    },
  },
  // It is paid for when its button on a hit's card is pressed.
  bodyBlock: {
    cost: "primary",
    costOf: () => "nonaction",
    resolve(context, input) {
      const ally = soleTarget(context, input);
      requireTurn(context, input.user);
      editTurn(context, input.user, { guarding: ally.uuid });
      context.report.change(gamePhrase("Change.Guards", { who: nameOf(input.user), ally: nameOf(ally) }));
    },
  },
} satisfies Record<string, Action>;
