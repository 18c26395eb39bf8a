import type { FallForm } from "../terms";

/** The least distance in squares for each number of dice, from 1 to 30. */
const DISTANCES: Record<FallForm, number[]> = {
  fast: [
    4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 34, 38, 42, 46, 50, 54, 58, 62, 66, 70, 75, 80, 90,
    100, 120, 140,
  ],
  resisting: [
    8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 68, 76, 84, 92, 100, 108, 116, 124, 132, 140, 156,
    172, 204, 236, 300, 350,
  ],
  controlled: [
    20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 170, 190, 210, 230, 250, 270, 290, 310, 330,
    350, 390, 440, 490, 560, 700, 777,
  ],
  slow: [],
};

/** In squares per Round. */
const GRAVITY: Record<FallForm, { gain: number; most: number }> = {
  fast: { gain: 10, most: 300 },
  resisting: { gain: 7, most: 210 },
  controlled: { gain: 5, most: 100 },
  slow: { gain: 2, most: 40 },
};

const SPACE_PER_DIE = 4;
const CRUSH_PER_SQUARE = 10;
const MARGIN_PER_DIE_CAUGHT = 4;

/** How hard something comes down. With no dice there is no Damage at all. */
export interface Impact {
  dice: number;
  speed: number;
}

export function fallingDice(form: FallForm, distance: number, space: number): number {
  const dice = DISTANCES[form].findLastIndex((least) => distance >= least) + 1;
  return dice > 0 ? dice + Math.floor(space / SPACE_PER_DIE) : 0;
}

export function speedAfter(form: FallForm, rounds: number, from = 0): number {
  const { gain, most } = GRAVITY[form];
  return Math.min(most, from + gain * rounds);
}

/** The Round in which a fall from rest ends, and its speed then. */
export function descent(form: FallForm, height: number): { rounds: number; speed: number } {
  let rounds = 0;
  for (let left = height; left > 0; left -= speedAfter(form, rounds)) rounds++;
  return { rounds, speed: speedAfter(form, rounds) };
}

export function afterHighJump(distance: number, highJumpSpeed: number, jumpRank: number): number {
  return Math.max(0, distance - 2 * highJumpSpeed - jumpRank);
}

/** It is the flat Damage of a fall, and the height of the leap after a readied Jump. */
export function halfSpeed(speed: number): number {
  return Math.floor(speed / 2);
}

export function damageToCreatureBelow(speed: number, space: number): number {
  return halfSpeed(speed) + CRUSH_PER_SQUARE * Math.max(0, space - 1);
}

/** The Swim check must beat half the speed, where a Target Number need only be met. */
export function waterLandingTn(speed: number): number {
  return halfSpeed(speed) + 1;
}

export function afterCatch({ dice, speed }: Impact, lift: number, tn: number): Impact {
  const removed = Math.floor(Math.max(0, lift - tn) / MARGIN_PER_DIE_CAUGHT);
  return { dice: Math.max(0, dice - removed), speed: Math.max(0, speed - Math.max(0, lift)) };
}

export function afterFlyingStop(speed: number, fly: number): number {
  return Math.max(0, speed - Math.floor(Math.max(0, fly) / 2));
}
