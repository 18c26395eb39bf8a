import { phrasesIn } from "../../../engine/core/text";
import { ELEMENTS } from "../../../engine/rules/parts/part";

export const RULESET_ID = "dark-fantasy";

export const gamePhrase = phrasesIn("DarkFantasy");

export const CATEGORIES = {
  social: ["appearance", "personality", "grace"],
  mental: ["knowledge", "wits", "willpower"],
  physical: ["agility", "stamina", "strength"],
  miscellaneous: ["awareness", "speed", "commonSense"],
} as const;

export const ATTRIBUTES = Object.values(CATEGORIES).flat();
export type Attribute = (typeof ATTRIBUTES)[number];

export const SAVES = [
  "mental",
  "paralysis",
  "shapeshift",
  "petrification",
  "poison",
  "fire",
  "cold",
  "crushing",
  "disease",
  "magic",
] as const;
export type Save = (typeof SAVES)[number];

/** A type that is also the name of a resistance. */
export const DAMAGE_TYPES = ["smashing", "hacking", "stabbing", "fire", "cold", "necromancy"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** The book's types, and the rest of those that parts know. */
export const DAMAGE_KINDS = [...new Set([...DAMAGE_TYPES, ...ELEMENTS])];
export type DamageKind = (typeof DAMAGE_KINDS)[number];

export const SKILL_TYPES = ["social", "technical", "mystic", "martial"] as const;
export type SkillType = (typeof SKILL_TYPES)[number];

export const VARIETIES = ["apprentice", "basic", "proficiency"] as const;
export type Variety = (typeof VARIETIES)[number];

/** The levels 1 to 3 of an apprentice skill. */
export const RANKS = ["apprentice", "journeyman", "master"] as const;

/** Encumbrance, from the lightest. */
export const LOADS = ["none", "light", "medium", "heavy", "veryHeavy", "heroic"] as const;
export type Load = (typeof LOADS)[number];

export const ARMOUR_KINDS = ["light", "medium", "heavy", "shield"] as const;
export type ArmourKind = (typeof ARMOUR_KINDS)[number];

export const GRIPS = [
  "oneHand",
  "oneHandExclusive",
  "handAndAHalf",
  "twoHands",
  "hafted",
  "pole",
  "loop",
  "special",
  "bow",
  "pistolGrip",
  "stock",
] as const;
export type Grip = (typeof GRIPS)[number];

/**
 * What a weapon is for. A natural one is part of the body, or a technique: it is always at hand, needs no skill,
 * and cannot be dropped. A launcher takes its dice and its damage type from its ammunition.
 */
export const WEAPON_KINDS = ["melee", "thrown", "launcher", "ammunition", "natural"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export const HANDS = ["main", "off", "both"] as const;
export type Hand = (typeof HANDS)[number];

/** The ways to fight with two weapons. The fourth, total defence, is a state. */
export const STYLES = ["attackAndDefend", "attackOnly", "defensiveAttack"] as const;
export type Style = (typeof STYLES)[number];

export const CONTACT_LEVELS = ["associate", "buddy", "companion"] as const;
export type ContactLevel = (typeof CONTACT_LEVELS)[number];

/** The rows and columns of the Comparative Appearance chart. */
export const KINS = ["dwarf", "elf", "ghoul", "hobgoblin", "human", "troll"] as const;
export type Kin = (typeof KINS)[number];

/** What is spent, and comes back with a new day. */
export const POOLS = [
  "freeRetests",
  "socialRetests",
  "saveRetests",
  // For its owner or an ally.
  "sharedRetests",
  "forcedRetests",
  // Forced ones that fail against the blessed.
  "infernalRetests",
  "sureSuccesses",
  "ipbs",
] as const;
export type Pool = (typeof POOLS)[number];

/** Those that can be set by hand. */
export const CONDITIONS = [
  "prone",
  "held",
  "stunned",
  "burning",
  "firstCombat",
  "witness",
  "unconscious",
  "coma",
  "dead",
] as const;

/** Those that a maneuver begins, and the mark of open wounds. */
export const POSTURES = [
  "defensive",
  "totalDefence",
  "setAgainstCharge",
  "goingBerserk",
  "berserk",
  "calming",
  "bleeding",
] as const;

export const STATES = [...CONDITIONS, ...POSTURES];
export type State = (typeof STATES)[number];
