// How far a weapon reaches, in the hand, at range and as an area.

import type { Battlefield } from "../../../../engine/core/map-data";
import { memoizedFor } from "../../../../engine/core/memo";
import type { Fighter, Weapon } from "../shapes";
import { amountFor } from "./amounts";
import { bonusOn, strikeWith, type Strike } from "./strike";

const FEET_IN_REACH = { usual: 5, pole: 10 };
const MOST_INCREMENTS = { thrown: 5, launched: 10 };
const INCHES_A_FOOT = 12;

/** In spaces. */
export function meleeReach({ scale }: Battlefield, weapon: Weapon | undefined): number {
  return Math.max(1, Math.round(FEET_IN_REACH[weapon?.system.grip === "pole" ? "pole" : "usual"] / scale));
}

function grownReach(strike: Strike): number {
  return Math.floor(
    (bonusOn(strike, "reachInches") * 2 ** bonusOn(strike, "reachDoublings")) / INCHES_A_FOOT,
  );
}

export function feetReached(strike: Strike): number {
  const { kind, reach, rangeIncrement } = strike.weapon.system;
  if (reach.trim()) return Math.max(rangeIncrement, amountFor(strike, reach).flat, grownReach(strike));
  if (!strike.isRanged || rangeIncrement === 0) return Infinity;
  return rangeIncrement * (kind === "launcher" ? MOST_INCREMENTS.launched : MOST_INCREMENTS.thrown);
}

/** It can be used beyond the reach of a blow. */
export function strikesAfar({ system: { kind, rangeIncrement, reach } }: Weapon): boolean {
  if (kind === "launcher" || kind === "thrown") return true;
  return (kind === "natural" && rangeIncrement > 0) || reach.trim() !== "";
}

/** For a weapon that strikes afar. */
export const mostFeetOf = memoizedFor("byEffects", (fighter: Fighter, weapon: Weapon): number =>
  feetReached(strikeWith(fighter, weapon, { thrown: true })),
);

export function isArea({ system }: Weapon): boolean {
  return system.area.shape !== "";
}

export function isBurstAtRange(weapon: Weapon): boolean {
  return weapon.system.area.shape === "burst" && strikesAfar(weapon);
}

export function isAroundUser(weapon: Weapon): boolean {
  return weapon.system.area.shape === "burst" && !strikesAfar(weapon);
}

/** A burst's radius, or the length of a cone or a line. */
export function areaSpaces({ scale }: Battlefield, { system }: Weapon): number {
  return Math.max(1, Math.floor(system.area.feet / scale));
}
