// What a new actor, row or item starts with. The data models and the packs take their first values from here.

import { recordOf } from "../../../engine/core/records";
import { noParts } from "../../../engine/rules/parts/part";
import { blankProfile } from "../../../engine/rules/profile";
import type { Boost, CourseData, EntryData, GearData, Grant, ItemAction, Requirement } from "./entries";
import {
  ARMOUR,
  BACKGROUND,
  CLASS,
  COMBO,
  FEATURE,
  GEAR,
  SKILL,
  SPECIES,
  STATUS,
  SUITE,
  TITLE,
  TRAIT,
  WEAPON,
  type DataOf,
  type FighterData,
  type ItemType,
  type TurnState,
} from "./shapes";
import { ATTRIBUTES, DAMAGE_TYPES, POOLS, SAVES } from "./terms";

export const AVERAGE_RATING = 10;
export const UNARMOURED = 5;

export function blankFighter(): FighterData {
  return {
    temperament: "",
    parts: [],
    profile: blankProfile(),
    attributes: recordOf(ATTRIBUTES, () => AVERAGE_RATING),
    hp: { value: 10, max: 10 },
    lp: { value: 7, max: 7 },
    shock: 0,
    wounds: 0,
    isTreated: false,
    burned: 0,
    fatigue: 0,
    rested: { hp: 0, lp: 0 },
    studying: { skill: "", hoursADay: 0, minutes: 0 },
    style: "attackAndDefend",
    typed: {
      armourClass: UNARMOURED,
      reflexClass: UNARMOURED,
      ...recordOf(
        ["damageReduction", "initiative", "dodge", "parry", "block", "freeParries", "freeBlocks"],
        () => 0,
      ),
      systemShock: 75,
      saves: recordOf(SAVES, () => 0),
      resistances: recordOf(DAMAGE_TYPES, () => 0),
    },
    kin: "",
    experience: 0,
    level: 1,
    attributePoints: recordOf(ATTRIBUTES, () => 0),
    savePoints: recordOf(SAVES, () => 0),
    ownSaves: [],
    earnedReputation: 0,
    spent: recordOf(POOLS, () => 0),
    contacts: [],
    coins: { gold: 0, silver: 0, copper: 0 },
    debt: 0,
    income: 0,
    load: "",
    ...recordOf(["concept", "languages", "faith", "disposition", "morals"], () => ""),
  };
}

export function blankTurn(): TurnState {
  return {
    ...recordOf(
      ["actions", "actionsSpent", "parries", "offParries", "blocks", "offAttacks", "interrupts"],
      () => 0,
    ),
    hasFreeDodge: false,
    evasion: null,
    actsLast: false,
    hasTicked: false,
    isWaiting: false,
    declared: "",
    usedUp: [],
  };
}

export function blankBoost(): Boost {
  return { stat: "attack", value: 0, dice: "", when: "", on: [], perLevelOf: "", from: 1, every: 0 };
}

export function blankGrant(): Grant {
  return {
    kind: "entry",
    of: [],
    count: "1",
    level: 1,
    isAll: false,
    isOptional: false,
    chance: 100,
    from: 1,
    every: 0,
  };
}

export function blankItemAction(): ItemAction {
  return {
    name: "",
    from: 1,
    isOnOthers: false,
    roll: "",
    target: 10,
    targetFrom: "",
    ...recordOf(["base", "perLevel", "pointsEach"], () => 0),
    doublesEachLevel: false,
    divisor: 1,
    hitPoints: 0,
    unit: "",
    save: "",
    saveFrom: "",
    check: "",
    state: "",
    effect: "",
    stats: [],
    picks: 0,
    outlastsFight: false,
  };
}

export function blankRequirement(): Requirement {
  return { anyOf: [], level: 1 };
}

function entry(): EntryData {
  return {
    level: 1,
    claimed: 0,
    tags: [],
    bonuses: [],
    grants: [],
    deeds: [],
    requires: [],
    excludes: [],
    replaces: [],
    variants: [],
    ...noParts(),
  };
}

function course(): CourseData {
  return { ...entry(), cost: 1, hours: 0, blockHours: 0, blocks: 0, isVirtual: false };
}

function gear(): GearData {
  return { ...entry(), equipped: true, quantity: 1, price: 0, encumbrance: "none" };
}

export const BLANK_ITEMS: { [Type in ItemType]: () => DataOf[Type] } = {
  [SPECIES]: () => ({
    ...entry(),
    kin: "human",
    dice: recordOf(ATTRIBUTES, () => "3d6"),
    averages: recordOf(ATTRIBUTES, () => AVERAGE_RATING),
  }),
  [CLASS]: course,
  [BACKGROUND]: entry,
  [TRAIT]: () => ({ ...entry(), attribute: "" }),
  [FEATURE]: entry,
  [SKILL]: () => ({
    ...entry(),
    type: "technical",
    variety: "proficiency",
    attribute: "",
    hours: 200,
    costsDouble: "",
    isDoubleDifficulty: false,
    speciality: "",
    isOn: false,
    blockHours: 0,
    blocks: 0,
  }),
  [SUITE]: course,
  [COMBO]: entry,
  [STATUS]: () => ({ ...entry(), worth: 1, lent: 0, lender: "" }),
  [TITLE]: entry,
  [WEAPON]: () => ({
    ...gear(),
    kind: "melee",
    proficiencies: [],
    ...recordOf(["initiative", "attack", "parry", "rangeIncrement", "reloadActions"], () => 0),
    damage: "1d6",
    addsStrength: true,
    damageType: "smashing",
    grip: "oneHand",
    hand: "main",
    reach: "",
    missile: "",
    isLoaded: true,
    ...recordOf(["breaksOnParry", "isAgainstReflex", "needsHold", "skipsHitPoints"], () => false),
    area: { shape: "", feet: 15, save: "", target: 10 },
    rider: {
      state: "",
      bonuses: [],
      rounds: 0,
      save: "",
      target: 10,
      targetFrom: "",
      check: "",
      ...recordOf(["sparesDamage", "halvesDamage"], () => false),
      damageIfAvoided: "",
      chance: 100,
      contest: "",
      push: "",
      speedLost: 0,
      timesDice: "",
      rollsOn: false,
      delay: 0,
      damageEachRound: [],
      endsWithHold: false,
    },
  }),
  [ARMOUR]: () => ({
    ...gear(),
    kind: "light",
    armourClass: 0,
    base: 0,
    block: 0,
    skillPenalty: 0,
    weight: 0,
    canBeSacrificed: false,
  }),
  [GEAR]: gear,
};
