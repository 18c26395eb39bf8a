// World time, in seconds. Rules read and change it as they do documents, so each of its values has a UUID.

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const CLOCK_UUID = "Time.clock";
export const DOWNTIME_UUID = "Time.downtime";

/** A stretch that one creature has spent resting or studying. */
export interface Share {
  who: string;
  /** When the stretch began, for all who share it. */
  from: number;
  until: number;
}

export interface WorldTime {
  /** Foundry's own, which a calendar module may move at any moment. */
  clock: { uuid: string; seconds: number };
  /** The time up to which this game's creatures have followed the clock. */
  followed: { uuid: string; seconds: number };
  /** The latest rest or study, which others may still join. */
  downtime: { uuid: string; shares: Share[] };
  /** A module's length for a round, in place of the game's. */
  roundSeconds?: number;
  /** The creatures of other encounters that are under way. */
  fightingElsewhere?: string[];
}

export function followedUuid(ruleset: string): string {
  return `Time.${ruleset}`;
}

export function isOnTime({ uuid }: { uuid: string }): boolean {
  return uuid.startsWith("Time.");
}
