import { memoized } from "../../../../engine/core/memo";
import { modifiersTo, type Modifier } from "../../../../engine/core/modifiers";
import { nameOf } from "../../../../engine/core/text";
import { effectBonuses } from "../../../../engine/rules/effects";
import { wornBonuses } from "../../../../engine/rules/parts/holders";
import { armorWornBy } from "../attributes";
import { allows } from "../environment";
import { holdersOf } from "../parts/holders";
import { ABILITY, type Ability, type Fighter, type Snapshot } from "../shapes";
import { stateBonuses } from "../states";
import type { Stat } from "../terms";
import { abilitiesOf, keywordsOf, passivesOf, terrainNeededBy } from "./ability";
import { isLostToDisarming, isMet } from "./conditions";

/** The passive abilities whose conditions hold now. */
export function passivesInForce(snapshot: Snapshot, fighter: Fighter, target?: Fighter): Ability[] {
  return passivesOf(fighter).filter(
    (passive) =>
      keywordsOf(passive).conditions.every((condition) => isMet(condition, fighter, target)) &&
      allows(snapshot, terrainNeededBy(passive)) &&
      !isLostToDisarming(fighter, passive),
  );
}

const gearWithBonuses = memoized((fighter: Fighter) =>
  [...armorWornBy(fighter), ...abilitiesOf(fighter)].filter(({ system }) => system.bonuses.length > 0),
);

const hasPassiveBonuses = memoized((fighter: Fighter) =>
  passivesOf(fighter).some((passive) => keywordsOf(passive).bonuses.length > 0),
);

/** Everything that a fighter's states, effects, gear and passive abilities add to any of the stats. */
export function modifiersOf(
  snapshot: Snapshot,
  fighter: Fighter,
  stats: readonly Stat[],
  target?: Fighter,
): Modifier[] {
  const sources = [...stateBonuses(fighter), ...effectBonuses(fighter), ...wornBonuses(holdersOf(fighter))];
  for (const item of gearWithBonuses(fighter)) {
    if (item.type !== ABILITY || !isLostToDisarming(fighter, item))
      sources.push({ label: nameOf(fighter, item), bonuses: item.system.bonuses });
  }
  for (const passive of hasPassiveBonuses(fighter) ? passivesInForce(snapshot, fighter, target) : [])
    sources.push({ label: nameOf(fighter, passive), bonuses: keywordsOf(passive).bonuses });
  return modifiersTo(stats, sources);
}
