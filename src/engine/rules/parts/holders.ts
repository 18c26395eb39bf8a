import type { Entry } from "../../core/entry";
import type { BonusSource } from "../../core/modifiers";
import type { Creature } from "../../core/snapshot";
import { nameOf, type Text } from "../../core/text";
import { storedParts, type Part } from "./part";
import type { Usage, Vocabulary } from "./vocabulary";

/** A creature or one of its items, with the parts that it carries. */
export interface PartHolder {
  owner: Creature;
  item?: Entry;
  usage: Usage;
  parts: readonly Part[];
}

/** Undefined for an item with no parts, as most are. */
export function holderOf(vocabulary: Vocabulary, owner: Creature, item: Entry): PartHolder | undefined {
  const parts = vocabulary.partsOf(item);
  const usage = parts.length > 0 ? vocabulary.usageOf(item) : undefined;
  return usage && { owner, item, usage, parts };
}

/** The creature's own parts, and those of the items that its game counts as worn or at hand. */
export function holdersAmong(vocabulary: Vocabulary, owner: Creature, items: readonly Entry[]): PartHolder[] {
  const holders = items.flatMap((item) => holderOf(vocabulary, owner, item) ?? []);
  const parts = storedParts(owner);
  return parts.length > 0 ? [{ owner, usage: "creature", parts }, ...holders] : holders;
}

export function nameOfHolder({ owner, item }: PartHolder): Text {
  return nameOf(owner, item);
}

export function wornBonuses(holders: readonly PartHolder[]): BonusSource[] {
  return holders.flatMap((holder) => {
    const bonuses = holder.parts.filter(({ kind, when }) => kind === "modifier" && when === "worn");
    return bonuses.length > 0 ? [{ label: nameOfHolder(holder), bonuses }] : [];
  });
}

/** How far the brightest of its lights reaches, in the game's unit. */
export function lightOf(holders: readonly PartHolder[]): number {
  const lights = holders.flatMap(({ parts }) => parts.filter(({ kind }) => kind === "light"));
  return Math.max(0, ...lights.map(({ value }) => value));
}
