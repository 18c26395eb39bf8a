import type { Choices } from "../../core/intents";
import type { Resolving } from "../../core/resolving";
import type { Creature, Shapes } from "../../core/snapshot";
import type { ActionContext } from "../action-context";
import type { Choice } from "../views";

export type Activity = "rest" | "study" | "travel";

/** A stretch of time, as one creature lives through it. */
export interface Span {
  from: number;
  to: number;
  /** The whole rounds in it that nothing else has counted. In a fight there are none, since the tracker counts them. */
  rounds: number;
  /** What the creature spends it on, if anything. */
  activity?: Activity;
}

/** What time means to a game. */
export interface TimeRules<S extends Shapes = Shapes> {
  roundSeconds: number;
  /** The ids of its own procedures and maneuvers that pass time, for which a snapshot must hold everyone. */
  timedSteps: readonly string[];
  /** Does to a creature all that the time does. Its work must not grow with the span's length. */
  follow(context: ActionContext<S>, creature: Creature<S>, span: Span): Resolving | void;
  travel?: {
    choices: Choice[];
    setOut(context: ActionContext<S>, travellers: Creature<S>[], hours: number, choices: Choices): void;
  };
}

/** How often the clock passes a whole multiple of a period, so that many short spans add up to one long one. */
export function ticksIn({ from, to }: Pick<Span, "from" | "to">, period: number, offset = 0): number {
  return Math.floor((to - offset) / period) - Math.floor((from - offset) / period);
}
