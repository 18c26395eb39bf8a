/** What a number of equal characters adds to the value of one, from one character to ten. */
const BONUS_FOR_ALIKE = [0, 30, 48, 60, 70, 78, 84, 90, 96, 100];

/** The least difference between two values at which the lower adds 1 point, then 2, and so on to 30. */
const LEAST_DIFFERENCES = [
  133, 115, 102, 92, 83, 76, 70, 64, 59, 54, 50, 46, 42, 39, 36, 33, 30, 27, 24, 21, 18, 15, 13, 11, 9, 7, 5,
  3, 1, 0,
];

/** How far below the party's own value the book puts a fair fight, and the step to an easier or harder one. */
const STEP = 10;

export const CHALLENGES = ["trivial", "easier", "fair", "harder", "deadly"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** Characters who are each worth the same. */
export interface Alike {
  value: number;
  count: number;
}

export function pairValue(one: number, other: number): number {
  const difference = Math.abs(one - other);
  return Math.max(one, other) + LEAST_DIFFERENCES.findIndex((least) => difference >= least) + 1;
}

/** The table stops at ten, so more are taken in tens and a remainder. */
function multiplied(value: number, count: number): number[] {
  const values: number[] = [];
  for (let left = count; left > 0; left -= BONUS_FOR_ALIKE.length) {
    values.push(value + (BONUS_FOR_ALIKE[Math.min(left, BONUS_FOR_ALIKE.length) - 1] ?? 0));
  }
  return values;
}

/** Equal values are multiplied first, and the results added from the highest down. Null for nobody. */
export function groupValue(members: readonly Alike[]): number | null {
  const counts = new Map<number, number>();
  for (const { value, count } of members) counts.set(value, (counts.get(value) ?? 0) + count);
  const values = [...counts].flatMap(([value, count]) => multiplied(value, count));
  return values.length === 0 ? null : values.sort((one, other) => other - one).reduce(pairValue);
}

/** The Action Points that it takes to have a companion fight. */
export function companionPrice(ownValue: number, companionValue: number): number {
  return pairValue(ownValue, companionValue) - ownValue;
}

/** The value of the opposition in a fair fight. For four characters, that is one's budget plus 50. */
export function fairValue(budgets: readonly number[]): number | null {
  const party = groupValue(budgets.map((value) => ({ value, count: 1 })));
  return party === null ? null : party - STEP;
}

/** The nearest of the book's steps, with one more at each end. */
export function challengeOf(value: number, fair: number): Challenge {
  const place = CHALLENGES.indexOf("fair") + Math.round((value - fair) / STEP);
  return CHALLENGES[place] ?? (place < 0 ? "trivial" : "deadly");
}
