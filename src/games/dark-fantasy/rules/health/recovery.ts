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

/** The points that come back in some minutes, and the minutes that are left over for the next point. */
function healingIn(fighter: Fighter, pool: "hp" | "lp", passed: number): { points: number; spare: number } {
  const { [pool]: points, rested } = fighter.system;
  const period =
    hoursToHeal(fighter, pool === "hp" ? "hoursPerHitPoint" : "hoursPerLifePoint") * MINUTES_AN_HOUR;
  if (!Number.isFinite(period) || points.value >= points.max) return { points: 0, spare: 0 };
  const minutes = rested[pool] + passed;
  return { points: Math.floor(minutes / period), spare: Math.floor(minutes % period) };
}

/** Hit points and life points heal side by side, each at its own rate. */
export function healNaturally(context: ActionContext, fighter: Fighter, minutes: number): void {
  const [hp, lp] = [healingIn(fighter, "hp", minutes), healingIn(fighter, "lp", minutes)];
  editFighter(context, fighter, { rested: { hp: hp.spare, lp: lp.spare } });
  if (hp.points + lp.points > 0) regain(context, fighter, hp.points, lp.points);
}

export function beginDay(context: ActionContext, fighter: Fighter): void {
  const changesBefore = context.ledger.length;
  editFighter(context, fighter, { spent: recordOf(POOLS, () => 0) });
  restoreLimits(vocabulary, context, fighter, "rest");
  if (context.ledger.length > changesBefore)
    context.report.note(gamePhrase("Note.NewDay", { who: nameOf(fighter) }));
  for (const effect of fighter.effects.filter(({ system }) => system.tags.includes(DAY_TAG)))
    endEffect(context, fighter, effect);
}
