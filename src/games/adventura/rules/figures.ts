// What a creature adds to each roll, with every part labelled.

import {
  inForce,
  inForceWith,
  modifiersFrom,
  speedUnder,
  withTrait,
  type Active,
} from "../../../banes-and-boons/rules/in-force";
import type { Figures, Trait } from "../../../banes-and-boons/rules/shapes";
import { memoizedWithEffects } from "../../../engine/core/memo";
import {
  modifiersTo,
  totalOf,
  withoutZeros,
  type BonusSource,
  type Modifier,
} from "../../../engine/core/modifiers";
import { nameOf } from "../../../engine/core/text";
import { wornBonuses } from "../../../engine/rules/parts/holders";
import { isHero, isQuickRow } from "./fighters";
import { bandOf, isDead, isDown } from "./health/bands";
import { holdersOf } from "./parts/holders";
import type { Fighter, Snapshot } from "./shapes";
import { ATTRIBUTES, gamePhrase, isOneOf, SKILLS, statName, type CheckStat, type Speed } from "./terms";

/** The least Morale that gives each modifier from -4 up. */
const MORALE_STEPS = [-7, -6, -2, 1, 4, 10, 14];
const LOWEST_MORALE_MODIFIER = -4;

export function activesOf(fighter: Fighter): readonly Active[] {
  if (isDown(fighter)) return inForceWith(fighter, "unconscious");
  return bandOf(fighter.system.hp) === "fatigued" ? inForceWith(fighter, "fatigued") : inForce(fighter);
}

export function traitOf(fighter: Fighter, trait: Trait): Active | undefined {
  return withTrait(activesOf(fighter), trait);
}

export function canAct(fighter: Fighter): boolean {
  return !isDead(fighter) && !traitOf(fighter, "noActions");
}

const gearAndStancesOf = memoizedWithEffects((fighter: Fighter): BonusSource[] => {
  const sources = wornBonuses(holdersOf(fighter));
  for (const item of fighter.items) {
    if ("equipped" in item.system && item.system.equipped)
      sources.push({ label: nameOf(fighter, item), bonuses: item.system.bonuses });
  }
  for (const { name, system } of fighter.effects) {
    if (system.bonuses.length > 0)
      sources.push({
        label: system.state ? gamePhrase(`State.${system.state}`) : nameOf(fighter, { name }),
        bonuses: system.bonuses,
      });
  }
  return sources.filter(({ bonuses }) => bonuses.length > 0);
});

/** What its equipment and its stances add. */
export function gearAndStanceModifiers(fighter: Fighter, stats: readonly string[]): Modifier[] {
  return modifiersTo(stats, gearAndStancesOf(fighter));
}

export function powerOf(fighter: Fighter): number {
  return fighter.system.power + totalOf(gearAndStanceModifiers(fighter, ["power"]));
}

/** With what its equipment adds. */
export function accuracyOf(fighter: Fighter): number {
  return fighter.system.accuracy + totalOf(gearAndStanceModifiers(fighter, ["accuracy"]));
}

export function modifiersOf(fighter: Fighter, stats: readonly string[]): Modifier[] {
  const [plain, actives] = [gearAndStanceModifiers(fighter, stats), activesOf(fighter)];
  return actives.length > 0 ? [...plain, ...modifiersFrom(actives, stats, powerOf(fighter))] : plain;
}

/** The figures that an effect stores of the creature that caused it. */
export function figuresOf(fighter: Fighter): Figures {
  const { level, attributes, skills } = fighter.system;
  return { power: powerOf(fighter), level, primary: attributes.primary, wrestleRank: skills.wrestle.rank };
}

export function protectionOf(fighter: Fighter): number {
  return Math.max(0, fighter.system.protection + totalOf(modifiersOf(fighter, ["protection"])));
}

export function speedOf(fighter: Fighter, speed: Speed = "land"): number {
  const { speeds } = fighter.system;
  const squares =
    speed === "hover" && traitOf(fighter, "untouchable") ? Math.max(...Object.values(speeds)) : speeds[speed];
  return speedUnder(activesOf(fighter), squares, totalOf(modifiersOf(fighter, ["speed"])));
}

export function moraleOf(fighter: Fighter): number | null {
  return isQuickRow(fighter) ? (fighter.combatant?.system.adventura.morale ?? null) : fighter.system.morale;
}

export function moraleModifier(morale: number): number {
  return (
    LOWEST_MORALE_MODIFIER +
    Math.max(
      0,
      MORALE_STEPS.findLastIndex((least) => morale >= least),
    )
  );
}

/** The penalty to Swim for a load that is this many percent of capacity. */
export function loadPenalty(percent: number): number {
  if (percent < 50) return 0;
  return percent < 100 ? -3 : -7 - 3 * Math.floor((percent - 100) / 10);
}

function swimModifiers({ system: { protectionPenalty, load, capacity } }: Fighter): Modifier[] {
  return [
    { label: gamePhrase("Field.protectionPenalty"), value: -2 * protectionPenalty },
    { label: gamePhrase("Field.load"), value: capacity > 0 ? loadPenalty((load * 100) / capacity) : 0 },
  ];
}

/** Lists each change to Protection, or one capped sum if together they would take it below 0. */
function protectionChanges(fighter: Fighter): Modifier[] {
  const changes = modifiersOf(fighter, ["protection"]);
  const value = protectionOf(fighter) - fighter.system.protection;
  return totalOf(changes) === value ? changes : [{ label: changes.map(({ label }) => label), value }];
}

function ownModifiers(fighter: Fighter, stat: CheckStat): Modifier[] {
  const { system } = fighter;
  const { attributes } = system;
  const part = (value: number, label = statName(stat)): Modifier => ({ label, value });
  if (isOneOf(ATTRIBUTES, stat)) return [part(attributes[stat])];
  if (isOneOf(SKILLS, stat))
    return [part(system.skills[stat].total), ...(stat === "swim" ? swimModifiers(fighter) : [])];
  if (stat === "focus")
    return [
      part(system.level, gamePhrase("Field.level")),
      part(attributes.primary, gamePhrase("Field.primary")),
    ];
  if (stat === "initiative")
    return [part(attributes.dexterity, statName("dexterity")), part(attributes.wisdom, statName("wisdom"))];
  if (stat === "toughnessProtection") return [part(system.toughness - system.protection)];
  return [part(system[stat]), ...(stat === "toughness" ? protectionChanges(fighter) : [])];
}

function statsBehind(stat: CheckStat): string[] {
  if (stat === "toughnessProtection") return ["toughness", "defense", "d20"];
  return stat === "dodge" || stat === "toughness" || stat === "resolve"
    ? [stat, "defense", "d20"]
    : [stat, "d20"];
}

/** Everything that is added to a d20 rolled with a statistic. `also` names what the occasion adds, such as `attack`. */
export function checkModifiers(
  snapshot: Snapshot,
  fighter: Fighter,
  stat: CheckStat,
  also: readonly string[] = [],
): Modifier[] {
  const morale = snapshot.options.enemyMorale && !isHero(fighter) ? moraleOf(fighter) : null;
  return withoutZeros([
    ...ownModifiers(fighter, stat),
    ...modifiersOf(fighter, [...statsBehind(stat), ...also]),
    { label: gamePhrase("Field.morale"), value: morale === null ? 0 : moraleModifier(morale) },
  ]);
}
