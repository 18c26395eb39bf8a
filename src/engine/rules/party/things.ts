// Things are the items that can change hands. Each is held by one creature or one party at a time.

import { dequal } from "dequal/lite";
import { copyOf } from "../../core/changes/paths";
import type { Entry } from "../../core/entry";
import { numberIn, type Choices } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import type { Creature, Party, Shapes } from "../../core/snapshot";
import type { Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import { requireItem } from "../items";
import type { Rules } from "../rules";
import type { Choice } from "../views";
import { partyPhrase } from "./members";

export type Owner<S extends Shapes> = Creature<S> | Party<S>;

/** Some or all of a stack. */
export interface Lot<S extends Shapes> {
  item: S["item"];
  count: number;
}

/** An item that has a quantity is a stack of like things. */
type Stack = Entry<{ quantity?: number; equipped?: boolean }>;

export function quantityOf({ system }: Stack): number {
  return system.quantity ?? 1;
}

export function thingsOf<S extends Shapes>(rules: Rules<S>, { items }: Owner<S>): S["item"][] {
  return items.filter((item) => rules.party.isThing(item) && quantityOf(item) > 0);
}

export function lotInWords({ item, count }: Lot<Shapes>): Text {
  return count === 1 ? item.name : partyPhrase("Several", { item: item.name, count });
}

/** Asks how many, where there are several to be had. */
export function countChoices(most: number): Choice[] {
  if (most < 2) return [];
  return [
    {
      id: "count",
      label: partyPhrase("HowMany", { most }),
      least: 1,
      initial: most,
      isRequired: true,
      barsBonus: true,
    },
  ];
}

/** The chosen number of an item, or all that there are. */
export function chosenCount(item: Entry, choices: Choices | undefined, most = quantityOf(item)): number {
  const count = numberIn(choices, "count") ?? most;
  if (count < 1 || count > most)
    throw new Refusal(partyPhrase("Refusal.NotSoMany", { item: item.name, most }));
  return count;
}

export function requireThing<S extends Shapes>(rules: Rules<S>, owner: Owner<S>, uuid: unknown): S["item"] {
  const item = requireItem(owner.items, uuid);
  if (!rules.party.isThing(item)) throw new Refusal(partyPhrase("Refusal.NoThing", { item: item.name }));
  return item;
}

function areAlike(one: Stack, other: Stack): boolean {
  const bare = ({ type, name, img, system }: Stack): object => [
    type,
    name,
    img,
    { ...system, quantity: 0, equipped: false },
  ];
  return one.system.quantity !== undefined && dequal(bare(one), bare(other));
}

function remove(context: ActionContext, owner: Owner<Shapes>, stack: Stack, count: number): void {
  const quantity = quantityOf(stack) - count;
  if (quantity > 0) context.ledger.edit(stack, { system: { quantity } });
  else context.ledger.delete(owner, stack);
}

function add(context: ActionContext, owner: Owner<Shapes>, item: Stack, count: number): void {
  const like: Stack | undefined = owner.items.find((held) => areAlike(held, item));
  if (like) return context.ledger.edit(like, { system: { quantity: quantityOf(like) + count } });
  const copy = copyOf(item);
  if (copy.system.quantity !== undefined) copy.system.quantity = count;
  context.ledger.create(owner, "Item", copy);
}

/** Adds a copy to what a creature or a party holds, and takes it from nobody. */
export function receive<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  owner: Owner<S>,
  { item, count }: Lot<S>,
): void {
  if (!("effects" in owner)) return add(context, owner, item, count);
  const reason = rules.whyNotHold(owner, item);
  if (reason) throw new Refusal(reason);
  add(context, owner, rules.asReceived?.(owner, item) ?? item, count);
  rules.syncDerivedState(context, owner);
}

export function moveLot<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  lot: Lot<S>,
  { from, to }: { from: Owner<S>; to: Owner<S> },
): void {
  receive(rules, context, to, lot);
  remove(context, from, lot.item, lot.count);
  if ("effects" in from) rules.syncDerivedState(context, from);
}
