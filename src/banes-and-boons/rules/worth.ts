import { readFormula } from "../../engine/core/formula";
import { clamp, sum } from "../../engine/core/numbers";
import type { Effect } from "../../engine/core/snapshot";
import { amountOf } from "../../engine/rules/listing";
import { isCounter } from "./in-force";
import type { Trait } from "./shapes";

/** What one Round of a plain Bane or Boon is worth, as a share of its bearer. */
const PLAIN = 0.06;
/** The traits that cost a creature much or all of its turn. */
const CRIPPLING: Trait[] = ["noActions", "turncoat", "flees", "oneAction"];
/** What damage each turn is measured against. */
const USUAL_LIFE = 25;
/** A fight seldom lasts longer. */
const MOST_ROUNDS = 3;

/** Undefined for an effect that is no counter. */
function worthOfCounter(effect: Effect): number | undefined {
  if (!isCounter(effect)) return undefined;
  const { definition, rounds, parts } = effect.system;
  const plain = definition.traits.some((trait) => CRIPPLING.includes(trait)) ? 4 * PLAIN : PLAIN;
  const eachTurn = sum(parts.map(({ dice }) => amountOf(readFormula(dice)).average));
  const perRound = parts.length > 0 ? eachTurn / USUAL_LIFE : plain;
  return (definition.kind === "bane" ? -1 : 1) * perRound * Math.min(MOST_ROUNDS, rounds ?? MOST_ROUNDS);
}

export function keyOfEffect(effect: Effect): string {
  return isCounter(effect) ? effect.system.definition.key : effect.system.state || effect.name;
}

/** For an effect of a game's own: its state's worth in one turn, and a little for each point of bonus. */
export function worthOfEffect(effect: Effect, states: Partial<Record<string, number>>): number {
  const { state, bonuses, until, turns } = effect.system;
  const perTurn = (states[state] ?? 0) + 0.015 * sum(bonuses.map(({ value }) => value));
  return worthOfCounter(effect) ?? perTurn * (until === "turnEnd" ? clamp(turns, 1, MOST_ROUNDS) : 2);
}
