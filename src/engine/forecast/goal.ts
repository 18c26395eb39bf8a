// When a forecast has played enough.

import { LIMITS } from "../core/limits";
import { marginOf, type Tally } from "./tally";

/** With no margin, exactly this many fights are played. With one, at most this many. */
export interface Goal {
  fights: number;
  margin?: number;
}

const FIRST_MARGIN = 0.03;
const MARGINS = [FIRST_MARGIN, 0.02, 0.01, 0.005];

/** A one-sided fight is within 3 points after 61, which is too few for the other figures. */
export const FEWEST_FIGHTS = 200;

export const FIRST_GOAL: Goal = { fights: LIMITS.forecastFights, margin: FIRST_MARGIN };

/** From 0 to 1, which it reaches only when the goal is met. A margin shrinks as the root of the fights. */
export function progressTo(goal: Goal, { wins, fights }: Tally): number {
  const byCount = fights / goal.fights;
  if (goal.margin === undefined) return Math.min(1, byCount);
  const byMargin = Math.min(fights / FEWEST_FIGHTS, (goal.margin / marginOf(wins, fights)) ** 2);
  return Math.min(1, Math.max(byCount, byMargin));
}

export function isMet(goal: Goal, tally: Tally): boolean {
  return progressTo(goal, tally) === 1;
}

/** The widest margin that is yet to be reached, if any is. */
export function finerGoal(tally: Tally): Goal | undefined {
  return MARGINS.map((margin) => ({ ...FIRST_GOAL, margin })).find((goal) => !isMet(goal, tally));
}
