// The book prices an ability by its rank, and knows nothing of parts. So a total may leave some things out.
import { storedParts } from "../../../../engine/rules/parts/part";
import { abilitiesOf, abilitiesOfForm, keywordsOf } from "../abilities/ability";
import { armorWornBy, naturalFormOf, type Body } from "../attributes";
import { ABILITY, type DarkWoodsItem, type Form } from "../shapes";

export function unpricedClausesOf(item: DarkWoodsItem): string[] {
  return item.type === ABILITY ? keywordsOf(item).unpriced : [];
}

export function isUnpriced(item: DarkWoodsItem): boolean {
  return unpricedClausesOf(item).length + storedParts(item).length > 0;
}

/** Of the items that count toward a fighter's value. */
export function unpricedItemsOf(body: Body): DarkWoodsItem[] {
  const natural = naturalFormOf(body);
  return [...abilitiesOf(natural), ...armorWornBy(natural)].filter(isUnpriced);
}

export function unpricedItemsOfForm(body: Body, form: Form): DarkWoodsItem[] {
  return abilitiesOfForm(body, form).filter(isUnpriced);
}
