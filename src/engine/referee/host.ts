// All that the referee needs from the outside. Foundry is one host, and the tests have one in memory.

import type { Change, SetValue } from "../core/changes/change";
import type { Store } from "../core/changes/transaction";
import type { Intent } from "../core/intents";
import type { DiceRequest } from "../core/resolving";
import type { Snapshot } from "../core/snapshot";
import type { Phrase } from "../core/text";
import type { Rules } from "../rules/rules";
import type { RulesetViews } from "../rules/views";
import type { ActionCard, CardRecord, CardState, ExpectedArrival, Identity, UserId } from "./record";

export type Automation = "apply" | "confirm" | "rollOnly";

export interface Settings {
  automation: Automation;
  answerSeconds: number;
  /** The GM's creatures take their best defense without asking. */
  defendsAtOnce: boolean;
  /** The turn of one of the GM's creatures passes when it has nothing left. */
  passesSpentTurns: boolean;
}

export type RefereedRules = Rules & Pick<RulesetViews, "vitals" | "isTurnSpent">;

/** Goes with each write, and comes back to every GM's client as the write lands. It tells a late write from a timely one. */
export interface Stamp {
  writer: string;
  serial: number;
  card?: string;
  changes: readonly Change[];
}

export interface HostStore extends Pick<Store, "read" | "batchOf"> {
  /** Writes one batch of an outcome. It may throw, leave any of it undone, or never answer. */
  write(changes: readonly Change[], stamp: Stamp): Promise<void>;
  /** Writes values that a user typed into one document, cleaning them as usual. Throws if they are not valid. */
  edit(changes: readonly SetValue[], stamp: Stamp): Promise<void>;
}

/** A roll as the log keeps it, with the label that the rules asked for it by. */
export interface StoredRoll {
  label: string;
  stored: string;
}

export interface CardList<Card extends ActionCard = ActionCard> {
  all(): Card[];
}

export interface ActionLog extends CardList {
  get(id: string): ActionCard | undefined;
  /** True for any message, a card or not. */
  has(id: string): boolean;
  /** Posts or rewrites a card, adding the rolls to those that it has. Throws if it is not written. */
  write(id: string, state: CardState, rolls: readonly StoredRoll[], stamp: Stamp): Promise<void>;
}

export interface Users {
  isGm(user: UserId): boolean;
  seatOf(user: UserId): string;
  /** Who decides for a creature. */
  seatOfCreature(uuid: string): string;
  isPresent(seat: string): boolean;
  standingAnswer(seat: string, topic: string): string | undefined;
  /** Of a creature, or of one of its items or effects. Refuses one that is not there. */
  owns(user: UserId, uuid: string): boolean;
  /** False for a creature that the user cannot know of, such as a hidden one. */
  canTarget(user: UserId, creature: string, tokens: readonly string[]): boolean;
  /** Whether they may give or apply an item, which may be in a compendium. */
  canTake(user: UserId, item: string): Promise<boolean>;
}

export interface Clock {
  now(): number;
  /** Gives a function that cancels it. */
  after(milliseconds: number, callback: () => void): () => void;
}

export interface Host extends Clock {
  /** Tells this client's writes from any other's. */
  id: string;
  /** Whether this is the one client that writes. It can change at any moment. */
  isActive(): boolean;
  /** Whose client this is. */
  user(): UserId;
  /** The ids of the games whose creatures follow the clock. */
  rulesets(): string[];
  store: HostStore;
  log: ActionLog;
  users: Users;
  settings(): Settings;

  /** A fresh copy of all that an intent needs, and of all that the changes in `rewind` touch. */
  snapshot(intent: Intent, rewind: readonly Change[]): Promise<{ rules: RefereedRules; snapshot: Snapshot }>;
  /** The creature that a document is or belongs to. Undefined if it is no creature's. */
  snapshotAround(uuid: string): { rules: Rules; snapshot: Snapshot; creature: string } | undefined;
  /** What the acting creature does next when it plays by itself, and then after that. None if its turn is over. */
  nextIntents(encounter: string, intended?: Intent): Promise<Intent[]>;
  /** `stored` is the roll as the log keeps it. */
  roll(request: DiceRequest): Promise<{ results: number[]; stored: string }>;
  /** `tokens` may hold the one that stands for it. */
  identify(uuid: string, tokens: readonly string[]): Identity | undefined;
  /** Names a value that was edited by hand, for the refusal of an Undo. */
  describeEdit(change: Change): Phrase;

  /** False if a module refuses the outcome. */
  allows(id: string, record: CardRecord): boolean;
  /** Gives it a token and a row in the tracker, unless it has them. `tokens` may hold the one that it comes beside. */
  placeArrival(card: string, arrival: ExpectedArrival, tokens: readonly string[]): Promise<void>;
  /** Deletes the tokens that a card has brought, but for those with these ids. */
  recallArrivals(card: string, kept: readonly string[]): Promise<void>;
  /** A write has gone unanswered for long enough to hold up play, or no longer does. */
  onHold(isHeld: boolean): void;
  /** Something went wrong, and no sender is waiting to be told. */
  onError(error: unknown): void;
}
