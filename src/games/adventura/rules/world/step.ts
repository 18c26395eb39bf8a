import { numberIn, type Choices } from "../../../../engine/intents";
import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import { isOneOf, say } from "../../../../engine/text";
import type { Fight, Fighter } from "../shapes";

/** Something that the GM does to the selected creatures. */
export type WorldStep = (fight: Fight, subjects: Fighter[], choices: Choices) => Resolving | void;

export function chosenTerm<Term extends string>(choices: Choices, id: string, terms: readonly Term[]): Term {
  const chosen = choices[id];
  if (!isOneOf(terms, chosen)) throw new Refusal(say("Refusal.Malformed"));
  return chosen;
}

export function chosenNumber(choices: Choices, id: string, least = -Infinity): number {
  const chosen = numberIn(choices, id);
  if (chosen === undefined || chosen < least) throw new Refusal(say("Refusal.Malformed"));
  return chosen;
}

export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}
