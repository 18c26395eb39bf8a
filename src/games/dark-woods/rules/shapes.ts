import type { EffectItem as BaneOrBoonItem } from "../../../banes-and-boons/rules/shapes";
import type { Entry } from "../../../engine/core/entry";
import type { Bonus } from "../../../engine/core/modifiers";
import type { Creature, Ending, Snapshot as EngineSnapshot } from "../../../engine/core/snapshot";
import type { ActionContext as EngineContext } from "../../../engine/rules/action-context";
import type { Element, ItemParts, Part } from "../../../engine/rules/parts/part";
import type { Profile } from "../../../engine/rules/profile";
import type { PartyData } from "./party/shapes";
import type { Category, Environment, Range, Stat, State, Terrain } from "./terms";

export const CHARACTER = "darkWoodsCharacter";
export const CREATURE = "darkWoodsCreature";
export const PARTY = "darkWoodsParty";
export const ENCOUNTER = "darkWoodsEncounter";
export const ABILITY = "darkWoodsAbility";
export const ARMOR = "darkWoodsArmor";
export const EFFECT = "darkWoodsEffect";
export const TEMPLATE = "darkWoodsTemplate";
export const FORM = "darkWoodsForm";
export const ENVIRONMENT = "darkWoodsEnvironment";

export interface Attributes {
  agility: number;
  perception: number;
  strength: number;
  coordination: number;
  /** Without armor. */
  toughness: number;
  power: string;
}

/** `max` is the Toughness at the time that `value` was written. */
export interface HitPoints {
  value: number;
  max: number;
}

export interface Companion {
  uuid: string;
  isFighting: boolean;
}

export interface FighterData {
  /** Those of its natural form. */
  attributes: Attributes;
  /** Those of whichever form it is in. */
  hp: HitPoints;
  /** The key of the form that it has taken, or blank. */
  form: string;
  /** Those of its natural form, kept while it is in another. */
  naturalHp: HitPoints;
  actionPoints: number;
  budget: number;
  /** Its Character Point Value when Action Points were last paid for it. Null until it is built. */
  paidValue: number | null;
  companions: Companion[];
  /** Acid, cold and fire damage taken since the last rest. */
  burns: number;
  /** The seconds that its torch or lantern has burned. */
  litFor: number;
  coins: number;
  isDarkMagic: boolean;
  parts: Part[];
  profile: Profile;
}

/** Rules that the book gives in an ability's description, where its keywords are silent. */
export const QUIRKS = [
  "enchantment",
  "worksAnywhere",
  "mendsBurns",
  "limitedByToughness",
  "alwaysProne",
  "aidsHealing",
] as const;
export type Quirk = (typeof QUIRKS)[number];

export interface AbilityData extends ItemParts {
  keywords: string;
  rank: number | null;
  /** By each one of a stack. */
  usesSpent: number;
  quantity: number;
  category: Category;
  equipped: boolean;
  /** What `environmental` means for this ability; blank to infer it from the keywords. */
  terrain: Terrain | "";
  damageType: Element | "";
  quirks: Record<Quirk, boolean>;
  /** The names of the creatures that it can call up, parted by semicolons. */
  summons: string;
  /** Dice that its description calls for. With `summons`, they pick the creature. */
  roll: string;
  /** The key of the form that it belongs to, or blank. */
  form: string;
  bonuses: Bonus<Stat>[];
}

export interface ArmorData extends ItemParts {
  toughness: number;
  quantity: number;
  equipped: boolean;
  /** Made to be worn with another piece, as a helmet is. */
  combines: boolean;
  /** Found, and never simply bought. */
  isMagic: boolean;
  bonuses: Bonus<Stat>[];
}

export interface EffectItemData {
  state: State | "";
  until: Ending;
  turns: number;
  bonuses: Bonus<Stat>[];
}

/** Each entry of a list is an item's name with an optional rank, or a whole ability line. */
export interface TemplateData {
  attributes: Attributes;
  starting: string[];
  equipment: string[];
  optional: string[];
}

export interface FormData {
  /** Ties the form's abilities to it. */
  key: string;
  attributes: Attributes;
  hp: HitPoints;
  /** Action Points have been spent on it in this adventure. */
  isPaid: boolean;
  isEstimated?: boolean;
}

export type Ability = Entry<AbilityData> & { type: typeof ABILITY };
export type Armor = Entry<ArmorData> & { type: typeof ARMOR };
export type EffectItem = Entry<EffectItemData> & { type: typeof EFFECT };
export type Template = Entry<TemplateData> & { type: typeof TEMPLATE };
export type Form = Entry<FormData> & { type: typeof FORM };
export type EnvironmentItem = Entry<{ environment: Environment }> & { type: typeof ENVIRONMENT };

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

/** What an encounter stores about one fighter. */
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
  /** The GM's order of the seats. Seats left out follow in the encounter's own order. */
  seatOrder: string[];
  firstSeat: string;
  seat: string;
  environment: Environment[];
  hasNoMap: boolean;
}

export interface OptionalRules {
  d6Checks: boolean;
  nonrandomDamage: boolean;
  criticalDamage: boolean;
  /** A fallen creature that can do nothing lets its turn pass without a click. */
  skipFallen: boolean;
}

export interface DarkWoods {
  actor: FighterData;
  item: Ability | Armor | EffectItem | Template | Form | EnvironmentItem | BaneOrBoonItem;
  combatant: { darkWoods: TurnState };
  encounter: { darkWoods: EncounterState };
  party: PartyData;
  scene: { environment: Environment[] };
  options: OptionalRules;
}

export type DarkWoodsItem = DarkWoods["item"];
export type Fighter = Creature<DarkWoods>;
export type ActionContext = EngineContext<DarkWoods>;
export type Snapshot = EngineSnapshot<DarkWoods>;
