import { Refusal } from "../../../../engine/core/refusal";
import { nameOf, type Phrase } from "../../../../engine/core/text";
import { holderOf } from "../../../../engine/rules/parts/holders";
import { spendLimits, whyLimited } from "../../../../engine/rules/parts/limits";
import { setRestApart } from "../../../../engine/rules/party/stacks";
import type { Keywords } from "../keywords/keywords";
import { vocabulary } from "../parts/holders";
import type { Ability, ActionContext, Fighter, Snapshot } from "../shapes";
import { gamePhrase } from "../terms";
import { editTurn, turnOf, type ActionKind } from "../turns/turn-state";
import { keywordsOf, usesLeft } from "./ability";
import type { Use } from "./use-of";

export function actionFor(keywords: Keywords): ActionKind {
  if (keywords.action === "free" || keywords.action === "reaction") return keywords.action;
  if (keywords.traits.includes("worksWhileDying")) return "recovery";
  return keywords.uses === "perTurn" && !keywords.action && !keywords.attack ? "instant" : "standard";
}

/** Crafting and summoning cost whatever the players and the GM agree. A form has a price of its own. */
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
  return gamePhrase("Refusal.NoActionPoints", { who: nameOf(payer), price });
}

export function payActionPoints(context: ActionContext, payer: Fighter, price: number): void {
  if (price === 0) return;
  const reason = tooFewActionPoints(payer, price);
  if (reason) throw new Refusal(reason);
  context.ledger.edit(payer, { system: { actionPoints: payer.system.actionPoints - price } });
  context.report.change(gamePhrase("Change.SpendsActionPoints", { who: nameOf(payer), price }));
}

/** Why an ability's uses or price put it out of reach, or null if they do not. */
export function whyUnaffordable(snapshot: Snapshot, user: Fighter, ability: Ability): Phrase | null {
  const values = { who: nameOf(user), ability: nameOf(user, ability) };
  if (usesLeft(ability) === 0) return gamePhrase("Refusal.NoUses", values);
  if (turnOf(snapshot, user)?.usedThisTurn.includes(ability.uuid))
    return gamePhrase("Refusal.OncePerTurn", values);
  return (
    whyLimited(holderOf(vocabulary, user, ability)) ??
    tooFewActionPoints(user, keywordsOf(ability).price ?? 0)
  );
}

export function requireAffordable(context: ActionContext, user: Fighter, ability: Ability): void {
  const reason = whyUnaffordable(context.snapshot, user, ability);
  if (reason) throw new Refusal(reason);
}

export function spendUse(context: ActionContext, holder: Fighter, ability: Ability): void {
  const left = usesLeft(ability);
  if (left !== null) {
    setRestApart(context, holder, ability);
    context.ledger.edit(ability, { system: { usesSpent: ability.system.usesSpent + 1 } });
    context.report.secretChange(
      holder,
      gamePhrase("Change.UsesLeft", { ability: nameOf(holder, ability), left: left - 1 }),
    );
  }
  const turn = turnOf(context.snapshot, holder);
  if (turn && keywordsOf(ability).uses === "perTurn") {
    editTurn(context, holder, { usedThisTurn: [...turn.usedThisTurn, ability.uuid] });
  }
  spendLimits(context, holderOf(vocabulary, holder, ability));
}
