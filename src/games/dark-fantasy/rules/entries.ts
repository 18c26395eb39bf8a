// The shapes of the items.

import type { ItemParts } from "../../../engine/rules/parts/part";
import type { Stat } from "./stats";
import type {
  ArmourKind,
  Attribute,
  DamageKind,
  Grip,
  Hand,
  Kin,
  Load,
  Save,
  SkillType,
  State,
  Variety,
  WeaponKind,
} from "./terms";

/**
 * Names entries: by a name, such as `Melee Weapon (Short)`; by a name less its bracket, such as `Melee Weapon`;
 * or by tags that must all hold, such as `#mystic #proficiency`. See `queries.ts`.
 */
export type Query = string;

/** The levels of its entry at which something is gained: `from`, and then each `every` levels unless that is 0. */
export interface Schedule {
  from: number;
  every: number;
}

export interface Boost extends Schedule {
  stat: Stat;
  value: number;
  /** Rolled once, when the entry is claimed, and added to `value`. Then it is blank. */
  dice: string;
  /** The situation that it needs, which makes it a toggle. Blank for always. */
  when: string;
  /** Narrows it to some rolls: skills by query, or attributes and saves by stat. Empty for all. */
  on: Query[];
  /** Multiplies it by the level of the skill that this names, or by character level for `@level`. */
  perLevelOf: Query;
}

export const GRANT_KINDS = [
  // `count` entries from those that `of` names, at `level`. With one candidate there is nothing to pick.
  "entry",
  // `count` of the known skills that `of` names go up by `level`.
  "raise",
  // The entry's own bonuses are narrowed to one of the known skills that `of` names, at `level` or more.
  "focus",
  // `count` times, `level` is added to one of the stats in `of`.
  "points",
  // `count` contacts, each of one of the levels in `of`.
  "contacts",
  // `count` rolls on the table that `of` names. Each result is an entry.
  "table",
  // `count` silver.
  "coins",
  "debt",
  "income",
] as const;

/** Something that an entry gives once, and that is then the character's own. */
export interface Grant extends Schedule {
  kind: (typeof GRANT_KINDS)[number];
  of: Query[];
  /** A number or dice. */
  count: string;
  level: number;
  /** Every one that `of` names, in place of `count` picks. */
  isAll: boolean;
  isOptional: boolean;
  /** Per cent. */
  chance: number;
}

export interface Requirement {
  /** Entries of which one must be held, or attributes by stat. */
  anyOf: Query[];
  /** The least level or rating. */
  level: number;
}

export const ITEM_ACTION_ROLLS = ["skill", "chance"] as const;
export const ITEM_ACTION_UNITS = ["feet", "rounds", "ounces", "percent"] as const;

/** Something done with an entry, other than an attack. It works out one figure, and may put it on its targets. */
export interface ItemAction {
  name: string;
  /** The entry's level at which it is gained. It replaces an earlier action of the same name. */
  from: number;
  /** It falls on those targeted, and not on its user. */
  isOnOthers: boolean;
  /** Its user's roll: the skill above `target`, or a d100 within it. */
  roll: (typeof ITEM_ACTION_ROLLS)[number] | "";
  target: number;
  /** The highest rating in this among its targets takes the place of `target`. */
  targetFrom: Attribute | "";

  /** The figure is `base`, with `perLevel` for each level and 1 for each `pointsEach` that the roll has to spare. */
  base: number;
  perLevel: number;
  pointsEach: number;
  doublesEachLevel: boolean;
  divisor: number;
  /** The figure is multiplied by the hit points paid, up to this many. */
  hitPoints: number;
  unit: (typeof ITEM_ACTION_UNITS)[number] | "";

  /** How a target resists. A save must pass `saveFrom`, or else the roll, or else the figure. A check adds the figure. */
  save: Save | "";
  saveFrom: Attribute | "";
  check: Attribute | "";
  /** What a target that does not resist is put in. */
  state: State | "";
  /** The name of what a target is then under, which adds the figure to `stats`, or to `picks` of them. A figure in per cent adds that share of an attribute. */
  effect: string;
  stats: string[];
  picks: number;
  outlastsFight: boolean;
}

/** What every item has. */
export interface EntryData extends ItemParts {
  /** A class's level, a skill's level or rank, or how often the entry has been taken. A skill at 0 is being studied. */
  level: number;
  /** The level up to which its grants have been taken and its dice rolled. */
  claimed: number;
  tags: string[];
  bonuses: Boost[];
  grants: Grant[];
  deeds: ItemAction[];
  requires: Requirement[];
  /** Entries that cannot be held beside it. */
  excludes: Query[];
  /** Entries that go when it comes. */
  replaces: Query[];
  /** The full names under which it can be taken, such as each type of weapon. */
  variants: string[];
}

