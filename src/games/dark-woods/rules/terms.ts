import { phrasesIn } from "../../../engine/core/text";

export const RULESET_ID = "dark-woods";
/** As the book heads its pages. */
export const TITLE = "The Dark Woods";

export const STARTING_BUDGET = 100;
export const HIGHEST_RANK = 999;

export const DEFENSES = ["agility", "perception", "strength"] as const;
export type Defense = (typeof DEFENSES)[number];

export const ATTRIBUTES = [...DEFENSES, "coordination", "toughness", "power"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export type Range = "melee" | "ranged";

/** The Power ladder. Bonuses and penalties to Power are steps along it, never sums. */
export const RUNGS = ["none", "half", "normal", "extra", "double", "triple"] as const;
export type Rung = (typeof RUNGS)[number];

export const STATES = [
  "cover",
  "darkness",
  "dead",
  "defending",
  "disarmed",
  "distracted",
  "dying",
  "evading",
  "exposed",
  "grabbed",
  "healed",
  "healthy",
  "immobilized",
  "injured",
  "intimidated",
  "prone",
  "rushed",
  "stunned",
  "weightless",
] as const;
export type State = (typeof STATES)[number];

/** What a bonus can change. `defense` is all three defenses at once. */
export const STATS = [
  "coordination",
  "damage",
  "defense",
  ...DEFENSES,
  "meleeDefense",
  "rangedDefense",
  "darknessDefense",
  "brightLightDefense",
  "initiative",
  "focus",
] as const;
export type Stat = (typeof STATS)[number];

export const TERRAINS = ["climbing", "flying", "diving", "burrowing"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const ENVIRONMENTS = [
  "darkness",
  "brightLight",
  "concealment",
  "noConcealment",
  "jungle",
  "swamp",
  "water",
  "looseSoil",
  "scalable",
  "spacious",
  "noEscape",
  "hungryPredators",
] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

/** The kinds of damage that regeneration cannot mend. */
export const BURNING_TYPES = ["acid", "cold", "fire"] as const;

export const CATEGORIES = ["weapon", "spell", "gear", "magic", "innate", "basic"] as const;
export type Category = (typeof CATEGORIES)[number];

export { isOneOf } from "../../../engine/core/text";

export const gamePhrase = phrasesIn("DarkWoods");
