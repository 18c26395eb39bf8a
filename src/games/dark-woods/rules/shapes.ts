import type { Bonus } from "../../../engine/modifiers";
import type { Play } from "../../../engine/play";
import type { Creature, Ending, Entry, Snapshot } from "../../../engine/snapshot";
import type { Category, DamageType, Environment, Range, Stat, State, Terrain } from "./terms";

export const CHARACTER = "darkWoodsCharacter";
export const CREATURE = "darkWoodsCreature";
export const ABILITY = "darkWoodsAbility";
export const ARMOR = "darkWoodsArmor";
export const EFFECT = "darkWoodsEffect";

export interface Attributes {
  agility: number;
  perception: number;
  strength: number;
  coordination: number;
  /** Without armor. */
  toughness: number;
  power: string;
}

export interface FighterData {
  attributes: Attributes;
  /** `max` is the Toughness at the time that `value` was written. */
  hp: { value: number; max: number };
  actionPoints: number;
  /** Acid, cold and fire damage taken since the last rest. */
  burns: number;
  isDarkMagic: boolean;
}

/** Rules that the book gives in an ability's description, where its keywords are silent. */
export const QUIRKS = [
  "enchantment",
  "worksAnywhere",
  "mendsBurns",
  "limitedByToughness",
  "alwaysProne",
] as const;
export type Quirk = (typeof QUIRKS)[number];

export interface AbilityData {
  keywords: string;
  rank: number | null;
  usesSpent: number;
  category: Category;
  equipped: boolean;
  /** What `environmental` means for this ability; blank to infer it from the keywords. */
  terrain: Terrain | "";
  damageType: DamageType | "";
  quirks: Record<Quirk, boolean>;
  bonuses: Bonus<Stat>[];
}

export interface ArmorData {
  toughness: number;
  equipped: boolean;
  bonuses: Bonus<Stat>[];
}

export interface EffectItemData {
  state: State | "";
  until: Ending;
  turns: number;
  bonuses: Bonus<Stat>[];
}

export type Ability = Entry<AbilityData> & { type: typeof ABILITY };
export type Armor = Entry<ArmorData> & { type: typeof ARMOR };
export type EffectItem = Entry<EffectItemData> & { type: typeof EFFECT };

export const DYING_RESULTS = ["dead", "down", "slow", "normal"] as const;
export type DyingResult = (typeof DYING_RESULTS)[number];

export const PACES = ["normal", "slow", "sprint"] as const;

export interface AttackMade {
  target: string;
  range: Range;
  hit: boolean;
  /** Counting the counterattacks ties them to this attack, so that its Undo takes them too. */
  answers: number;
}

/** What an encounter remembers about one fighter. */
export interface TurnState {
  /** Has had a turn since its seat last came round. */
  hasActed: boolean;
  hasStandardAction: boolean;
  hasFreeAction: boolean;
  hasReaction: boolean;
  pace: (typeof PACES)[number];
  dyingResult: DyingResult | "";
  /** The ability whose second attack is ready, or blank. */
  readied: string;
  /** The creature on whose behalf it may counterattack, or blank. */
  guarding: string;
  /** Has made a ranged attack since its turn began. */
  keepsDistance: boolean;
  hasEscaped: boolean;
  /** Abilities marked `1 use/turn` that it has used, and a mark if it has risen from 0 Hit Points. */
  usedThisTurn: string[];
  /** This turn's attacks, for reactions to answer. */
  attacks: AttackMade[];
}

export interface EncounterState {
  /** The GM's order of the seats. Seats left out follow in the table's order. */
  seatOrder: string[];
  firstSeat: string;
  seat: string;
  environment: Environment[];
  hasNoMap: boolean;
}

export interface TableOptions {
  d6Checks: boolean;
  nonrandomDamage: boolean;
  criticalDamage: boolean;
  /** A fallen creature that can do nothing lets its turn pass without a click. */
  skipFallen: boolean;
}

export interface DarkWoods {
  actor: FighterData;
  item: Ability | Armor | EffectItem;
  combatant: { darkWoods: TurnState };
  encounter: { darkWoods: EncounterState };
  options: TableOptions;
}

export type Fighter = Creature<DarkWoods>;
export type Fight = Play<DarkWoods>;
export type Table = Snapshot<DarkWoods>;