export interface SpeciesData extends EntryData {
  kin: Kin;
  dice: Record<Attribute, string>;
  averages: Record<Attribute, number>;
}

export interface StudyData {
  hours: number;
  /** 0 until a study has fixed it. */
  blockHours: number;
  blocks: number;
}

/** A class or a suite. */
export interface CourseData extends EntryData, StudyData {
  /** In skill points. */
  cost: number;
  /** Held by having all that it teaches, and so not paid for. */
  isVirtual: boolean;
}

export interface TraitData extends EntryData {
  /** The one under which it is filed. */
  attribute: Attribute | "";
}

export interface SkillData extends EntryData, StudyData {
  type: SkillType;
  variety: Variety;
  attribute: Attribute | "";
  /** Which of its levels count as two skills at creation. */
  costsDouble: "" | "first" | "every";
  isDoubleDifficulty: boolean;
  speciality: string;
  /** A stance, while it is on, gives its situational bonuses to every roll. */
  isOn: boolean;
}

export interface StatusData extends EntryData {
  /** What each one adds to a reputation check. */
  worth: number;
  /** How many of them others have on loan. */
  lent: number;
  /** The creature from which it is on loan, or blank. */
  lender: string;
}

export interface GearData extends EntryData {
  equipped: boolean;
  quantity: number;
  /** In silver. */
  price: number;
  encumbrance: Load;
}

export interface ArmourData extends GearData {
  kind: ArmourKind;
  armourClass: number;
  /** The armour class that it gives outright, where that is better. */
  base: number;
  block: number;
  skillPenalty: number;
  weight: number;
  canBeSacrificed: boolean;
}

/** What a hit does beside its damage. */
export interface Rider {
  state: State | "";
  bonuses: { stat: Stat; value: number }[];
  /** 0 lasts until it is removed. */
  rounds: number;
  /** The save that avoids it. */
  save: Save | "";
  target: number;
  /** The attacker's attribute whose rating is the save's target, in place of `target`. */
  targetFrom: Attribute | "";
  /** The attribute whose check avoids it, where no save does. */
  check: Attribute | "";
  /** Whoever avoids it takes no damage either. */
  sparesDamage: boolean;
  /** What they take instead. This and `push` are amounts: see `combat/amounts.ts`. */
  damageIfAvoided: string;
  /** The save or the check halves the damage, and avoids nothing else. */
  halvesDamage: boolean;
  /** Per cent. */
  chance: number;
  /** The attribute in which the attacker must first win a challenge. */
  contest: Attribute | "";
  /** In feet. */
  push: string;
  /** Per cent. */
  speedLost: number;
  /** Dice that multiply `rounds`. */
  timesDice: string;
  /** Their highest roll is rolled again, and added. */
  rollsOn: boolean;
  /** The rounds that end before it calls for a check or does damage. */
  delay: number;
  /** The last repeats. */
  damageEachRound: string[];
  endsWithHold: boolean;
}

export const AREA_SHAPES = ["burst", "cone", "line"] as const;

/** What an attack falls on in place of one target. */
export interface AreaData {
  shape: (typeof AREA_SHAPES)[number] | "";
  /** A burst's radius, or the length of a cone or a line. */
  feet: number;
  /** The save that halves its damage. With none, a dodge does. */
  save: Save | "";
  /** What the save or the dodge must beat. */
  target: number;
}

export interface WeaponData extends GearData {
  kind: WeaponKind;
  /** The skills that can wield it. The best one counts. */
  proficiencies: Query[];
  initiative: number;
  attack: number;
  parry: number;
  damage: string;
  addsStrength: boolean;
  damageType: DamageKind;
  grip: Grip;
  hand: Hand;
  /** In feet. */
  rangeIncrement: number;
  /** The most feet, as an amount without dice, in place of a count of increments. */
  reach: string;
  /** What a launcher fires, and what ammunition is, such as `arrow`. */
  missile: string;
  reloadActions: number;
  isLoaded: boolean;
  /** A natural 20 on a parry with it breaks it. */
  breaksOnParry: boolean;
  isAgainstReflex: boolean;
  /** It is used on someone whom its wielder holds. */
  needsHold: boolean;
  /** Its damage goes straight to life points. */
  skipsHitPoints: boolean;
  area: AreaData;
  rider: Rider;
}

/** A row whose result is the name of another table is rolled on that one. */
export interface PercentileTable {
  name: string;
  rows: { from: number; to: number; result: string; isRollTwice: boolean }[];
}
