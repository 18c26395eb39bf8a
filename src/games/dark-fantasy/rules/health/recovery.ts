import { recordOf } from "../../../../engine/core/records";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { restoreLimits } from "../../../../engine/rules/parts/limits";
import { bonusTo, has } from "../bonuses";
import { editFighter, isIn } from "../fighters";
import { hoursToHeal } from "../figures";
import { vocabulary } from "../parts/holders";
import type { ActionContext, Fighter } from "../shapes";
import { DAY_TAG, endEffect } from "../states";
import { gamePhrase, POOLS } from "../terms";
import { syncDerivedState } from "./derived-state";
import { heal, lose, regain } from "./losses";

const MINUTES_AN_HOUR = 60;
export const ROUNDS_A_MINUTE = 10;

/** What it will lose at the round's end: a point a wound, and as much again as its life points are below 0. */
export function bleedingOf(fighter: Fighter): number {
  const { wounds, isTreated, lp } = fighter.system;
  if (has(fighter, "regenerates") || isIn(fighter, "dead")) return 0;
  return wounds + (isTreated ? 0 : Math.max(0, -lp.value));
}

export function* bleed(context: ActionContext, fighter: Fighter, id: string): Resolving {
  const amount = bleedingOf(fighter);
  if (amount > 0) context.report.change(gamePhrase("Change.Bleeds", { who: nameOf(fighter), amount }));
  yield* lose(context, fighter, { id, amount });
}

export function treat(context: ActionContext, patient: Fighter): void {
  editFighter(context, patient, { wounds: 0, isTreated: true });
  context.report.change(gamePhrase("Change.Treated", { who: nameOf(patient) }));
  syncDerivedState(context, patient);
}

export function regenerate(context: ActionContext, fighter: Fighter, minutes: number): void {
  const points = bonusTo(fighter, "regenerates") * minutes;
  if (points > 0 && !isIn(fighter, "dead")) heal(context, fighter, points);
}

/** The points that a rest brings back, and the minutes that are left over for the next one. */
function healingFromRest(
  fighter: Fighter,
  pool: "hp" | "lp",
  hours: number,
): { points: number; spare: number } {
  const period =
    hoursToHeal(fighter, pool === "hp" ? "hoursPerHitPoint" : "hoursPerLifePoint") * MINUTES_AN_HOUR;
  const minutes = fighter.system.rested[pool] + hours * MINUTES_AN_HOUR;
  if (!Number.isFinite(period)) return { points: 0, spare: 0 };
  return { points: Math.floor(minutes / period), spare: Math.floor(minutes % period) };
}

/** Hit points and life points heal side by side, each at its own rate. */
export function rest(context: ActionContext, fighter: Fighter, hours: number, isNewDay: boolean): void {
  if (bleedingOf(fighter) > 0) context.objection(gamePhrase("Refusal.Untreated", { who: nameOf(fighter) }));
  const [hp, lp] = [healingFromRest(fighter, "hp", hours), healingFromRest(fighter, "lp", hours)];
  context.report.note(gamePhrase("Note.Rests", { who: nameOf(fighter), hours }));
  editFighter(context, fighter, { shock: 0, wounds: 0, rested: { hp: hp.spare, lp: lp.spare } });
  regain(context, fighter, hp.points, lp.points);
  regenerate(context, fighter, hours * MINUTES_AN_HOUR);
  if (!isNewDay) return;
  editFighter(context, fighter, { spent: recordOf(POOLS, () => 0) });
  for (const effect of fighter.effects.filter(({ system }) => system.tags.includes(DAY_TAG)))
    endEffect(context, fighter, effect);
  restoreLimits(vocabulary, context, fighter, "rest");
  context.report.note(gamePhrase("Note.NewDay"));
}
