import { baneOptions } from "../../../../banes-and-boons/rules/parts";
import { BANE_OR_BOON } from "../../../../banes-and-boons/rules/shapes";
import { memoized } from "../../../../engine/core/memo";
import type { Option } from "../../../../engine/core/resolving";
import { holdersAmong, type PartHolder } from "../../../../engine/rules/parts/holders";
import { storedParts } from "../../../../engine/rules/parts/part";
import type { Vocabulary } from "../../../../engine/rules/parts/vocabulary";
import type { EntryData } from "../entries";
import { entriesOf } from "../fighters";
import { STATUS, WEAPON, type Fighter } from "../shapes";
import { STAT_OPTIONS } from "../stat-groups";
import { DAMAGE_KINDS, gamePhrase, SAVES } from "../terms";
import { isIdle } from "../worn";

export const PART_STATES = ["prone", "held", "stunned", "burning", "unconscious"] as const;

function named(group: string, ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: gamePhrase(`${group}.${id}`) }));
}

export const vocabulary: Vocabulary = {
  unit: "ft",
  square: 5,
  damageTypes: named("DamageType", DAMAGE_KINDS),
  states: [...named("State", PART_STATES), ...baneOptions(PART_STATES, false)],
  stats: STAT_OPTIONS,
  saves: named("Save", SAVES),
  usageOf({ type, system }) {
    if (type === BANE_OR_BOON) return undefined;
    if (type === WEAPON) return "attack";
    if (type === STATUS) return "passive";
    return (system as EntryData).deeds.length > 0 ? "action" : "gear";
  },
  partsOf: storedParts,
};

/** A skill that is still being studied gives nothing. */
export const holdersOf = memoized((fighter: Fighter): PartHolder[] => {
  const inForce = entriesOf(fighter).filter(
    (entry) => storedParts(entry).length > 0 && entry.system.level > 0 && !isIdle(fighter, entry),
  );
  return holdersAmong(vocabulary, fighter, inForce);
});
