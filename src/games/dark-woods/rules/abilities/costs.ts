import { Refusal } from "../../../../engine/refusal";
import { nameOf, type Phrase } from "../../../../engine/text";
import type { Keywords } from "../keywords/keywords";
import type { Ability, Fight, Fighter, Table } from "../shapes";
import { tell } from "../terms";
import { editTurnState, turnStateOf, type ActionKind } from "../turns/turn-state";
import { keywordsOf, usesLeft } from "./ability";
import type { Use } from "./use-of";

export function actionFor(keywords: Keywords): ActionKind {
  if (keywords.action === "free" || keywords.action === "reaction") return keywords.action;
  if (keywords.traits.includes("worksWhileDying")) return "recovery";
  return keywords.uses === "perTurn" && !keywords.action && !keywords.attack ? "instant" : "standard";
}

/** Crafting and summoning cost whatever the table agrees that the result is worth. A form has a price of its own. */
export function hasOpenPrice(ability: Ability): boolean {
  const { traits } = keywordsOf(ability);
  return (traits.includes("priceVaries") || ability.system.summons !== "") && !traits.includes("changesForm");
}

export function priceOf({ ability, keywords: { price = 0 }, options }: Use): number {
  const agreed = options.choices?.actionPoints;
  return hasOpenPrice(ability) && typeof agreed === "number" ? Math.max(price, agreed) : price;
}

function tooFewActionPoints(payer: Fighter, price: number): Phrase | null {
  if (payer.system.actionPoints >= price) return null;
  return tell("Refusal.NoActionPoints", { who: nameOf(payer), price });
}

export function payActionPoints(fight: Fight, payer: Fighter, price: number): void {
  if (price === 0) return;
  const reason = tooFewActionPoints(payer, price);
  if (reason) throw new Refusal(reason);
  fight.ledger.edit(payer, { system: { actionPoints: payer.system.actionPoints - price } });
  fight.report.change(tell("Change.SpendsActionPoints", { who: nameOf(payer), price }));
}

/** Why an ability's uses or price put it out of reach, or null if they do not. */
export function whyUnaffordable(table: Table, user: Fighter, ability: Ability): Phrase | null {
  const values = { who: nameOf(user), ability: nameOf(user, ability) };
  if (usesLeft(ability) === 0) return tell("Refusal.NoUses", values);
  if (turnStateOf(table, user)?.usedThisTurn.includes(ability.uuid))
    return tell("Refusal.OncePerTurn", values);
  return tooFewActionPoints(user, keywordsOf(ability).price ?? 0);
}

export function requireAffordable(fight: Fight, user: Fighter, ability: Ability): void {
  const reason = whyUnaffordable(fight.snapshot, user, ability);
  if (reason) throw new Refusal(reason);
}

export function spendUse(fight: Fight, holder: Fighter, ability: Ability): void {
  const left = usesLeft(ability);
  if (left !== null) {
    fight.ledger.edit(ability, { system: { usesSpent: ability.system.usesSpent + 1 } });
    fight.report.secretChange(
      holder,
      tell("Change.UsesLeft", { ability: nameOf(holder, ability), left: left - 1 }),
    );
  }
  const turn = turnStateOf(fight.snapshot, holder);
  if (turn && keywordsOf(ability).uses === "perTurn") {
    editTurnState(fight, holder, { usedThisTurn: [...turn.usedThisTurn, ability.uuid] });
  }
}
