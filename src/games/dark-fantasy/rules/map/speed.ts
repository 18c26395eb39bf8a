// The book gives Speed no distance. These are the figures of Trivium's house rule.

import type { Battlefield, Space } from "../../../../engine/core/map-data";
import { placed } from "../../../../engine/map/battlefield";
import { standsOn } from "../../../../engine/map/ground";
import type { Fighter, Snapshot } from "../shapes";
import { tallyOf } from "./tally";

export const USUAL_FEET_A_POINT = 3;
export const DIFFICULT = "difficult";
const DIFFICULT_COST = 2;

/** Sums of diagonals and odd scales are not exact. */
export const EPSILON = 1e-6;

function feetAPoint({ options }: Snapshot): number {
  return options.feetAPoint ?? USUAL_FEET_A_POINT;
}

/** The spaces that a Speed gives in a round, and again for each action that is given up. */
export function spacesFor(snapshot: Snapshot, map: Battlefield, speed: number): number {
  if (speed <= 0) return 0;
  const spaces = (speed * feetAPoint(snapshot)) / map.scale;
  return Math.max(1, map.grid === "gridless" ? spaces : Math.floor(spaces + EPSILON));
}

export function groundCost(map: Battlefield, space: Space): number {
  const isDifficult = map.patches.some(
    ({ terrain, ground }) => terrain === DIFFICULT && standsOn(map, space, ground),
  );
  return isDifficult ? DIFFICULT_COST : 1;
}

/** The whole points that it has covered this round, whatever the ground cost. */
export function pointsMoved(snapshot: Snapshot, fighter: Fighter): number {
  const where = placed(snapshot, fighter);
  if (!where) return 0;
  const feet = tallyOf(snapshot, where.token).length * where.map.scale;
  return Math.floor(feet / feetAPoint(snapshot) + EPSILON);
}
