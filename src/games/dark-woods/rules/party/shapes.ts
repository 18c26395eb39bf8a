export const DIFFICULTIES = ["easier", "normal", "harder"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const EVENT_STAGES = ["planned", "running", "over"] as const;

export interface Team {
  members: string[];
  successes: number;
  failures: number;
}

export interface EventState {
  stage: (typeof EVENT_STAGES)[number];
  title: string;
  difficulty: Difficulty;
  /** Null takes the suggested DC. */
  dc: number | null;
  /** The names of the expertise that matters. */
  important: string[];
  /** The GM's modifier to the next check. */
  opinion: number;
  /** Those who compete against the rest. With none, the party works together. */
  rivals: string[];
  /** One team, or two in a contest, fixed as the event starts. */
  teams: Team[];
  /** Who checks next, then who follows. */
  order: string[];
  /** The companions whose place in this event has been paid for. */
  joined: string[];
}

export const AFTERMATH_STEPS = ["abilities", "checks", "recovered"] as const;

export interface AftermathState {
  /** Blank when no aftermath is under way. */
  step: (typeof AFTERMATH_STEPS)[number] | "";
  /** The names of the expertise that helps a heal check. */
  important: string[];
  /** Those who have made their one heal check. */
  healers: string[];
}

export interface PartyData {
  event: EventState;
  aftermath: AftermathState;
}
