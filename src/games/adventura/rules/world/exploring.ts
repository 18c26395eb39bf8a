// Foraging, traps and tracking.

const TRAP_TN = 7;
const TRACKING_TN = 12;
const MINUTES_LOST = 15;

export const ABUNDANCES = { plentiful: 4, normal: 9, meager: 15, barren: 30 };
export type Abundance = keyof typeof ABUNDANCES;

/** The least and the most TN to keep to each kind of trail. Null is no upper end. */
export const TRAILS = {
  following: [3, 3],
  heavyUse: [5, 5],
  moderateUse: [8, 10],
  lightUse: [12, 15],
  blazing: [20, 25],
  reclaimed: [30, null],
} satisfies Record<string, [number, number | null]>;

export function foragingTn(abundance: Abundance, seasonModifier: number): number {
  return ABUNDANCES[abundance] + seasonModifier;
}

/** In Size Ratings' worth of food. */
export function foragingYield(result: number, rank: number, tn: number): number {
  return result < tn ? 0 : Math.max(0, result * rank + result - tn);
}

export function trapTn(power: number, powerLevel: number): number {
  return TRAP_TN + power + powerLevel;
}

export function trackingTn(hours: number, totalSizeRating: number): number {
  return TRACKING_TN + Math.floor(hours / 3) - Math.floor(totalSizeRating / 3);
}

export function minutesLost(result: number, rank: number, tn: number): number {
  return result >= tn ? 0 : Math.max(0, MINUTES_LOST - rank + tn - result);
}
