// Finds the bonuses in a creature's entries, effects and states. Most rules ask `bonuses.ts`, which adds the load.

import type { Choices } from "../../../engine/core/intents";
import { memoizedFor } from "../../../engine/core/memo";
import {
  modifiersTo,
  withoutZeros,
  type Bonus,
  type BonusSource,
  type Modifier,
} from "../../../engine/core/modifiers";
import { nameOf } from "../../../engine/core/text";
import { effectBonuses } from "../../../engine/rules/effects";
import { wornBonuses } from "../../../engine/rules/parts/holders";
import type { Boost } from "./entries";
import { entriesOf, idOf } from "./fighters";
import { holdersOf } from "./parts/holders";
import { matches, matchesAny, namesStat, partsOf, timesBy } from "./queries";
import { SKILL, type Fighter, type OwnItem } from "./shapes";
import type { Stat } from "./stats";
import { gamePhrase, type State } from "./terms";
import { isIdle } from "./worn";

/** What is being rolled, for the bonuses that fit only some rolls. */
export interface Occasion {
  /** The attribute or the save. */
  stat?: string;
  /** The skill, and the weapon that it wields. */
  entries?: OwnItem[];
  choices?: Choices;
}

/** Some bonuses depend on the load, and the load depends on others, so the caller says how to judge it. */
type IsBurdened = (fighter: Fighter) => boolean;

export interface HeldBoost {
  item: OwnItem;
  boost: Boost;
}

function bonuses(figures: Partial<Record<Stat, number>>): Bonus[] {
  return Object.entries(figures).map(([stat, value]) => ({ stat, value }));
}

const STATE_BONUSES = new Map<string, Bonus[]>([
  ["firstCombat", bonuses({ initiative: -6, attack: -4, damage: -2 })],
  ["witness", bonuses({ initiative: -3, attack: -2, damage: -1 })],
  ["defensive", bonuses({ parry: 2, attack: -4 })],
  ["totalDefence", bonuses({ reflex: 2 })],
] satisfies [State, Bonus[]][]);

function rageAt(level: number, isOfStrength: boolean): Bonus[] {
  return bonuses({ attack: level, damage: level, saves: level, checks: isOfStrength ? level : 0 });
}

/** What its effects, its states and its worn parts give. Rage adds to the checks of Strength alone. */
const effectSourcesOf = memoizedFor("byEffects", (fighter: Fighter, isOfStrength: boolean): BonusSource[] => {
  const ofStates = fighter.effects.flatMap(({ system: { state } }) => {
    const given = state === "berserk" ? rageAt(fighter.system.level, isOfStrength) : STATE_BONUSES.get(state);
    return given ? [{ label: gamePhrase(`State.${state}`), bonuses: given }] : [];
  });
  return [...effectBonuses(fighter), ...ofStates, ...wornBonuses(holdersOf(fighter))];
});

/** The tag of an entry that works only under a light load or none. */
const UNBURDENED = "unburdened";

/** In `perLevelOf`, the character's own level. */
export const OWN_LEVEL = "@level";

/** These stats set the load, and so cannot depend on it. */
const LOAD_STATS: Stat[] = ["strength", "encumbrance", "packEncumbrance"];

export function boostId({ item, boost }: HeldBoost): string {
  return `${idOf(item)}-${item.system.bonuses.indexOf(boost)}`;
}

function isInEffect(fighter: Fighter, { item, boost }: HeldBoost, isBurdened: IsBurdened): boolean {
  const { system } = item;
  const usedUp = fighter.combatant?.system.darkFantasy.usedUp ?? [];
  if (usedUp.length > 0 && usedUp.includes(boostId({ item, boost }))) return false;
  if (isIdle(fighter, item)) return false;
  if (!system.tags.includes(UNBURDENED) || LOAD_STATS.includes(boost.stat)) return true;
  return !isBurdened(fighter);
}

