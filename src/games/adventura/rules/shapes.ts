import type { Described, EffectItem, ScaledBonus } from "../../../banes-and-boons/rules/shapes";
import type { Entry } from "../../../engine/core/entry";
import type { Configurable, IntentOf } from "../../../engine/core/intents";
import type { Bonus } from "../../../engine/core/modifiers";
import type { Creature, Snapshot as EngineSnapshot } from "../../../engine/core/snapshot";
import type { ActionContext as EngineContext } from "../../../engine/rules/action-context";
import type { Element, ItemParts, Part } from "../../../engine/rules/parts/part";
import type { Profile } from "../../../engine/rules/profile";
import type { Temperament } from "../../../engine/rules/temperaments";
import type { Light } from "./attacks/cover";
import type {
  AREAS,
  Attribute,
  Cost,
  Defense,
  FallForm,
  Hazard,
  Keyword,
  Material,
  RANGES,
  Role,
  Skill,
  Speed,
  TerrainAbility,
  Vision,
} from "./terms";
import type { SKIES, WINDS } from "./world/weather";

export const HERO = "adventuraHero";
export const NPC = "adventuraNpc";
export const COMPANION = "adventuraCompanion";
export const PARTY = "adventuraParty";
export const ENCOUNTER = "adventuraEncounter";
export const WEAPON = "adventuraWeapon";
export const POWER = "adventuraPower";
export const GEAR = "adventuraGear";
export const ACTION = "adventuraAction";

export interface FighterData {
  temperament: Temperament | "";
  parts: Part[];
  profile: Profile;
  className: string;
  level: number;
  /** These two are our own additions. Nothing follows from either. */
  experience: number;
  coins: number;
  /** Modifiers, with that of the Primary Attribute. */
  attributes: Record<Attribute | "primary", number>;
  constitutionScore: number;
  accuracy: number;
  power: number;
  dodge: number;
  /** With Protection. */
  toughness: number;
  resolve: number;
  protection: number;
  protectionPenalty: number;
  /** Health, under the name that token bars use in every game. It can fall below 0. */
  hp: { value: number; max: number };
  /** Null for a creature that has none. */
  morale: number | null;
  /** Beside that from CON. */
  resistance: number;
  absorption: number;
  reflection: number;
  retaliationScore: number;
  knockbackResistance: number;
  sizeRating: number;
  space: number;
  reach: number;
  speeds: Record<Speed, number>;
  vision: Record<Vision, boolean>;
  terrainAbilities: Record<TerrainAbility, boolean>;
  capacity: number;
  load: number;
  skills: Record<Skill, { total: number; rank: number }>;

  /** Awake at 0 Health or less. */
  isRallied: boolean;
  isStabilized: boolean;
  /** Damage stored for Retaliation, before it is halved. */
  retaliation: number;
  /** Since the last Full Rest. */
  mends: number;
  /** The world time at which its last Full Rest began. */
  lastFullRest: number | null;
  /** The Power that it is keeping its Focus on, or blank. */
  sustaining: string;
  /** `period` is the seconds between checks while the clock runs a hazard, and 0 otherwise. */
  hazards: Record<Hazard, { checks: number; failures: number; period: number; dueIn: number }>;
  /** `height` is the squares still to fall, and 0 on the ground. */
  fall: { form: FallForm; height: number; speed: number; fallen: number };
}

/** A Bane or a Boon that a weapon or a Power gives. */
export interface Inflicted {
  key: string;
  /** Null for no set duration. For Knockback and Pull, the squares. */
  rounds: number | null;
  on: "target" | "user";
  /** The GM's figure, where the rules list none. */
  baseModifier: number | null;
}

