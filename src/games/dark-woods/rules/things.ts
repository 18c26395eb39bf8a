import { ABILITY, ARMOR, type DarkWoodsItem } from "./shapes";
import type { Category } from "./terms";

const CARRIED: Category[] = ["weapon", "gear", "magic"];

/** What belongs to a form comes and goes with that form. */
export function isThing(item: DarkWoodsItem): boolean {
  if (item.type !== ABILITY) return item.type === ARMOR;
  return CARRIED.includes(item.system.category) && item.system.form === "";
}
