import { memoized } from "../../../../engine/core/memo";
import { holdersAmong, type PartHolder } from "../../../../engine/rules/parts/holders";
import { storedParts, type Part } from "../../../../engine/rules/parts/part";
import type { Vocabulary } from "../../../../engine/rules/parts/vocabulary";
import { abilitiesOf, keywordsOf } from "../abilities/ability";
import { armorWornBy } from "../attributes";
import { usageOf } from "../keywords/read";
import { ABILITY, ARMOR, type Ability, type Fighter } from "../shapes";
import { isThing } from "../things";
import { WORDS } from "./words";

/** Those of its line come before those of its form. */
export function partsOfAbility(ability: Pick<Ability, "system">): readonly Part[] {
  const [typed, stored] = [keywordsOf(ability).parts, storedParts(ability)];
  return stored.length > 0 ? [...typed, ...stored] : typed;
}

export const vocabulary: Vocabulary = {
  ...WORDS,
  usageOf(item) {
    if (item.type !== ABILITY) return item.type === ARMOR ? "gear" : undefined;
    const usage = usageOf(keywordsOf(item as Ability));
    return usage === "passive" && isThing(item as Ability) ? "gear" : usage;
  },
  partsOf: (item) => (item.type === ABILITY ? partsOfAbility(item as Ability) : storedParts(item)),
};

export const holdersOf = memoized((fighter: Fighter): PartHolder[] =>
  holdersAmong(vocabulary, fighter, [...abilitiesOf(fighter), ...armorWornBy(fighter)]),
);
