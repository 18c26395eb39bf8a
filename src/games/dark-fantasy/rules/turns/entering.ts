import { has } from "../bonuses";
import { isDown, isIn, turnOf } from "../fighters";
import { settle } from "../health/settle";
import type { Fight, Fighter } from "../shapes";
import { enter, FOR_THE_FIGHT } from "../states";
import { tell } from "../terms";

const WITNESSED = "witnessed";

/** True for someone who has had no place in the round that is under way. */
export function isLatecomer(fight: Fight, fighter: Fighter): boolean {
  return turnOf(fight.snapshot, fighter)?.actions === 0 && !isDown(fighter);
}

/** The card offers the lesser penalty of someone who has watched a battle, and keeps its dice if that is taken. */
export function enterFight(fight: Fight, fighter: Fighter): void {
  settle(fight, fighter);
  if (!has(fighter, "neverSeenCombat") || has(fighter, "blooded") || isIn(fighter, "firstCombat", "witness"))
    return;
  const spend = { by: fighter.uuid, kind: WITNESSED, roll: `${WITNESSED}:${fighter.uuid}` };
  const hasWitnessed = fight.spendsOn(spend.roll).some(({ by }) => by === fighter.uuid);
  enter(fight, fighter, hasWitnessed ? "witness" : "firstCombat", FOR_THE_FIGHT);
  if (!hasWitnessed) fight.report.offerSpend(tell("Offer.Witnessed"), spend);
}
