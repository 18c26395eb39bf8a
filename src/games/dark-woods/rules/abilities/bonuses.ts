import { effectBonuses } from "../../../../engine/effects";
import { modifiersTo, type BonusSource, type Modifier } from "../../../../engine/modifiers";
import { nameOf } from "../../../../engine/text";
import { armorWornBy } from "../attributes";
import { allows } from "../environment";
import type { Ability, Fighter, Table } from "../shapes";
import { stateBonuses } from "../states";
import type { Stat } from "../terms";
import { abilitiesOf, keywordsOf, passivesOf, terrainNeededBy } from "./ability";
import { isLostToDisarming, isMet } from "./conditions";

/** The passive abilities whose conditions hold now. */
export function passivesInForce(table: Table, fighter: Fighter, target?: Fighter): Ability[] {
  return passivesOf(fighter).filter(
    (passive) =>
      keywordsOf(passive).conditions.every((condition) => isMet(condition, fighter, target)) &&
      allows(table, terrainNeededBy(passive)) &&
      !isLostToDisarming(fighter, passive),
  );
}

/** Everything that a fighter's states, effects, gear and passive abilities add to any of the stats. */
export function modifiersOf(
  table: Table,
  fighter: Fighter,
  stats: readonly Stat[],
  target?: Fighter,
): Modifier[] {
  const inHand = abilitiesOf(fighter).filter((ability) => !isLostToDisarming(fighter, ability));
  const gear = [...armorWornBy(fighter), ...inHand].map((item): BonusSource => {
    return { label: nameOf(fighter, item), bonuses: item.system.bonuses };
  });
  const passives = passivesInForce(table, fighter, target).map((passive): BonusSource => {
    return { label: nameOf(fighter, passive), bonuses: keywordsOf(passive).bonuses };
  });
  return modifiersTo(stats, [...stateBonuses(fighter), ...effectBonuses(fighter), ...gear, ...passives]);
}
