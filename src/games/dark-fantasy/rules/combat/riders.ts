// What a hit does beside its damage.

import { readFormula, rollFormula } from "../../../../engine/core/formula";
import type { Bonus } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import { rollDie, type Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { ratingOf } from "../attributes";
import { challenge, rollCheck } from "../checks/checks";
import { rollWithin } from "../checks/rolls";
import { rollSave } from "../checks/saves";
import type { Rider } from "../entries";
import { editFighter } from "../fighters";
import { syncDerivedState } from "../health/derived-state";
import { lingeringTags } from "../health/lingering";
import type { ActionContext, Fighter } from "../shapes";
import { addEffect, enter, forRounds } from "../states";
import { gamePhrase } from "../terms";
import { amountFor, rollAmount } from "./amounts";
import type { Hit } from "./damage";
import { forceMove } from "./on-the-map";
import { bonusOn, hasOn, labelOn, type Strike } from "./strike";

const CERTAIN = 100;
const MOST_REROLLS = 20;

/** It must pass its chance, then win its contest, and then meet a failed save or check. */
export function* avoidsRider(context: ActionContext, strike: Strike, roller: Fighter): Resolving<boolean> {
  const { attacker, head } = strike;
  const { chance, contest, save, check, targetFrom, target: fixed } = head.system.rider;
  const id = `${labelOn(strike, roller)}:rider`;
  if (chance < CERTAIN) {
    const label = gamePhrase("Roll.Chance");
    const roll = { roller: attacker, label, modifiers: [{ label, value: chance }] };
    if (!(yield* rollWithin(context, `${id}:chance`, roll, "d100")).isSuccess) return true;
  }
  if (contest) {
    const side = { of: contest, isCalledFor: true };
    const winner = yield* challenge(context, id, { ...side, roller: attacker }, { ...side, roller });
    if (winner !== attacker) return true;
  }
  if (save) {
    const target = targetFrom ? ratingOf(attacker, targetFrom) : fixed;
    return (yield* rollSave(context, save, { id, roller, target, isCalledFor: true })).isSuccess;
  }
  if (!check) return false;
  return (yield* rollCheck(context, id, { roller, of: check, isPassive: true })).isSuccess;
}

function leavesEffect({ bonuses, speedLost, damageEachRound }: Rider): boolean {
  return bonuses.length > 0 || speedLost > 0 || damageEachRound.length > 0;
}

export function hasRider({ head: { system } }: Strike): boolean {
  return system.rider.state !== "" || leavesEffect(system.rider);
}

/** Nothing avoids a push. */
export function* push(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  { id, margin }: Hit,
): Resolving {
  const typed = strike.head.system.rider.push;
  if (!typed.trim()) return;
  const rolled = yield* rollAmount(
    context,
    `${id}:push`,
    gamePhrase("Roll.Push"),
    amountFor(strike, typed, margin),
  );
  const feet = hasOn(strike, "doublePush") ? 2 * rolled : rolled;
  if (feet > 0) forceMove(context, strike.attacker, target, feet);
}

export function* rollShockDie(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  { id }: Hit,
): Resolving {
  const faces = bonusOn(strike, "shockDie");
  if (faces <= 0 || !target.combatant) return;
  const points = yield* rollDie(`${id}:shock`, faces);
  context.report.roll({ label: gamePhrase("Field.shock"), dice: [points], modifiers: [], total: points });
  editFighter(context, target, { shock: target.system.shock + points });
}

function* durationOf(
  context: ActionContext,
  id: string,
  { rounds, timesDice, rollsOn }: Rider,
): Resolving<number> {
  if (!timesDice.trim()) return rounds;
  const formula = readFormula(timesDice);
  const highest = sum(formula.dice.map(({ count, faces }) => count * faces));
  const dice: number[] = [];
  for (let rerolls = 0; rerolls <= MOST_REROLLS; rerolls++) {
    const faces = yield* rollFormula(`${id}:duration:${rerolls}`, formula);
    dice.push(...faces);
    if (!rollsOn || sum(faces) < highest) break;
  }
  const total = Math.max(1, sum(dice) + formula.flat);
  context.report.roll({ label: gamePhrase("Roll.Duration"), dice, modifiers: [], total });
  return total * Math.max(1, rounds);
}

function speedLossOf(target: Fighter, { speedLost }: Rider): Bonus[] {
  const value = -Math.ceil((ratingOf(target, "speed") * speedLost) / CERTAIN);
  return value < 0 ? [{ stat: "speed", value }] : [];
}

/** A second hit of the same kind replaces the first one's effect, unless that lasts as long as a hold. */
export function* applyRider(context: ActionContext, strike: Strike, target: Fighter): Resolving {
  const { attacker, head } = strike;
  const { rider } = head.system;
  const rounds = yield* durationOf(context, labelOn(strike, target), rider);
  // The round of the hit is mostly gone, so it is not counted.
  const terms = { source: attacker.uuid, ...(rounds > 0 && forRounds(rounds + Math.max(1, rider.delay))) };
  if (rider.state) enter(context, target, rider.state, terms);
  const earlier = target.effects.find(
    ({ name, system }) => name === head.name && system.source === attacker.uuid,
  );
  if (leavesEffect(rider) && !(earlier && rider.endsWithHold)) {
    if (earlier) context.ledger.delete(target, earlier);
    const bonuses = [...rider.bonuses, ...speedLossOf(target, rider)];
    const tags = [...(terms.tags ?? []), ...lingeringTags(rider)];
    addEffect(context, target, { ...terms, bonuses, tags }, { name: head.name, img: head.img });
    context.report.change(
      gamePhrase("Change.Enters", { who: nameOf(target), state: nameOf(attacker, head) }),
    );
  }
  syncDerivedState(context, target);
}