/** A weapon makes Basic Attacks with Accuracy, and a Power uses POWER. They differ in nothing else. */
export interface PowerData extends ItemParts {
  cost: Cost;
  isReaction: boolean;
  level: number;
  range: (typeof RANGES)[number];
  /** The listed range in squares. */
  distance: number;
  area: (typeof AREAS)[number] | "";
  size: number;
  /** A Line's diagonal length, or a Slab's height. */
  secondSize: number;
  /** Above 0 for a Zone. */
  zoneRounds: number;
  /** Blank for no Attack Roll. With `choice`, the defender picks Dodge or Toughness. */
  defense: Defense | "choice" | "";
  attackBonus: number;
  damage: string;
  /** Our own addition. It matters only to a creature that resists it, or is immune or weak to it. */
  damageType: Element | "";
  healing: string;
  /** Several uses of it in one period add up, by halves. */
  isGranted: boolean;
  effects: Inflicted[];
  /** Unnamed bonuses for its targets. */
  grants: ScaledBonus[];
  grantRounds: number | null;
  keywords: Keyword[];
  /** Its effects end if its user loses Focus. */
  needsFocus: boolean;
  /** Blank for a natural weapon. */
  material: Material | "";
  isProficient: boolean;
  /** Between Full Rests. Null for any number. */
  uses: number | null;
  /** By each one of a stack. */
  usesSpent: number;
  quantity: number;
  equipped: boolean;
  /** For whoever has it equipped. */
  bonuses: Bonus[];
}

export interface GearData extends ItemParts {
  equipped: boolean;
  quantity: number;
  bonuses: Bonus[];
}

export type Power = Entry<PowerData> & { type: typeof WEAPON | typeof POWER };
export type Gear = Entry<GearData> & { type: typeof GEAR };
export type ActionItem = Entry<{ action: string }> & { type: typeof ACTION };

/** Where a creature stood when it allowed an Advantage Caused Attack, and in which turn. */
export interface Opening {
  target: string;
  turn: number;
  x: number;
  y: number;
}

/** What the GM has said of a scene. */
export interface Surroundings {
  sky: keyof typeof SKIES;
  wind: keyof typeof WINDS;
  light: Light | "regular";
}

/** What an encounter stores about one combatant. */
export interface TurnState {
  /** Blank to follow the actor's type. */
  role: Role | "";
  /** A quick row's own. An actor keeps its Morale itself. */
  morale: number | null;
  notes: string;
  hasActed: boolean;
  /** The Initiative modifier as it was when rolled, which breaks ties. */
  tieBreaker: number | null;
  /** The actions that its present turn, or else its next, has been charged. */
  spent: Cost[];
  /** Since its last turn began. */
  acas: number;
  /** This turn pays for an ACA. */
  owesSecondary: boolean;
  /** Marks for what is limited to once or a few times a Round, such as a reaction or a Zone's touch. */
  thisRound: string[];
  /** Marks for what it has done this turn that later actions depend on. */
  thisTurn: string[];
  defeated: number;
  /** It is in a wrestle, and spent its last turn on something else. */
  isSlack: boolean;
  /** The ally that it will Body Block for, or the mount that it rides defensively. */
  guarding: string;
  /** The action that it has kept up over several Rounds, and for how many. */
  task: string;
  taskRounds: number;
  /** The squares that this turn's actions have paid for, and how many of them allow no ACA. */
  squares: number;
  safeSquares: number;
  /** The captive that it has won the right to drag this turn, and up to which square of its movement. */
  dragging: string;
  dragSquares: number;
  /** The Rounds in a row that it has moved in mud. */
  mudRounds: number;
  /** It has already been exposed to the scene's Bright light. */
  isInGlare: boolean;
  openings: Opening[];
}

export interface OptionalRules {
  enemyMorale: boolean;
  fallingDie: number;
  /** The world's own Banes and Boons by key, for the weapons and Powers that name them. */
  ownEffects: Record<string, Described>;
}

export interface Adventura {
  actor: FighterData;
  item: Power | Gear | ActionItem | EffectItem;
  combatant: { adventura: TurnState };
  encounter: object;
  party: object;
  scene: Partial<Surroundings>;
  options: OptionalRules;
}

export type AdventuraItem = Adventura["item"];
export type Fighter = Creature<Adventura>;
export type ActionContext = EngineContext<Adventura>;
export type Snapshot = EngineSnapshot<Adventura>;

/** What a person chose in the dialog. */
export type Options = Pick<Configurable, "choices" | "bonus"> & Pick<IntentOf<"use">, "extraDamage" | "aim">;
