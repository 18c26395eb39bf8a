import { CATALOG } from "../../../../banes-and-boons/rules/catalog/catalog";
import { baneOptions } from "../../../../banes-and-boons/rules/parts";
import { banesPhrase, STANDING_STATS } from "../../../../banes-and-boons/rules/shapes";
import { memoized } from "../../../../engine/core/memo";
import type { Option } from "../../../../engine/core/resolving";
import { holdersAmong, type PartHolder } from "../../../../engine/rules/parts/holders";
import { isOnUse, storedParts, type Part } from "../../../../engine/rules/parts/part";
import { ELEMENT_OPTIONS, type Vocabulary } from "../../../../engine/rules/parts/vocabulary";
import { GEAR, POWER, WEAPON, type Fighter, type PowerData } from "../shapes";
import { gamePhrase, GEAR_STATS, isOneOf, SKILLS, statName } from "../terms";

const SAVES = ["dodge", "toughness", "resolve"] as const;

function statOption(id: (typeof GEAR_STATS)[number]): Option {
  const label = isOneOf(STANDING_STATS, id) ? banesPhrase(`Stat.${id}`) : statName(id);
  return { id, label, group: gamePhrase(isOneOf(SKILLS, id) ? "Listed.Skills" : "StatGroup") };
}

export const vocabulary: Vocabulary = {
  unit: "sq",
  square: 1,
  damageTypes: ELEMENT_OPTIONS,
  states: baneOptions([], true),
  stats: GEAR_STATS.map(statOption),
  saves: SAVES.map((id) => ({ id, label: statName(id) })),
  aliases: { defence: "defense" },
  usageOf({ type, system }) {
    if (type === WEAPON || type === POWER) return (system as PowerData).defense ? "attack" : "action";
    return type === GEAR ? "gear" : undefined;
  },
  partsOf: storedParts,
};

export const holdersOf = memoized((fighter: Fighter): PartHolder[] => {
  const equipped = fighter.items.filter(({ system }) => "equipped" in system && system.equipped);
  return holdersAmong(vocabulary, fighter, equipped);
});

/** Using what carries it does its target something other than good. */
export function harmsTarget(part: Part): boolean {
  if (!isOnUse(part) || part.on !== "target" || part.kind === "healing") return false;
  if (part.kind === "modifier") return part.value < 0;
  return part.kind !== "state" || CATALOG.get(part.state)?.kind === "bane";
}
