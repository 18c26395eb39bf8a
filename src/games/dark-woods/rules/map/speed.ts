import { hasTrait, keywordsOf, passivesOf } from "../abilities/ability";
import { attributesOf } from "../attributes";
import { speedOf } from "../banes-and-boons";
import type { Fighter, Snapshot } from "../shapes";
import { turnOf } from "../turns/turn-state";

// All lengths are in meters. Moving slowly uses up two for each one.

export const SLOW_COST = 2;
const SPRINT_FACTOR = 2;

export function usualMove(fighter: Fighter): number {
  return speedOf(fighter) * (hasTrait(fighter, "doubleSpeed") ? 2 : 1);
}

export function sprintingMove(fighter: Fighter): number {
  return usualMove(fighter) * SPRINT_FACTOR;
}

export function moveThisTurn(snapshot: Snapshot, fighter: Fighter): number {
  return turnOf(snapshot, fighter)?.pace === "sprint" ? sprintingMove(fighter) : usualMove(fighter);
}

/** The leap that takes the place of a move, and never rushes. 0 for a fighter that has none. */
export function leapOf(fighter: Fighter): number {
  return Math.max(0, ...passivesOf(fighter).map((passive) => keywordsOf(passive).leap ?? 0));
}

/** How much farther a move goes. Whoever can move at all can move one space. */
export function metersLeft(move: number, spent: number, isSlow: boolean, space = 0): number {
  const left = Math.floor(Math.max(0, move - spent) / (isSlow ? SLOW_COST : 1));
  return spent === 0 && move > 0 ? Math.max(left, space) : left;
}

export function longestJump(fighter: Fighter, isRunning: boolean): number {
  return Math.max(leapOf(fighter), Math.floor(attributesOf(fighter).agility / (isRunning ? 2 : 4)));
}
