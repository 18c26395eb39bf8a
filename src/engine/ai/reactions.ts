import type { Intent } from "../core/intents";
import { totalOf } from "../core/modifiers";
import type { Line, RollLine } from "../rules/report";
import { oddsOf } from "./odds";
import type { Simulation } from "./simulation";

/** What comes of one way to answer an attack. */
export interface ChoiceOdds {
  /** What is added to the first roll that it brings. */
  bonus?: number;
  /** The chance that the attack still hits. */
  toBeHit: number | null;
}

/** Enough for two more d20. */
const RUNS = 400;

/** The simulation must have `begun` the action, with the choice among its answers or spends. */
export function oddsOfChoice(
  simulation: Simulation,
  { intent, lines }: { intent: Intent; lines: readonly Line[] },
  chooser: string,
): ChoiceOdds {
  const ownRolls = (all: readonly Line[] = []): RollLine[] =>
    all
      .filter((line) => line.kind === "roll")
      .filter(({ secretOf, isAmount }) => secretOf === chooser && !isAmount);
  const brought = ownRolls(simulation.tryIntent(intent, true)?.lines)[ownRolls(lines).length];
  simulation.reset();
  const toBeHit = oddsOf(simulation, intent, RUNS, chooser)?.toHit ?? null;
  return { bonus: brought && totalOf(brought.modifiers), toBeHit };
}
