// What a new creature, row or Power starts with. The data models take their first values from here.

import { recordOf } from "../../../engine/core/records";
import { noParts } from "../../../engine/rules/parts/part";
import { blankProfile } from "../../../engine/rules/profile";
import type { FighterData, PowerData, TurnState } from "./shapes";
import { HAZARDS, SKILLS, SPEEDS, TERRAIN_ABILITIES, VISIONS } from "./terms";

export const STARTING_MORALE = 7;
export const MORALE_RANGE = { min: -7, max: 14 };

export function blankFighter(): FighterData {
  return {
    temperament: "",
    parts: [],
    profile: blankProfile(),
    className: "",
    level: 1,
    experience: 0,
    coins: 0,
    attributes: { strength: 0, dexterity: 0, constitution: 0, wisdom: 0, primary: 0 },
    constitutionScore: 10,
    ...recordOf(
      ["accuracy", "power", "dodge", "toughness", "resolve", "protection", "protectionPenalty"],
      () => 0,
    ),
    hp: { value: 20, max: 20 },
    morale: STARTING_MORALE,
    ...recordOf(
      ["resistance", "absorption", "reflection", "retaliationScore", "knockbackResistance"],
      () => 0,
    ),
    sizeRating: 7,
    space: 1,
    reach: 1,
    speeds: { ...recordOf(SPEEDS, () => 0), land: 6 },
    vision: { ...recordOf(VISIONS, () => false), normal: true },
    terrainAbilities: recordOf(TERRAIN_ABILITIES, () => false),
    capacity: 0,
    load: 0,
    skills: recordOf(SKILLS, () => ({ total: 0, rank: 0 })),
    isRallied: false,
    isStabilized: false,
    retaliation: 0,
    mends: 0,
    lastFullRest: null,
    sustaining: "",
    hazards: recordOf(HAZARDS, () => ({ checks: 0, failures: 0, period: 0, dueIn: 0 })),
    fall: { form: "fast", height: 0, speed: 0, fallen: 0 },
  };
}

export function blankTurn(): TurnState {
  return {
    role: "",
    morale: STARTING_MORALE,
    notes: "",
    hasActed: false,
    tieBreaker: null,
    spent: [],
    acas: 0,
    owesSecondary: false,
    thisRound: [],
    thisTurn: [],
    defeated: 0,
    isSlack: false,
    guarding: "",
    task: "",
    taskRounds: 0,
    squares: 0,
    safeSquares: 0,
    dragging: "",
    dragSquares: 0,
    mudRounds: 0,
    isInGlare: false,
    openings: [],
  };
}

export function blankWeapon(): PowerData {
  return {
    cost: "primary",
    isReaction: false,
    level: 1,
    range: "melee",
    distance: 0,
    area: "",
    size: 0,
    secondSize: 0,
    zoneRounds: 0,
    defense: "choice",
    attackBonus: 0,
    damage: "1d6",
    damageType: "",
    healing: "",
    isGranted: false,
    effects: [],
    grants: [],
    grantRounds: 1,
    keywords: [],
    needsFocus: false,
    material: "iron",
    isProficient: true,
    uses: null,
    usesSpent: 0,
    quantity: 1,
    equipped: true,
    bonuses: [],
    ...noParts(),
  };
}

export function blankPower(): PowerData {
  return {
    ...blankWeapon(),
    range: "ranged",
    distance: 6,
    defense: "dodge",
    damage: "",
    material: "",
    uses: 1,
  };
}
