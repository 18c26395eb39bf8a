// What a hit does beside its damage.

import type { Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import { ratingOf } from "../attributes";
import { rollSave } from "../checks/saves";
import { rollTrial } from "../checks/trials";
import { settle } from "../health/settle";
import type { Fight, Fighter } from "../shapes";
import { addEffect, enter, forRounds } from "../states";
import { tell } from "../terms";
import type { Strike } from "./strike";

export function* avoidsRider(fight: Fight, { attacker, head }: Strike, roller: Fighter): Resolving<boolean> {
  const { save, check, targetFrom, target: fixed } = head.system.rider;
  const id = `${roller.uuid}:rider`;
  if (save) {
    const target = targetFrom ? ratingOf(attacker, targetFrom) : fixed;
    return (yield* rollSave(fight, save, { id, roller, target, isCalledFor: true })).isSuccess;
  }
  if (!check) return false;
  return (yield* rollTrial(fight, id, { roller, of: check, isPassive: true })).isSuccess;
}

export function hasRider({ head }: Strike): boolean {
  const { state, bonuses } = head.system.rider;
  return state !== "" || bonuses.length > 0;
}

/** A second hit of the same kind replaces the first one's bonuses. */
export function applyRider(fight: Fight, { attacker, head }: Strike, target: Fighter): void {
  const { state, bonuses, rounds } = head.system.rider;
  // The round of the hit is mostly gone, so it is not counted.
  const terms = { source: attacker.uuid, ...(rounds > 0 && forRounds(rounds + 1)) };
  if (state) enter(fight, target, state, terms);
  if (bonuses.length > 0) {
    const earlier = target.effects.find(
      ({ name, system }) => name === head.name && system.source === attacker.uuid,
    );
    if (earlier) fight.ledger.delete(target, earlier);
    addEffect(fight, target, { ...terms, bonuses }, { name: head.name, img: head.img });
    fight.report.change(tell("Change.Enters", { who: nameOf(target), state: nameOf(attacker, head) }));
  }
  settle(fight, target);
}
