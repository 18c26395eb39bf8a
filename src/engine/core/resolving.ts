import type { Text } from "./text";

export interface DiceRequest {
  kind: "dice";
  /** Unique within one action. A replay gets the same faces for the same label. */
  label: string;
  count: number;
  faces: number;
}

export interface Option {
  id: string;
  label: Text;
  /** Its heading in a long list. */
  group?: Text;
}

export interface Question {
  kind: "question";
  /** Unique within one action. A replay gets the same answer for the same id. */
  id: string;
  /** The seat of the person asked. */
  seat: string;
  prompt: Text;
  options: Option[];
  /** The option taken when nobody answers. */
  fallback: string;
  /** Names the kind of question, so that a person can give one standing answer to all of them. */
  topic?: string;
  /** The creature that is asked how it defends. The fallback is then its best defense. */
  defender?: string;
}

export type Need = DiceRequest | Question;
export type Reply = number[] | string;

/** Rules in progress. They yield a request for dice or a question, and never learn who replies. */
export type Resolving<Result = void> = Generator<Need, Result, Reply>;

export function* rollDice(label: string, count: number, faces: number): Resolving<number[]> {
  if (count === 0) return [];
  return (yield { kind: "dice", label, count, faces }) as number[];
}

export function* rollDie(label: string, faces: number): Resolving<number> {
  return ((yield { kind: "dice", label, count: 1, faces }) as [number])[0];
}

export function* ask(question: Omit<Question, "kind">): Resolving<string> {
  return (yield { kind: "question", ...question }) as string;
}

/** Runs rules to their end, for a caller that can reply at once. */
export function runToEnd<Result>(resolving: Resolving<Result>, reply: (need: Need) => Reply): Result {
  let step = resolving.next();
  while (!step.done) step = resolving.next(reply(step.value));
  return step.value;
}
