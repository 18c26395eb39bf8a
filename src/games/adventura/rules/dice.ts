import { rollDie, type Resolving } from "../../../engine/core/resolving";
import type { Phrase } from "../../../engine/core/text";
import { gamePhrase } from "./terms";

const DIRECTIONS = ["front", "right", "behind", "left"];

/** The side of someone on which a thing lands. */
export function* rollDirection(label: string): Resolving<Phrase> {
  return gamePhrase(`Direction.${DIRECTIONS[(yield* rollDie(label, DIRECTIONS.length)) - 1]}`);
}
