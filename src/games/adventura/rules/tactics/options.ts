import type { TacticalOption } from "../../../../engine/ai/tactics";
import { defensiveKeywordOf } from "../attacks/reactions";
import { isPower } from "../fighters";
import { usesLeft, whyBarred } from "../powers/uses";
import type { Adventura, Fighter, Power } from "../shapes";
import { whyCannotPay } from "../turns/economy";

function whomFor({ system: { area, range, defense, damage } }: Power): TacticalOption["on"] {
  if (area) return "area";
  if (range === "personal") return "self";
  return defense || damage ? "enemy" : "anyone";
}

function rangeOf(fighter: Fighter, { system: { area, range, distance, size } }: Power): number {
  if (area === "beam" || area === "line") return Math.max(1, size - 1);
  if (area === "cube" && range === "personal") return Math.max(1, Math.floor(size / 2));
  return range === "ranged" ? distance || Infinity : fighter.system.reach;
}

function optionFor(fighter: Fighter, item: Power): TacticalOption<Adventura> {
  return {
    item,
    on: whomFor(item),
    isFree: item.system.cost === "nonaction",
    provokes: item.system.range === "ranged",
    edges: item.system.range === "melee" ? { flanking: { flanking: true } } : undefined,
    rangeOn: () => rangeOf(fighter, item),
    isReady(snapshot, user) {
      const own = user.items.find(({ uuid }) => uuid === item.uuid);
      if (!own || !isPower(own) || whyCannotPay(snapshot, user, own.system.cost)) return false;
      return usesLeft(own) !== 0 && !whyBarred(user, own);
    },
  };
}

/** Reactions are taken from the cards that offer them. */
export function optionsOf(fighter: Fighter): TacticalOption<Adventura>[] {
  return fighter.items
    .filter(isPower)
    .filter((power) => power.system.equipped && !power.system.isReaction && !defensiveKeywordOf(power))
    .map((power) => optionFor(fighter, power));
}
