import { Refusal } from "./refusal";
import { phrase } from "./text";

export const LIMITS = {
  dice: 1_000,
  rounds: 100_000,
  targets: 200,
  steps: 5_000,
  forecastCombatants: 60,
  forecastFights: 100_000,
  placedTokens: 200,
  importedCreatures: 500,
  importedItems: 200,
  requestBytes: 64_000,
  requestsPerSecond: 20,
  pastedCharacters: 500_000,
  clauseCharacters: 500,
  parts: 50,
  partDepth: 3,
  partTurns: 99,
  wholeNumber: 1_000_000,
} as const;

export function requireWithin(limit: keyof typeof LIMITS, amount: number): void {
  // Written so that NaN, which an overflowing sum can give, is past every limit.
  if (!(amount <= LIMITS[limit])) throw new Refusal(phrase(`Limit.${limit}`, { limit: LIMITS[limit] }));
}
