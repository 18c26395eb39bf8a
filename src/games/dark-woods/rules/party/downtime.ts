import { endCounter, shorten, woundsOf } from "../../../../banes-and-boons/counters";
import { countersOf } from "../../../../banes-and-boons/in-force";
import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf, say } from "../../../../engine/text";
import { recoverRestDice } from "../abilities/healing";
import { formsOf, hitPointsOf, toughnessOf } from "../attributes";
import { setFighting } from "../companions";
import { leaveForm, setHitPoints } from "../hit-points";
import { unspentPoints, valueOf } from "../points/value";
import { ABILITY, CHARACTER, type Fight, type Fighter } from "../shapes";
import { endEffects, removeState } from "../state-changes";
import { isHealth, isIn } from "../states";
import { STATES, tell } from "../terms";
import {
  living,
  membersOf,
  numberChosen,
  objectToFighting,
  subjectsOf,
  withCompanions,
  type Procedure,
} from "./roster";

/** Time passes for the absent too, and for everyone's companions. */
function survivors(fight: Fight, procedure: Procedure): Fighter[] {
  const table = fight.snapshot;
  return living(subjectsOf(fight, procedure, withCompanions(table, membersOf(table))));
}

export function* rest(fight: Fight, procedure: Procedure): Resolving {
  objectToFighting(fight);
  for (const fighter of survivors(fight, procedure)) {
    const who = nameOf(fighter);
    fight.report.heading(fighter);
    if (isIn(fighter, "healed")) fight.report.note(tell("Note.HealedAlready", { who }));
    else if (hitPointsOf(fighter) === toughnessOf(fighter))
      fight.report.note(tell("Refusal.Unhurt", { who }));
    else yield* recoverRestDice(fight, fighter, `rest:${fighter.uuid}`);
    removeState(fight, fighter, "healed");
    for (const wound of woundsOf(fighter)) endCounter(fight, fighter, wound);
    fight.ledger.edit(fighter, { system: { burns: 0 } });
  }
}

function restoreUses(fight: Fight, fighter: Fighter): void {
  for (const item of fighter.items) {
    if (item.type === ABILITY) fight.ledger.edit(item, { system: { usesSpent: 0 } });
  }
}

export function resupply(fight: Fight, procedure: Procedure): void {
  for (const fighter of survivors(fight, procedure)) {
    restoreUses(fight, fighter);
    fight.report.change(tell("Change.Resupplied", { who: nameOf(fighter) }));
  }
}

/** The absent and the dead gain too, so that the party keeps one budget. */
export function award(fight: Fight, procedure: Procedure): void {
  const amount = numberChosen(procedure, "amount");
  if (amount < 1) throw new Refusal(say("Refusal.Malformed"));
  for (const fighter of subjectsOf(fight, procedure, membersOf(fight.snapshot))) {
    const budget = fighter.system.budget + amount;
    fight.ledger.edit(fighter, { system: { budget, actionPoints: fighter.system.actionPoints + amount } });
    fight.report.change(tell("Change.Awarded", { who: nameOf(fighter), amount, budget }));
  }
}

function restoreBody(fight: Fight, fighter: Fighter): void {
  leaveForm(fight, fighter);
  for (const form of formsOf(fighter)) {
    const { toughness } = form.system.attributes;
    fight.ledger.edit(form, { system: { isPaid: false, hp: { value: toughness, max: toughness } } });
  }
  setHitPoints(fight, fighter, toughnessOf(fighter));
  fight.ledger.edit(fighter, { system: { burns: 0 } });
  restoreUses(fight, fighter);

  const timed = fighter.effects.filter(({ system }) => system.until !== "removal");
  endEffects(
    fight,
    timed.map((effect) => ({ bearer: fighter, effect })),
  );
  for (const counter of countersOf(fighter)) shorten(fight, fighter, counter, Infinity);
  for (const wound of woundsOf(fighter)) endCounter(fight, fighter, wound);
  // A state is a thing of the moment. A lasting effect with modifiers of its own may be a curse, and stays.
  for (const state of STATES.filter((candidate) => !isHealth(candidate)))
    removeState(fight, fighter, state, ({ system }) => system.bonuses.length === 0);
}

function refillActionPoints(fight: Fight, character: Fighter): void {
  const who = nameOf(character);
  const unspent = unspentPoints(character);
  const actionPoints = Math.max(0, unspent);
  // What a character is over its budget stays owed.
  const paidValue = valueOf(character) + Math.min(0, unspent);
  fight.ledger.edit(character, { system: { actionPoints, paidValue } });
  fight.report.change(tell("Change.Refilled", { who, actionPoints }));
  if (unspent < 0) fight.report.note(tell("Note.OverBudget", { who, points: -unspent }));

  if (character.system.companions.some(({ isFighting }) => isFighting))
    fight.report.change(tell("Change.CompanionLapses", { who }));
  setFighting(fight, character, []);
}

export function resetBetweenAdventures(fight: Fight, procedure: Procedure): void {
  objectToFighting(fight);
  for (const fighter of survivors(fight, procedure)) {
    fight.report.heading(fighter);
    restoreBody(fight, fighter);
    if (fighter.type === CHARACTER) refillActionPoints(fight, fighter);
  }
}
