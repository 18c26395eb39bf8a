import { bleedingCountersOf, endCounter, shorten } from "../../../../banes-and-boons/rules/counters";
import { countersOf } from "../../../../banes-and-boons/rules/in-force";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase } from "../../../../engine/core/text";
import { HOUR } from "../../../../engine/core/time";
import { restoreLimits } from "../../../../engine/rules/parts/limits";
import { membersOf } from "../../../../engine/rules/party/members";
import { spendDowntime } from "../../../../engine/rules/time/passing";
import { recoverRestDice } from "../abilities/healing";
import { formsOf, hitPointsOf, toughnessOf } from "../attributes";
import { setFighting } from "../companions";
import { leaveForm, setHitPoints } from "../hit-points";
import { vocabulary } from "../parts/holders";
import { unspentPoints, valueOf } from "../points/value";
import { ABILITY, CHARACTER, type ActionContext, type Fighter } from "../shapes";
import { endEffects, removeState } from "../state-changes";
import { isHealth, isIn } from "../states";
import { gamePhrase, STATES } from "../terms";
import { timeRules } from "../time";
import { living, numberChosen, objectToFighting, subjectsOf, withCompanions, type Procedure } from "./roster";

/** The book leaves it to the GM, and a night is taken as usual. */
const LENGTH_OF_A_REST = 8 * HOUR;

/** Time passes for the absent too, and for everyone's companions. */
function survivors(context: ActionContext, procedure: Procedure): Fighter[] {
  const snapshot = context.snapshot;
  const subjects = subjectsOf(context, procedure, membersOf(snapshot));
  return living(snapshot.party ? withCompanions(snapshot, subjects) : subjects);
}

export function* rest(context: ActionContext, procedure: Procedure): Resolving {
  objectToFighting(context);
  const subjects = survivors(context, procedure);
  yield* spendDowntime(timeRules, context, LENGTH_OF_A_REST, { subjects, activity: "rest" });
  for (const fighter of subjects) {
    const who = nameOf(fighter);
    context.report.heading(fighter);
    if (isIn(fighter, "healed")) context.report.note(gamePhrase("Note.HealedAlready", { who }));
    else if (hitPointsOf(fighter) === toughnessOf(fighter))
      context.report.note(gamePhrase("Refusal.Unhurt", { who }));
    else yield* recoverRestDice(context, fighter, `rest:${fighter.uuid}`);
    removeState(context, fighter, "healed");
    for (const wound of bleedingCountersOf(fighter)) endCounter(context, fighter, wound);
    context.ledger.edit(fighter, { system: { burns: 0 } });
  }
}

function restoreUses(context: ActionContext, fighter: Fighter): void {
  for (const item of fighter.items) {
    if (item.type === ABILITY) context.ledger.edit(item, { system: { usesSpent: 0 } });
  }
  restoreLimits(vocabulary, context, fighter, "rest");
}

export function resupply(context: ActionContext, procedure: Procedure): void {
  for (const fighter of survivors(context, procedure)) {
    restoreUses(context, fighter);
    context.report.change(gamePhrase("Change.Resupplied", { who: nameOf(fighter) }));
  }
}

/** The absent and the dead gain too, so that the party keeps one budget. */
export function award(context: ActionContext, procedure: Procedure): void {
  const amount = numberChosen(procedure, "amount");
  if (amount < 1) throw new Refusal(phrase("Refusal.Malformed"));
  for (const fighter of subjectsOf(context, procedure, membersOf(context.snapshot))) {
    const budget = fighter.system.budget + amount;
    context.ledger.edit(fighter, { system: { budget, actionPoints: fighter.system.actionPoints + amount } });
    context.report.change(gamePhrase("Change.Awarded", { who: nameOf(fighter), amount, budget }));
  }
}

function restoreBody(context: ActionContext, fighter: Fighter): void {
  leaveForm(context, fighter);
  for (const form of formsOf(fighter)) {
    const { toughness } = form.system.attributes;
    context.ledger.edit(form, { system: { isPaid: false, hp: { value: toughness, max: toughness } } });
  }
  setHitPoints(context, fighter, toughnessOf(fighter));
  context.ledger.edit(fighter, { system: { burns: 0 } });
  restoreUses(context, fighter);

  const timed = fighter.effects.filter(({ system }) => system.until !== "removal");
  endEffects(
    context,
    timed.map((effect) => ({ bearer: fighter, effect })),
  );
  for (const counter of countersOf(fighter)) shorten(context, fighter, counter, Infinity);
  for (const wound of bleedingCountersOf(fighter)) endCounter(context, fighter, wound);
  // Plain states end. A lasting effect with modifiers of its own may be a curse, and stays.
  for (const state of STATES.filter((candidate) => !isHealth(candidate)))
    removeState(context, fighter, state, ({ system }) => system.bonuses.length === 0);
}

function refillActionPoints(context: ActionContext, character: Fighter): void {
  const who = nameOf(character);
  const unspent = unspentPoints(character);
  const actionPoints = Math.max(0, unspent);
  // What a character is over its budget stays owed.
  const paidValue = valueOf(character) + Math.min(0, unspent);
  context.ledger.edit(character, { system: { actionPoints, paidValue } });
  context.report.change(gamePhrase("Change.Refilled", { who, actionPoints }));
  if (unspent < 0) context.report.note(gamePhrase("Note.OverBudget", { who, points: -unspent }));

  if (character.system.companions.some(({ isFighting }) => isFighting))
    context.report.change(gamePhrase("Change.CompanionLapses", { who }));
  setFighting(context, character, []);
}

export function resetBetweenAdventures(context: ActionContext, procedure: Procedure): void {
  objectToFighting(context);
  for (const fighter of survivors(context, procedure)) {
    context.report.heading(fighter);
    restoreBody(context, fighter);
    if (fighter.type === CHARACTER) refillActionPoints(context, fighter);
  }
}
