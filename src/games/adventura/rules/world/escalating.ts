/** The first Target Number of each activity that gets harder, and what each later check adds. */
export const ESCALATING = {
  sprint: [5, 2],
  exert: [5, 2],
  sprintAndExert: [7, 3],
  spur: [7, 3],
  climb: [5, 2],
  burrow: [6, 3],
  drowning: [12, 3],
  exposure: [7, 2],
  hunger: [10, 3],
  thirst: [10, 5],
  sleep: [10, 2],
  lightMud: [7, 2],
  deepMud: [13, 3],
  walk: [3, 1],
  march: [7, 2],
  hustle: [13, 3],
} satisfies Record<string, [number, number]>;

export type Activity = keyof typeof ESCALATING;

/** `check` counts from 1. */
export function escalatingTn(activity: Activity, check: number): number {
  const [first, step] = ESCALATING[activity];
  return first + step * (check - 1);
}
