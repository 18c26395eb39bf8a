import type { Entry } from "../../engine/core/entry";
import type { EffectData } from "../../engine/core/snapshot";
import { phrasesIn } from "../../engine/core/text";
import type { Part } from "../../engine/rules/parts/part";

/** The type of both the item that describes one and the effect that counts its Rounds. */
export const BANE_OR_BOON = "baneOrBoon";
export const BANES_AND_BOONS = "banes-and-boons";

export const KINDS = ["bane", "boon"] as const;
export type Kind = (typeof KINDS)[number];

export const TRACKS = ["defenses", "dodge", "resolve", "toughness", "d20", "movement", "mitigation"] as const;
export type Track = (typeof TRACKS)[number];

/** The figures of its Source that a counter stores. */
export const FIGURES = ["power", "level", "primary", "wrestleRank"] as const;
export type Figure = (typeof FIGURES)[number];
export type Figures = Record<Figure, number>;

/** Each of these is a number of extra d20: positive to keep the best, and negative the worst. */
const DICE_STATS = ["attackDice", "strayAttackDice", "attackedDice", "defenseDice", "focusDice"] as const;

/** What gear can change too. */
export const STANDING_STATS = [
  "attack",
  "damage",
  "defense",
  "dodge",
  "resolve",
  "toughness",
  "d20",
  "focus",
  "opposedPower",
  "perception",
  "initiative",
  "speed",
  "protection",
  "resistance",
  "absorption",
  "reflection",
  "healing",
  "attackedAdjacent",
  "secondaries",
  "acas",
  ...DICE_STATS,
] as const;

export const STATS = [
  ...STANDING_STATS,
  "turnDamage",
  "turnHealing",
  "moraleOnGain",
  "turnMorale",
  "moraleCeiling",
] as const;
export type Stat = (typeof STATS)[number];

/** What an effect does besides changing numbers. The language file says what each means. */
export const TRAITS = [
  "halfSpeed",
  "doubleSpeed",
  "noSpeed",
  "noSprint",
  "stumbles",
  "evasive",
  "forcedAway",
  "forcedNear",
  "noActions",
  "oneAction",
  "noAcas",
  "personalPowersOnly",
  "sealed",
  "focusForPowers",
  "focusEachTurn",
  "noOwnTurnFocus",
  "defendsWith1",
  "defendsWith20",
  "rerollsDefense",
  "shielded",
  "untouchable",
  "coveredFromRange",
  "sightless",
  "unseen",
  "endsOnAttack",
  "endsOnDamage",
  "halfMitigation",
  "noMitigation",
  "bleeds",
  "drowns",
  "noMoraleGain",
  "noMoraleLoss",
  "flees",
  "mustAttack",
  "attacksNearest",
  "turncoat",
] as const;
export type Trait = (typeof TRAITS)[number];

/** A modifier that is `value`, or `value` times a figure of the Source or the bearer's own POWER. */
export interface ScaledBonus {
  stat: Stat;
  value: number;
  per: Figure | "ownPower" | "";
}

export interface Definition {
  /** Two effects with one key are the same effect, and stack. */
  key: string;
  kind: Kind;
  /** Blank for Special. */
  track: Track | "";
  /** Ties together the tiers of a Special effect, as a track does the others'. */
  family: string;
  opposite: string;
  implies: string[];
  /** Null where the rules list none. */
  baseModifier: number | null;
  bonuses: ScaledBonus[];
  traits: Trait[];
}

export type EffectItem = Entry<Definition & { description?: string }> & { type: typeof BANE_OR_BOON };

/** An effect's definition and how it is shown. A catalog effect may leave its name and description blank. */
export interface Described {
  definition: Definition;
  name: string;
  img?: string;
  description: string;
}

export interface CounterData extends EffectData {
  /** Stored whole, so that deleting the item takes nothing from whoever bears it. The rules never edit it. */
  definition: Definition;
  description: string;
  /** Null for no set duration. */
  rounds: number | null;
  /** The Round in which it landed, which does not count, is still running. */
  isFresh: boolean;
  /** New Rounds since it landed. */
  age: number;
  /** How far it has built up, as Bleeding does. */
  stage: number;
  figures: Figures;
  /** The Power Rating that checks against it must meet, if that is known. */
  rating: number | null;
  /** Damage or healing for the start of each of its bearer's turns. With any, `rounds` counts those turns. */
  parts: Part[];
}

export type Counter = Entry<CounterData>;

/** What changes in a counter every Round. */
export const VOLATILE_COUNTER_FIELDS = ["system.rounds", "system.isFresh", "system.age"] as const;

export const banesPhrase = phrasesIn("BanesAndBoons");
