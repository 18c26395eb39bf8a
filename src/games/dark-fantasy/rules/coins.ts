import { clamp } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { nameOf } from "../../../engine/core/text";
import { coinOf } from "../../../engine/rules/party/heroes";
import type { Coin } from "../../../engine/rules/party/party-rules";
import { editFighter } from "./fighters";
import type { ActionContext, Fighter } from "./shapes";
import { gamePhrase } from "./terms";

type Coins = Fighter["system"]["coins"];

export const COPPER_A_SILVER = 10;
const COPPER_A_GOLD = 20 * COPPER_A_SILVER;

export function inCopper({ gold, silver, copper }: Coins): number {
  return gold * COPPER_A_GOLD + silver * COPPER_A_SILVER + copper;
}

/** In the fewest coins. */
function inCoins(copper: number): Coins {
  return {
    gold: Math.floor(copper / COPPER_A_GOLD),
    silver: Math.floor((copper % COPPER_A_GOLD) / COPPER_A_SILVER),
    copper: copper % COPPER_A_SILVER,
  };
}

/** Takes the coins that are named if the purse has them, and otherwise gives change in silver and copper. */
function afterPaying(purse: Coins, price: Coins): Coins {
  const left = {
    gold: purse.gold - price.gold,
    silver: purse.silver - price.silver,
    copper: purse.copper - price.copper,
  };
  if (Object.values(left).every((count) => count >= 0)) return left;
  const gold = clamp(left.gold, 0, inCoins(inCopper(left)).gold);
  const change = inCopper(left) - gold * COPPER_A_GOLD;
  return { gold, silver: Math.floor(change / COPPER_A_SILVER), copper: change % COPPER_A_SILVER };
}

export const COINS: Coin[] = [
  coinOf("gold", COPPER_A_GOLD),
  coinOf("silver", COPPER_A_SILVER),
  coinOf("copper", 1),
];

/** What comes in is added in the fewest coins, and what is already there is not changed up. */
export function changePurse(context: ActionContext, owner: Fighter, amount: number): void {
  const purse = owner.system.coins;
  const { gold, silver, copper } = inCoins(Math.abs(amount));
  const coins =
    amount < 0
      ? afterPaying(purse, { gold, silver, copper })
      : { gold: purse.gold + gold, silver: purse.silver + silver, copper: purse.copper + copper };
  editFighter(context, owner, { coins });
}

export function pay(context: ActionContext, payer: Fighter, price: Coins): void {
  const { coins } = payer.system;
  const who = nameOf(payer);
  const lacking = inCopper(price) - inCopper(coins);
  if (lacking > 0) throw new Refusal(gamePhrase("Refusal.ShortOfCoins", { who, ...inCoins(lacking) }));
  editFighter(context, payer, { coins: afterPaying(coins, price) });
  context.report.change(gamePhrase("Change.Pays", { who, ...price }));
}