function fits({ on }: Boost, { stat = "", entries = [] }: Occasion): boolean {
  return (
    on.length === 0 ||
    on.some((query) => namesStat(query, stat)) ||
    entries.some((entry) => matchesAny(entry, on))
  );
}

/** The bonuses to a stat that their entries' levels have unlocked. */
const unlockedBoosts = memoizedFor("byItems", (fighter: Fighter, stat: Stat): HeldBoost[] => {
  const held: HeldBoost[] = [];
  for (const item of entriesOf(fighter)) {
    for (const boost of item.system.bonuses)
      if (boost.stat === stat && timesBy(item.system.level, boost) > 0) held.push({ item, boost });
  }
  return held;
});

/** The unlocked bonuses to these stats that fit the occasion, whether or not their toggles are on. */
export function findBoosts(
  fighter: Fighter,
  stats: readonly Stat[],
  occasion: Occasion,
  isBurdened: IsBurdened,
): HeldBoost[] {
  const fitting: HeldBoost[] = [];
  for (const stat of stats) {
    for (const held of unlockedBoosts(fighter, stat))
      if (fits(held.boost, occasion) && isInEffect(fighter, held, isBurdened)) fitting.push(held);
  }
  return fitting;
}

/** The bonuses of one entry that need the same situation share a toggle. */
export function toggleId({ item, boost }: HeldBoost): string {
  return `when-${idOf(item)}-${item.system.bonuses.findIndex(({ when }) => when === boost.when)}`;
}

export function needsToggle({ item, boost }: HeldBoost): boolean {
  return boost.when !== "" && !(item.type === SKILL && item.system.isOn);
}

/** How many times over a skill takes effect. */
export function findPotency(fighter: Fighter, item: OwnItem, isBurdened: IsBurdened): number {
  if (item.type !== SKILL || item.system.type !== "mystic") return 1;
  return findBoosts(fighter, ["potency"], { entries: [item] }, isBurdened).reduce(
    (potency, { boost }) => potency * (1 + boost.value),
    1,
  );
}

/** In `perLevelOf`, a tag means the matching skill that is being rolled, and a name means that skill at any time. */
function valueOf(
  fighter: Fighter,
  { item, boost }: HeldBoost,
  occasion: Occasion,
  isBurdened: IsBurdened,
): number {
  const value = boost.value * timesBy(item.system.level, boost) * findPotency(fighter, item, isBurdened);
  if (!boost.perLevelOf) return value;
  if (boost.perLevelOf === OWN_LEVEL) return value * fighter.system.level;
  const inUse = partsOf(boost.perLevelOf).name ? undefined : occasion.entries;
  const skills = (inUse ?? entriesOf(fighter)).filter(
    (entry) => entry.type === SKILL && matches(entry, boost.perLevelOf),
  );
  return value * Math.max(0, ...skills.map(({ system }) => system.level));
}

export function boostModifiers(
  fighter: Fighter,
  boosts: readonly HeldBoost[],
  occasion: Occasion,
  isBurdened: IsBurdened,
): Modifier[] {
  return withoutZeros(
    boosts.map((held) => ({
      label: nameOf(fighter, held.item),
      value: valueOf(fighter, held, occasion, isBurdened),
    })),
  );
}

function hasEffectsOrParts(fighter: Fighter): boolean {
  return fighter.effects.length > 0 || holdersOf(fighter).length > 0;
}

/** False when nothing could add to the stat on any occasion, as is so for most stats of most creatures. */
export function mayHave(fighter: Fighter, stat: Stat): boolean {
  return (
    unlockedBoosts(fighter, stat).length > 0 ||
    (hasEffectsOrParts(fighter) && effectSourcesOf(fighter, true).length > 0)
  );
}

export function effectModifiers(fighter: Fighter, stats: readonly Stat[], occasion: Occasion): Modifier[] {
  if (!hasEffectsOrParts(fighter)) return [];
  return modifiersTo(stats, effectSourcesOf(fighter, occasion.stat === "strength"));
}
