// Swimming, climbing, jumping, burrowing and the road.

import { loadPenalty } from "../figures";

export const CURRENTS = { none: 0, light: 7, moderate: 15, heavy: 25 };
export const WAVES = { none: 0, light: 5, moderate: 9, heavy: 15 };
export const SURFACES = { prepared: 3, rough: 7, standard: 15, smooth: 25 };

export const LONG_JUMP_TNS = { half: 15, full: 30 };

/** Kilometers in an hour, for each square of speed. */
export const PACES = { walk: 0.5, march: 1, hustle: 1.5 };

/** Percent of speed. */
export const COUNTRIES = { open: 0, mild: -25, dense: -50 };
export const ROUTES = { none: 0, wornPath: 10, road: 25 };

const SQUARES_PER_TUNNEL_SQUARE = 3;

export function swimTn(current: keyof typeof CURRENTS, waves: keyof typeof WAVES): number {
  return CURRENTS[current] + WAVES[waves];
}

export function swimPenalty(protectionPenalty: number, loadPercent: number): number {
  return loadPenalty(loadPercent) - 2 * protectionPenalty;
}

export function climbingSpeed(landSpeed: number): number {
  return Math.floor(landSpeed / 2);
}

export function tunnelLength(burrowSpeed: number): number {
  return Math.floor(burrowSpeed / SQUARES_PER_TUNNEL_SQUARE);
}

/** The squares that the Jump skill alone gives. */
export function skilledJumps(landSpeed: number, rank: number): Record<"high" | "half" | "full", number> {
  return { high: 1 + rank, half: Math.floor(landSpeed / 2), full: landSpeed };
}

export function sprintingJumps(highJump: number, longJump: number): Record<"high" | "long", number> {
  return { high: 2 * highJump, long: 3 * longJump };
}

export interface Journey {
  pace: keyof typeof PACES;
  speed: number;
  hours: number;
  country: keyof typeof COUNTRIES;
  route: keyof typeof ROUTES;
}

export function kilometers({ pace, speed, hours, country, route }: Journey): number {
  return (PACES[pace] * speed * hours * (100 + COUNTRIES[country] + ROUTES[route])) / 100;
}
