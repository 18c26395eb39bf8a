import type { EffectItem } from "../../../banes-and-boons/rules/shapes";
import type { Entry } from "../../../engine/core/entry";
import type { Creature, Snapshot as EngineSnapshot } from "../../../engine/core/snapshot";
import type { ActionContext as EngineContext } from "../../../engine/rules/action-context";
import type { Part } from "../../../engine/rules/parts/part";
import type { Profile } from "../../../engine/rules/profile";
import type { Temperament } from "../../../engine/rules/temperaments";
import type {
  ArmourData,
  CourseData,
  EntryData,
  GearData,
  SkillData,
  SpeciesData,
  StatusData,
  TraitData,
  WeaponData,
} from "./entries";
import type { Attribute, ContactLevel, DamageType, Kin, Load, Pool, Save, Style } from "./terms";

export const CHARACTER = "darkFantasyCharacter";
export const CREATURE = "darkFantasyCreature";
export const PARTY = "darkFantasyParty";
export const ENCOUNTER = "darkFantasyEncounter";

export const SPECIES = "darkFantasySpecies";
export const CLASS = "darkFantasyClass";
export const BACKGROUND = "darkFantasyBackground";
export const TRAIT = "darkFantasyTrait";
/** An orientation, a focus, a Troll's size or feature, or a branch of a class. */
export const FEATURE = "darkFantasyFeature";
export const SKILL = "darkFantasySkill";
export const SUITE = "darkFantasySuite";
export const COMBO = "darkFantasyCombo";
export const STATUS = "darkFantasyStatus";
export const TITLE = "darkFantasyTitle";
export const WEAPON = "darkFantasyWeapon";
export const ARMOUR = "darkFantasyArmour";
export const GEAR = "darkFantasyGear";

export interface DataOf {
  [SPECIES]: SpeciesData;
  [CLASS]: CourseData;
  [BACKGROUND]: EntryData;
  [TRAIT]: TraitData;
  [FEATURE]: EntryData;
  [SKILL]: SkillData;
  [SUITE]: CourseData;
  [COMBO]: EntryData;
  [STATUS]: StatusData;
  [TITLE]: EntryData;
  [WEAPON]: WeaponData;
  [ARMOUR]: ArmourData;
  [GEAR]: GearData;
}

export type ItemType = keyof DataOf;
export type ItemOf<Type extends ItemType> = Type extends unknown
  ? Entry<DataOf[Type]> & { type: Type }
  : never;
export type OwnItem = ItemOf<ItemType>;
export type Skill = ItemOf<typeof SKILL>;
export type Weapon = ItemOf<typeof WEAPON>;

export interface Contact {
  name: string;
  level: ContactLevel;
}

/** A creature's figures, which take the place of the attribute tables. */
export interface Typed {
  armourClass: number;
  reflexClass: number;
  damageReduction: number;
  initiative: number;
  dodge: number;
  parry: number;
  block: number;
  freeParries: number;
  freeBlocks: number;
  systemShock: number;
  saves: Record<Save, number>;
  resistances: Record<DamageType, number>;
}

/** Characters and creatures are stored alike. Each sheet shows the part that is its own. */
export interface FighterData {
  temperament: Temperament | "";
  parts: Part[];
  profile: Profile;
  /** As rolled. */
  attributes: Record<Attribute, number>;
  /** A character's maximums follow from the rest, and are stored for its token's bars. */
  hp: { value: number; max: number };
  lp: { value: number; max: number };
  /** The damage taken since the last initiative roll. */
  shock: number;
  wounds: number;
  /** Nothing more is lost for being below 0 life points. */
  isTreated: boolean;
  /** The damage of the fire that it has been in without a break. */
  burned: number;
  fatigue: number;
  /** The minutes of healing that count towards the next point of each. */
  rested: { hp: number; lp: number };
  /** The subject that it studies as time passes, by its id, and the minutes towards the next block. */
  studying: { skill: string; hoursADay: number; minutes: number };
  style: Style;
  typed: Typed;
  /** What it looks like, if it has no species. */
  kin: Kin | "";

  experience: number;
  level: number;
  /** Where the points from character levels went. */
  attributePoints: Record<Attribute, number>;
  savePoints: Record<Save, number>;
  ownSaves: { name: string; value: number }[];
  /** Beyond what Appearance, levels and entries give. */
  earnedReputation: number;
  spent: Record<Pool, number>;
  contacts: Contact[];
  coins: { gold: number; silver: number; copper: number };
  /** In silver; income is by the month. */
  debt: number;
  income: number;
  /** The GM's ruling, in place of what is carried. */
  load: Load | "";
  concept: string;
  languages: string;
  faith: string;
  disposition: string;
  morals: string;
}

/** What a combatant has had, and has used, this round. */
export interface TurnState {
  actions: number;
  actionsSpent: number;
  parries: number;
  offParries: number;
  blocks: number;
  /** The attacks with a second weapon that the first has earned, and that are yet to be made. */
  offAttacks: number;
  /** The second dodge of an action, in total defence. */
  hasFreeDodge: boolean;
  /** The one dodge that meets every attack. */
  evasion: number | null;
  actsLast: boolean;
  /** Its Banes and Boons have harmed and healed it. */
  hasTicked: boolean;
  /** It has let its turn pass, and may take that action at any moment. */
  isWaiting: boolean;
  /** What it has said that its next action will be. */
  declared: string;
  /** Used in this fight. */
  interrupts: number;
  /** The bonuses that are gone for this fight. */
  usedUp: string[];
}

export interface HouseRules {
  /** How far a point of Speed moves a creature in a round. */
  feetAPoint?: number;
}

export interface DarkFantasy {
  actor: FighterData;
  item: OwnItem | EffectItem;
  combatant: { darkFantasy: TurnState };
  /** `action` counts the actions that the active creature had spent when its turn began. */
  encounter: { darkFantasy: { action: number } };
  party: object;
  scene: object;
  options: HouseRules;
}

export type Fighter = Creature<DarkFantasy>;
export type ActionContext = EngineContext<DarkFantasy>;
export type Snapshot = EngineSnapshot<DarkFantasy>;
