import { rollDie, type Resolving } from "../../../engine/core/resolving";
import type { Phrase } from "../../../engine/core/text";
import type { ActionContext } from "./shapes";
import { gamePhrase } from "./terms";

const labelsGiven = new WeakMap<ActionContext, Map<string, number>>();

/** A label for a roll that one action may call for more than once, such as a Final Chance after each blow. */
export function nextLabel(context: ActionContext, id: string): string {
  const counts = labelsGiven.get(context) ?? new Map<string, number>();
  const earlier = counts.get(id) ?? 0;
  labelsGiven.set(context, counts.set(id, earlier + 1));
  return `${id}:${earlier}`;
}

const DIRECTIONS = ["front", "right", "behind", "left"];

/** The side of someone on which a thing lands. */
export function* rollDirection(label: string): Resolving<Phrase> {
  return gamePhrase(`Direction.${DIRECTIONS[(yield* rollDie(label, DIRECTIONS.length)) - 1]}`);
}
