// Uses, recharging and conditions. They limit an item's use or, for one that is never used, its triggers.
import type { Entry } from "../../core/entry";
import { Refusal } from "../../core/refusal";
import { rollDie, type Resolving } from "../../core/resolving";
import { isUnderWay, type Creature, type Shapes } from "../../core/snapshot";
import { isOneOf, nameOf, phrase, type Phrase } from "../../core/text";
import type { ActionContext } from "../action-context";
import { CREATURE_KINDS, profileOf } from "../profile";
import { holderOf, nameOfHolder, type PartHolder } from "./holders";
import type { ItemParts, Part, PartKind } from "./part";
import type { PartRules } from "./part-rules";
import type { Vocabulary } from "./vocabulary";
import { nameIn } from "./wording";

const RECHARGE_DIE = 6;

type Limited = Entry<ItemParts & { quantity?: number }>;

export function limitOf({ parts }: PartHolder, kind: PartKind): Part | undefined {
  return parts.find((part) => part.kind === kind);
}

/** Undefined for an item that never runs out. */
export function usesLeftOf(holder: PartHolder): number | undefined {
  const [uses, item] = [limitOf(holder, "uses"), holder.item as Limited];
  if (uses) return Math.max(0, uses.value - item.system.limits.spent);
  return limitOf(holder, "consumed") && (item.system.quantity ?? 1);
}

export function isRecharging(holder: PartHolder): boolean {
  return limitOf(holder, "recharge") !== undefined && (holder.item as Limited).system.limits.isRecharging;
}

export function whyLimited(holder: PartHolder | undefined): Phrase | null {
  if (!holder?.item) return null;
  if (usesLeftOf(holder) === 0) return phrase("Parts.Refusal.NoUses", { item: nameOfHolder(holder) });
  return isRecharging(holder) ? phrase("Parts.Refusal.Recharging", { item: nameOfHolder(holder) }) : null;
}

export function meets<S extends Shapes>(
  rules: PartRules<S>,
  target: Creature<S>,
  condition: string,
): boolean {
  return isOneOf(CREATURE_KINDS, condition)
    ? profileOf(target).kind === condition
    : rules.isIn(target, condition);
}

/** Refuses an item that is spent, and objects to each target that its conditions rule out. */
export function requireWithinLimits<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  { user, item, targets = [] }: { user: Creature<S>; item: Entry; targets?: readonly Creature<S>[] },
): void {
  const holder = holderOf(rules.vocabulary, user, item);
  const reason = whyLimited(holder);
  if (reason) throw new Refusal(reason);
  for (const { kind, onlyIf } of holder?.parts ?? []) {
    const unfit = kind === "condition" && targets.find((target) => !meets(rules, target, onlyIf));
    if (!unfit) continue;
    const condition = nameIn(rules.vocabulary, "onlyIf", onlyIf);
    context.objection(
      phrase("Parts.Refusal.Unfit", { item: nameOf(user, item), who: nameOf(unfit), condition }),
    );
  }
}

function useUp(context: ActionContext, holder: PartHolder, item: Limited): void {
  const { quantity = 1 } = item.system;
  if (quantity > 1) context.ledger.edit(item, { system: { quantity: quantity - 1, limits: { spent: 0 } } });
  else context.ledger.delete(holder.owner, item);
  context.report.change(phrase("Parts.Change.UsedUp", { item: nameOfHolder(holder) }));
}

/** An item with uses is used up with the last of them. Between fights there are no turns in which to recharge. */
export function spendLimits(context: ActionContext, holder: PartHolder | undefined): void {
  if (!holder?.item) return;
  const item = holder.item as Limited;
  const uses = limitOf(holder, "uses");
  const isFighting = holder.owner.combatant !== null && isUnderWay(context.snapshot);
  if (uses && (isFighting || uses.per === "rest" || limitOf(holder, "consumed"))) {
    context.ledger.edit(item, { system: { limits: { spent: item.system.limits.spent + 1 } } });
    const values = { item: nameOfHolder(holder), left: usesLeftOf(holder) ?? 0 };
    context.report.secretChange(holder.owner, phrase("Parts.Change.UsesLeft", values));
  }
  if (isFighting && limitOf(holder, "recharge"))
    context.ledger.edit(item, { system: { limits: { isRecharging: true } } });
  if (limitOf(holder, "consumed") && (!uses || usesLeftOf(holder) === 0)) useUp(context, holder, item);
}

/** What is stowed recharges too. */
export function* rollRecharges(vocabulary: Vocabulary, context: ActionContext, owner: Creature): Resolving {
  for (const item of owner.items as Limited[]) {
    const holder = holderOf(vocabulary, owner, item);
    if (!holder || !isRecharging(holder)) continue;
    const face = yield* rollDie(context.nextLabel(`recharge:${item.uuid}`), RECHARGE_DIE);
    const isReady = face >= (limitOf(holder, "recharge")?.value ?? 0);
    const values = { item: nameOfHolder(holder), face };
    context.report.secretChange(
      holder.owner,
      phrase(`Parts.Change.${isReady ? "Recharges" : "NotRecharged"}`, values),
    );
    if (isReady) context.ledger.edit(item, { system: { limits: { isRecharging: false } } });
  }
}

/** A rest brings back all that the end of a fight does. The charges of something that is used up never return. */
export function restoreLimits(
  vocabulary: Vocabulary,
  context: ActionContext,
  owner: Creature,
  after: Part["per"],
): void {
  for (const holder of owner.items.flatMap((item) => holderOf(vocabulary, owner, item) ?? [])) {
    const returns =
      (after === "rest" || limitOf(holder, "uses")?.per === "fight") && !limitOf(holder, "consumed");
    const limits = { isRecharging: false, ...(returns && { spent: 0 }) };
    context.ledger.edit(holder.item as Limited, { system: { limits } });
  }
}
