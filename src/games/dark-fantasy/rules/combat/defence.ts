import { totalOf, withoutZeros } from "../../../../engine/core/modifiers";
import { ask, type Option, type Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { winsDefenceTies } from "../attribute-tables";
import { ratingOf } from "../attributes";
import { activeBoosts, baneModifiers, has } from "../bonuses";
import { withRetests } from "../checks/retests";
import { judge, rollD20, rollOf, type Roll, type Rolled } from "../checks/rolls";
import { situationsOn } from "../checks/situations";
import { ignoredOnCard } from "../choices";
import { editTurn, isHelpless, isIn, turnOf } from "../fighters";
import { shockAndFatigueOf } from "../figures";
import { heldBy } from "../health/derived-state";
import type { ActionContext, Fighter, OwnItem, Snapshot } from "../shapes";
import { addEffect, forRounds } from "../states";
import { statName } from "../stats";
import { gamePhrase } from "../terms";
import { actionsLeft } from "../turns/order";
import { shieldOf } from "../worn";
import { dodgeOf, guardsOf, type Guard } from "./guards";
import { occasionWith } from "./weapons";

const COUNT_FIELDS = { parry: "parries", offParry: "offParries", block: "blocks" } as const;
const STATS_OF = {
  dodge: ["dodge", "rolls"],
  parry: ["parry", "rolls"],
  offParry: ["parry", "rolls"],
  block: ["parry", "block", "rolls"],
} as const;
const [BEST, NONE, SACRIFICE] = ["best", "none", "sacrifice"];

/** The ways to parry that an entry gives. Each costs an action. */
const SPECIAL_PARRIES = ["powerBlock", "parryThenDodge"] as const;

export interface Incoming {
  id: string;
  attacker: Fighter;
  total: number;
}

/** Null when the attack gets through. A guard is given where one was rolled. */
export type Stopped = { guard?: Guard } | null;

export function freeLeft(snapshot: Snapshot, fighter: Fighter, { id, free, isEndless }: Guard): number {
  const turn = turnOf(snapshot, fighter);
  if (id === "dodge") return turn?.hasFreeDodge ? 1 : 0;
  return Math.max(isEndless ? 1 : 0, free - (turn?.[COUNT_FIELDS[id]] ?? 0));
}

export function canDefend(fighter: Fighter): boolean {
  return !isHelpless(fighter) && ratingOf(fighter, "wits") > 0;
}

export function beats(defender: Fighter, defence: number, attack: number): boolean {
  return defence > attack || (defence === attack && winsDefenceTies(ratingOf(defender, "wits")));
}

function affordable(snapshot: Snapshot, fighter: Fighter): Guard[] {
  const turn = turnOf(snapshot, fighter);
  return guardsOf(fighter).filter(
    (guard) => !turn || actionsLeft(turn) > 0 || freeLeft(snapshot, fighter, guard) > 0,
  );
}

/** The best of those that are free, or of the rest if none is. */
function bestOf(snapshot: Snapshot, fighter: Fighter, guards: readonly Guard[]): Guard | undefined {
  const free = turnOf(snapshot, fighter)
    ? guards.filter((guard) => freeLeft(snapshot, fighter, guard) > 0)
    : [];
  return (free.length > 0 ? free : guards).toSorted(
    (one, other) => totalOf(other.modifiers) - totalOf(one.modifiers),
  )[0];
}

function optionFor(snapshot: Snapshot, fighter: Fighter, guard: Guard): Option {
  const defence = gamePhrase(`Guard.${guard.id}`);
  if (!turnOf(snapshot, fighter)) return { id: guard.id, label: defence };
  return {
    id: guard.id,
    label: gamePhrase(freeLeft(snapshot, fighter, guard) > 0 ? "Question.Free" : "Question.Costs", {
      defence,
    }),
  };
}

function payFor(context: ActionContext, fighter: Fighter, guard: Guard): void {
  const turn = turnOf(context.snapshot, fighter);
  if (!turn) return;
  const isFree = freeLeft(context.snapshot, fighter, guard) > 0;
  if (guard.id === "dodge")
    editTurn(context, fighter, { hasFreeDodge: !isFree && isIn(fighter, "totalDefence") });
  else editTurn(context, fighter, { [COUNT_FIELDS[guard.id]]: turn[COUNT_FIELDS[guard.id]] + 1 });
  if (!isFree) spendNextAction(context, fighter);
}

function hasAction(context: ActionContext, fighter: Fighter): boolean {
  const turn = turnOf(context.snapshot, fighter);
  return turn !== undefined && actionsLeft(turn) > 0;
}

function spendNextAction(context: ActionContext, fighter: Fighter): void {
  const turn = turnOf(context.snapshot, fighter);
  if (!turn) return;
  editTurn(context, fighter, { actionsSpent: turn.actionsSpent + 1 });
  context.report.change(gamePhrase("Change.SpendsAction", { who: nameOf(fighter) }));
}

function breakOne(
  context: ActionContext,
  owner: Fighter,
  item: OwnItem & { system: { quantity: number } },
): void {
  context.ledger.edit<OwnItem>(item, {
    system: { quantity: Math.max(0, item.system.quantity - 1), equipped: false },
  });
  context.report.change(gamePhrase("Change.Breaks", { who: nameOf(owner), item: nameOf(owner, item) }));
}

function* rollToStop(context: ActionContext, id: string, roll: Roll, attack: number): Resolving<Rolled> {
  const rolled = yield* rollD20(context, id, roll);
  const isStopped = beats(roll.roller, rolled.total, attack);
  return judge(rolled, isStopped, isStopped ? "defended" : "failure");
}

export function* rollGuard(
  context: ActionContext,
  defender: Fighter,
  guard: Guard,
  { id, attacker, total }: Incoming,
): Resolving<boolean> {
  const occasion = occasionWith(defender, guard.weapon);
  const situations = situationsOn(context, `${id}:defence`, defender, STATS_OF[guard.id], occasion);
  const ignored = ignoredOnCard(context, defender, `${id}:defence:ipbs`, {
    most: shockAndFatigueOf(defender),
    cost: 1,
    label: gamePhrase("Offer.IpbsStrain"),
  });
  const roll = {
    roller: defender,
    label: rollOf(defender, gamePhrase(`Guard.${guard.id}`)),
    modifiers: [
      ...guard.modifiers,
      ...situations,
      ...withoutZeros([{ label: statName("ipbs"), value: ignored }]),
    ],
    pool: baneModifiers(defender, "defenseDice"),
  };
  const { face, isSuccess } = yield* withRetests(
    context,
    { id: `${id}:defence`, roller: defender, opponent: attacker },
    (label) => rollToStop(context, label, roll, total),
  );
  if (face === 20 && guard.weapon?.system.breaksOnParry) breakOne(context, defender, guard.weapon);
  return isSuccess;
}

/** The attacker loses their next action, in this round or else in the next. */
function* powerBlock(
  context: ActionContext,
  defender: Fighter,
  guard: Guard,
  incoming: Incoming,
): Resolving<Stopped> {
  const { attacker } = incoming;
  spendNextAction(context, defender);
  if (!(yield* rollGuard(context, defender, guard, incoming))) return null;
  if (hasAction(context, attacker)) spendNextAction(context, attacker);
  else {
    const name = activeBoosts(defender, ["powerBlock"])[0]?.item.name ?? "";
    addEffect(context, attacker, { ...forRounds(2), bonuses: [{ stat: "lostActions", value: 1 }] }, { name });
    context.report.change(gamePhrase("Change.LosesActions", { who: nameOf(attacker), count: 1 }));
  }
  return { guard };
}

/** Each pair costs an action, and they go on until one works or no action is left. */
function* parryThenDodge(
  context: ActionContext,
  defender: Fighter,
  parry: Guard,
  incoming: Incoming,
): Resolving<Stopped> {
  for (let pair = 0; hasAction(context, defender); pair++) {
    spendNextAction(context, defender);
    for (const guard of [parry, dodgeOf(defender)]) {
      const id = `${incoming.id}:${guard.id}${pair}`;
      if (yield* rollGuard(context, defender, guard, { ...incoming, id })) return { guard };
    }
  }
  return null;
}

/** Asks the defender how they meet an ordinary hit, if they have any way to. */
export function* defend(context: ActionContext, defender: Fighter, incoming: Incoming): Resolving<Stopped> {
  const snapshot = context.snapshot;
  const isEmbracing = [defender, ...heldBy(context, defender)].some((fighter) => has(fighter, "embraced"));
  if (!canDefend(defender) || isEmbracing) return null;
  const evasion = turnOf(snapshot, defender)?.evasion ?? null;
  if (evasion !== null && beats(defender, evasion, incoming.total)) {
    context.report.note(gamePhrase("Note.Evades", { who: nameOf(defender), total: evasion }));
    return {};
  }

  const guards = affordable(snapshot, defender).filter(({ id }) => evasion === null || id !== "dodge");
  const shield = shieldOf(defender);
  const options = guards.map((guard) => optionFor(snapshot, defender, guard));
  const parry = hasAction(context, defender) ? guards.find(({ weapon }) => weapon) : undefined;
  for (const special of SPECIAL_PARRIES.filter((quirk) => parry && has(defender, quirk)))
    options.push({
      id: special,
      label: gamePhrase("Question.Costs", { defence: gamePhrase(`Stat.${special}`) }),
    });
  if (shield?.system.canBeSacrificed)
    options.push({ id: SACRIFICE, label: gamePhrase("Question.Sacrifice") });
  if (options.length === 0) {
    context.report.note(gamePhrase("Note.NoDefence", { who: nameOf(defender) }));
    return null;
  }

  const answer = yield* ask({
    id: `${incoming.id}:defence`,
    topic: "darkFantasyDefence",
    seat: defender.seat,
    defender: defender.uuid,
    prompt: gamePhrase("Question.Defence", { who: nameOf(defender), attacker: nameOf(incoming.attacker) }),
    options: [
      ...options,
      { id: NONE, label: gamePhrase("Question.None") },
      { id: BEST, label: gamePhrase("Question.Best") },
    ],
    fallback: BEST,
  });
  if (answer === SACRIFICE && shield) {
    breakOne(context, defender, shield);
    return {};
  }
  if (parry && answer === "powerBlock") return yield* powerBlock(context, defender, parry, incoming);
  if (parry && answer === "parryThenDodge") return yield* parryThenDodge(context, defender, parry, incoming);
  const guard = answer === BEST ? bestOf(snapshot, defender, guards) : guards.find(({ id }) => id === answer);
  if (!guard) return null;
  payFor(context, defender, guard);
  return (yield* rollGuard(context, defender, guard, incoming)) ? { guard } : null;
}
