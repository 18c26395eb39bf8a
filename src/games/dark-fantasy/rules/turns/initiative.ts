import type { Choices, IntentOf } from "../../../../engine/core/intents";
import { totalOf, typedBonus, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { rollDie, type Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import type { RollLine } from "../../../../engine/rules/report";
import { asTyped, fromTable, ratingOf } from "../attributes";
import { blankTurn } from "../blanks";
import { baneModifiers, boostsTo, modifiersOf } from "../bonuses";
import { situationsOn } from "../checks/situations";
import { handlingOf, mainWeapon, occasionWith } from "../combat/weapons";
import { loadModifiers } from "../encumbrance";
import { editFighter, editTurn, isCreature, isDown, isIn } from "../fighters";
import { shockAndFatigueModifiers } from "../figures";
import { heldBy } from "../health/derived-state";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { enterFight, isLatecomer } from "./entering";
import { COUNTS_AN_ACTION } from "./order";
import { useUp } from "./using-up";

/** No roll can give a creature more rows in the tracker than this. */
const MOST_ACTIONS = 20;

export function initiativeParts(fighter: Fighter, choices?: Choices): Modifier[] {
  const weapon = isCreature(fighter) ? undefined : mainWeapon(fighter);
  return withoutZeros([
    ...asTyped(fighter, fighter.system.typed.initiative),
    ...fromTable(fighter, "wits", "initiative"),
    ...fromTable(fighter, "agility", "initiative"),
    ...(weapon ? handlingOf(fighter, weapon, "initiative") : []),
    ...modifiersOf(fighter, ["initiative"], {
      ...occasionWith(fighter, weapon, choices),
      stat: "initiative",
    }),
    ...baneModifiers(fighter, "initiative"),
    ...loadModifiers(fighter, "initiative"),
    ...shockAndFatigueModifiers(fighter, true),
  ]);
}

export function actionsFrom(initiative: number): number {
  return Math.min(MOST_ACTIONS, 1 + Math.max(0, Math.floor(initiative / COUNTS_AN_ACTION)));
}

function labelOf(context: ActionContext, { uuid }: Fighter): string {
  return `initiative:${uuid}:${context.snapshot.encounter?.round}`;
}

function* rollOnce(
  context: ActionContext,
  id: string,
  fighter: Fighter,
  modifiers: Modifier[],
): Resolving<RollLine> {
  const face = yield* rollDie(id, 10);
  const total = face + totalOf(modifiers);
  const actions = actionsFrom(total);
  const verdict =
    actions > 1 ? { text: gamePhrase("Verdict.actions", { actions }), tone: "good" as const } : undefined;
  return context.report.roll({
    label: nameOf(fighter),
    dice: [face],
    modifiers,
    total,
    verdict,
    isInitiative: true,
    secretOf: fighter.uuid,
  });
}

/** Only a retest that names initiative reaches it, and each serves once in a fight. */
function* roll(context: ActionContext, fighter: Fighter, modifiers: Modifier[]): Resolving<number> {
  const id = labelOf(context, fighter);
  const first = yield* rollOnce(context, id, fighter, modifiers);
  const retest = boostsTo(fighter, ["retestOnce"], { stat: "initiative" }).find(
    ({ boost }) => boost.on.length > 0,
  );
  if (!retest) return first.total;
  if (!context.spendsOn(id).some(({ by }) => by === fighter.uuid)) {
    const label = gamePhrase("Offer.Retest", { entry: nameOf(fighter, retest.item) });
    context.report.offerSpend(label, {
      by: fighter.uuid,
      kind: "retestOnce",
      roll: id,
      item: retest.item.uuid,
    });
    return first.total;
  }
  first.verdict = { text: gamePhrase("Verdict.retested"), tone: "neutral" };
  useUp(context, fighter, [retest]);
  return (yield* rollOnce(context, `${id}:retest`, fighter, modifiers)).total;
}

function takePlace(
  context: ActionContext,
  fighter: Fighter,
  initiative: number | null,
  actions: number,
): void {
  const { combatant } = fighter;
  if (!combatant) return;
  const { interrupts, usedUp } = combatant.system.darkFantasy;
  context.ledger.edit(combatant, { initiative });
  editTurn(context, fighter, {
    ...blankTurn(),
    interrupts,
    usedUp,
    actions,
    actsLast: initiative === null && actions > 0,
  });
  editFighter(context, fighter, { shock: 0 });
}

/** Its place in a new round. Whoever is in a hold, or has no Wits at all, rolls nothing and comes last. */
export function* joinRound(context: ActionContext, fighter: Fighter): Resolving {
  if (isDown(fighter)) return takePlace(context, fighter, null, 0);
  const isLast =
    isIn(fighter, "held") || heldBy(context, fighter).length > 0 || ratingOf(fighter, "wits") <= 0;
  if (isLast) return takePlace(context, fighter, null, 1);
  const occasion = { ...occasionWith(fighter, mainWeapon(fighter)), stat: "initiative" };
  const situations = situationsOn(context, labelOf(context, fighter), fighter, ["initiative"], occasion);
  const initiative = yield* roll(context, fighter, [...initiativeParts(fighter), ...situations]);
  takePlace(context, fighter, initiative, actionsFrom(initiative));
}

/** A roll from the sheet. For someone who has joined the fight midway, it counts. */
export function* rollInitiativeAlone(
  context: ActionContext,
  fighter: Fighter,
  intent: IntentOf<"check">,
): Resolving {
  const joins = isLatecomer(context, fighter);
  if (joins) enterFight(context, fighter);
  const initiative = yield* roll(context, fighter, [
    ...initiativeParts(fighter, intent.choices),
    ...withoutZeros(typedBonus(intent)),
  ]);
  if (joins) takePlace(context, fighter, initiative, actionsFrom(initiative));
}
