import type { Change } from "../core/changes/change";
import { copyOf } from "../core/changes/paths";
import { targetsOf, type Intent, type Spend } from "../core/intents";
import type { Question } from "../core/resolving";
import { emptyScript, type Script } from "../core/script";
import type { Side } from "../core/snapshot";
import type { Text } from "../core/text";
import type { Arrival, Line, Offer } from "../rules/report";
import type { Result } from "../rules/results";
import type { Circumstances } from "./circumstances";
import type { Privacy } from "./requests";

export type UserId = string;

/** How a creature appears to the users. */
export interface Identity {
  uuid: string;
  name: string;
  img: string;
  isHidden: boolean;
  /** On a card, the side that it was on. */
  side?: Side;
  /** It is on the card only because time has passed for it too, which is no business of the players. */
  isOffstage?: boolean;
}

/** Marks an action as a part of a turn that a creature plays by itself. */
export interface PlayedStep {
  encounter: string;
  turn: number;
  /** The id of the request that began it, and how many steps have come before this one. */
  run: string;
  step: number;
  /** What its plan has it do next. */
  intended?: Intent;
}

/** All that is needed to resolve an action again. */
export interface Action {
  sender: UserId;
  privacy: Privacy;
  intent: Intent;
  spends: Spend[];
  isForced: boolean;
  script: Script;
  /** The ids of the requests that have been carried out on its card, so that any GM can recognise a repeat. */
  requests?: string[];
  /** How things stood when it was first resolved. */
  asOf?: Circumstances;
  /** The seats that have passed on its reactions. */
  passed?: string[];
  played?: PlayedStep;
}

/** `rolled`: resolved, with nothing written. `failed`: a write went wrong, and the rest were taken back. */
export type CardStatus = "applied" | "waiting" | "rolled" | "undone" | "declined" | "failed";

/** An answer that was given for someone: their standing one, or the default in their absence. */
export interface AutomaticAnswer {
  seat: string;
  label: Text;
  /** Present for a standing answer, so that its owner can withdraw it. */
  topic?: string;
}

/** An arrival with the id that its token is to have, so that no two GMs can each make one. */
export type ExpectedArrival = Arrival & { id: string };

/** What resolving an action came to. */
export interface Outcome {
  ruleset: string;
  status: CardStatus;
  title: Text;
  img?: string;
  lines: Line[];
  /** Those whom an area fell on. */
  caught?: string[];
  results?: Result[];
  offers: Offer[];
  /** Empty unless the status is `applied`. */
  changes: Change[];
  arrivals?: ExpectedArrival[];
  question: (Question & { seconds: number; deadline: number }) | null;
  automaticAnswers: AutomaticAnswer[];
  cast: Identity[];
  /** The turn that the action left the encounter in. Its offers lapse with that turn. */
  moment: { encounter: string; turn: number } | null;
}

export interface CardRecord extends Action, Outcome {
  /** On a held turn, the seats that it began to wait for. */
  awaited?: string[];
  /** The ids of the arrivals that have been dealt with. None comes again, even if its token is deleted. */
  arrived?: string[];
  revision: number;
  /** Cards are applied in this order, which is not the log's when one has waited or been replayed. */
  order: number;
}

/** Writes that have begun. Whoever is the active GM completes them, or takes them back and restores `fallback`. */
export interface Unfinished {
  plan: Change[];
  fallback: CardRecord;
}

/** What is stored of a card. */
export interface CardState {
  record: CardRecord;
  unfinished: Unfinished | null;
}

export interface ActionCard extends CardState {
  id: string;
  author: UserId;
  /** Written by a GM. Anyone can post a message, so no other card's changes are ever believed. */
  isTrusted: boolean;
}

/** An action that has had no dice, answers or spends yet. */
export function newAction(sender: UserId, intent: Intent, privacy: Privacy): Action {
  return { sender, privacy, intent, spends: [], isForced: false, script: emptyScript() };
}

/** Those whom its area caught, or else those whom it named. */
export function targetsOfCard({ intent, caught = [] }: CardRecord): string[] {
  return caught.length > 0 ? caught : targetsOf(intent);
}

/** A copy, which a replay may add to. */
export function actionOf({ record }: CardState): Action {
  const { sender, privacy, intent, spends, isForced, script, requests, asOf, passed, played } = record;
  return copyOf({ sender, privacy, intent, spends, isForced, script, requests, asOf, passed, played });
}

export function withRequest<Given extends Action>(action: Given, id: string): Given {
  return { ...action, requests: [...(action.requests ?? []), id] };
}

export function withoutEffect(record: CardRecord, status: CardStatus): CardRecord {
  const revision = record.revision + 1;
  return { ...record, status, changes: [], arrivals: [], offers: [], question: null, revision };
}

/** For an action that never happened, so that none of its requests counts as carried out. */
export function asFailed(record: CardRecord): CardRecord {
  return { ...withoutEffect(record, "failed"), requests: [] };
}
