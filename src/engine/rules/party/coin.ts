// Coin is counted in a game's smallest piece, so that any sum can be moved or split.

import { numberIn, type Choices } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import type { Party, Shapes } from "../../core/snapshot";
import { nameOf, type Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Rules } from "../rules";
import type { Choice } from "../views";
import { partyPhrase } from "./members";
import type { Coin } from "./party-rules";
import type { Owner } from "./things";

/** In the fewest coins. */
export function sumInWords(coins: readonly Coin[], sum: number): Text {
  const parts: Text[] = [];
  let left = sum;
  for (const coin of coins) {
    const count = Math.floor(left / coin.worth);
    left -= count * coin.worth;
    if (count > 0 || (sum === 0 && coin.worth === 1)) parts.push(coin.counted(count));
  }
  return parts;
}

export function coinChoices(coins: readonly Coin[]): Choice[] {
  return coins.map(({ id, label }) => ({
    id,
    label,
    least: 0,
    initial: 0,
    isRequired: true,
    barsBonus: true,
  }));
}

export function chosenSum(coins: readonly Coin[], choices: Choices | undefined): number {
  const worths = coins.map(({ id, worth }) => (numberIn(choices, id) ?? 0) * worth);
  const sum = worths.reduce((total, worth) => total + worth, 0);
  if (sum === 0 || worths.some((worth) => worth < 0)) throw new Refusal(partyPhrase("Refusal.NoSum"));
  return sum;
}

export function purseOf<S extends Shapes>(rules: Rules<S>, owner: Owner<S>): number {
  return "effects" in owner ? rules.party.purseOf(owner) : owner.system.purse;
}

/** Refuses to take more than there is. */
export function changePurse<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  owner: Owner<S>,
  amount: number,
): void {
  if (amount === 0) return;
  const purse = purseOf(rules, owner);
  if (purse + amount < 0) {
    const who = "effects" in owner ? nameOf(owner) : owner.name;
    throw new Refusal(partyPhrase("Refusal.ShortOfCoin", { who, sum: sumInWords(rules.party.coins, purse) }));
  }
  if (!("effects" in owner)) return context.ledger.edit<Party>(owner, { system: { purse: purse + amount } });
  rules.party.changePurse(context, owner, amount);
  rules.syncDerivedState(context, owner);
}

/** Moves the chosen sum from one purse to another, and gives it in words. */
export function moveChosenSum<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  choices: Choices | undefined,
  { from, to }: { from: Owner<S>; to: Owner<S> },
): Text {
  const sum = chosenSum(rules.party.coins, choices);
  changePurse(rules, context, from, -sum);
  changePurse(rules, context, to, sum);
  return sumInWords(rules.party.coins, sum);
}
