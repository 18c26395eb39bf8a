import { WEAPON, type DarkFantasy, type Fighter, type Weapon } from "../shapes";
import { heldWeapons } from "./weapons";

/** The weapons that must be put away before this one can be held. */
export function weaponsInTheWay(fighter: Fighter, { uuid, system: { hand, kind } }: Weapon): Weapon[] {
  if (kind === "natural" || kind === "ammunition") return [];
  const wantsTheHand = (other: Weapon): boolean =>
    hand === "both" || other.system.hand === "both" || other.system.hand === hand;
  return heldWeapons(fighter).filter((other) => other.uuid !== uuid && wantsTheHand(other));
}

/** A weapon that is handed over takes no hand from another. */
export function asReceived(fighter: Fighter, item: DarkFantasy["item"]): DarkFantasy["item"] {
  if (item.type !== WEAPON || weaponsInTheWay(fighter, item).length === 0) return item;
  return { ...item, system: { ...item.system, equipped: false } };
}
