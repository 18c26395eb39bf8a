// Trivium's interface for macros and modules. It is shipped as api.d.ts, and whatever is released here keeps working.

/** What an action came to. Its words are as the user who is given it may read them. */
export interface Outcome {
  /** The id of its chat message. */
  id: string;
  /** Such as `use`, `check`, `drop` or `turn`. There may be more in time. */
  kind: string;
  /** `rolled` has changed nothing. `waiting` is on a question. */
  status: "applied" | "waiting" | "rolled" | "undone" | "declined" | "failed";
  title: string;
  /** UUIDs. */
  actor: string | null;
  item: string | null;
  targets: string[];
  /** `isSuccess` is null for a roll that is neither, such as damage. */
  rolls: { label: string; total: number; isSuccess: boolean | null }[];
}

/** Each figure is a share of the fights, from 0 to 1. */
export interface Forecast {
  wins: number;
  /** The true share of wins lies within this, 19 times in 20. */
  margin: number;
  losses: number;
  draws: number;
  party: { actor: string; drops: number; deaths: number }[];
}

export interface AbilityOptions {
  /** UUIDs of actors or tokens, the main target first. The user's targets if left out. */
  targets?: string[];
  /** Opens the dialog for toggles and bonuses first. If left out, holding Shift does. */
  configure?: boolean;
}

export interface EffectOptions {
  /** UUIDs of actors or tokens. The selected tokens, or else the user's character, if left out. */
  targets?: string[];
  /** How long an effect with no duration of its own lasts, with null for no end. The user is asked if it is left out. */
  rounds?: number | null;
}

export interface CheckOptions {
  dc?: number;
  configure?: boolean;
}

export interface ForecastOptions {
  /** The UUID of a Combat. The one that the tracker shows if left out. */
  combat?: string;
  seed?: number;
  fights?: number;
}

/** The global `trivium`. Each gives null if it is refused, which the user is told, or if they close its dialog. */
export interface Trivium {
  /** `ability` is the UUID of one that an actor holds, or the name of one that the selected or acting creature has. */
  useAbility(ability: string, options?: AbilityOptions): Promise<Outcome | null>;
  /** `effect` is a name or an item's UUID. Gives an outcome for each card that it made. */
  applyEffect(effect: string, options?: EffectOptions): Promise<Outcome[] | null>;
  /** `actor` is the UUID of an actor or a token, and `check` a name as the sheet has it. */
  rollCheck(actor: string, check: string, options?: CheckOptions): Promise<Outcome | null>;
  /** For a GM. */
  forecast(options?: ForecastOptions): Promise<Forecast | null>;
}

export interface TriviumHooks {
  /** On the one client that is about to write an outcome. Returning false refuses the action. */
  "trivium.preOutcome": (outcome: Outcome) => boolean | void;
  /** On every client that may read the card, once an outcome is written, replayed or undone. */
  "trivium.outcome": (outcome: Outcome) => void;
}
