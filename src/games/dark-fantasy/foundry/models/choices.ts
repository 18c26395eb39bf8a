// The fields that take one of a few terms, by path, for the data models and the forms alike.

import { AREA_SHAPES, GRANT_KINDS, ITEM_ACTION_ROLLS, ITEM_ACTION_UNITS } from "../../rules/entries";
import { ARMOUR, SKILL, WEAPON } from "../../rules/shapes";
import { STATS } from "../../rules/stats";
import {
  ARMOUR_KINDS,
  ATTRIBUTES,
  CONDITIONS,
  CONTACT_LEVELS,
  DAMAGE_KINDS,
  GRIPS,
  HANDS,
  KINS,
  LOADS,
  SAVES,
  SKILL_TYPES,
  STYLES,
  VARIETIES,
  WEAPON_KINDS,
} from "../../rules/terms";

export interface Terms {
  /** Where the language file names them. */
  group: string;
  terms: readonly string[];
  canBeBlank?: boolean;
}

export type TermsByPath = Record<string, Terms | undefined>;

const ANY_ATTRIBUTE = { group: "Stat", terms: ATTRIBUTES, canBeBlank: true };
const ANY_SAVE = { group: "Save", terms: SAVES, canBeBlank: true };
const ANY_CONDITION = { group: "State", terms: CONDITIONS, canBeBlank: true };
const ANY_STAT = { group: "Stat", terms: STATS };

export const ACTOR_TERMS: TermsByPath = {
  style: { group: "Style", terms: STYLES },
  load: { group: "Load", terms: LOADS, canBeBlank: true },
  kin: { group: "Kin", terms: KINS, canBeBlank: true },
  "contacts.level": { group: "Contact", terms: CONTACT_LEVELS },
};

const ITEM_TERMS: TermsByPath = {
  "bonuses.stat": ANY_STAT,
  "grants.kind": { group: "GrantKind", terms: GRANT_KINDS },
  "deeds.roll": { group: "DeedRoll", terms: ITEM_ACTION_ROLLS, canBeBlank: true },
  "deeds.unit": { group: "DeedUnit", terms: ITEM_ACTION_UNITS, canBeBlank: true },
  "deeds.save": ANY_SAVE,
  "deeds.targetFrom": ANY_ATTRIBUTE,
  "deeds.saveFrom": ANY_ATTRIBUTE,
  "deeds.check": ANY_ATTRIBUTE,
  "deeds.state": ANY_CONDITION,
  attribute: ANY_ATTRIBUTE,
  kin: { group: "Kin", terms: KINS },
  encumbrance: { group: "Load", terms: LOADS },
};

const TERMS_OF_TYPE: Record<string, TermsByPath> = {
  [SKILL]: {
    type: { group: "SkillType", terms: SKILL_TYPES },
    variety: { group: "Variety", terms: VARIETIES },
    costsDouble: { group: "CostsDouble", terms: ["first", "every"], canBeBlank: true },
  },
  [ARMOUR]: { kind: { group: "ArmourKind", terms: ARMOUR_KINDS } },
  [WEAPON]: {
    kind: { group: "WeaponKind", terms: WEAPON_KINDS },
    damageType: { group: "DamageType", terms: DAMAGE_KINDS },
    grip: { group: "Grip", terms: GRIPS },
    hand: { group: "Hand", terms: HANDS },
    "area.shape": { group: "AreaShape", terms: AREA_SHAPES, canBeBlank: true },
    "area.save": ANY_SAVE,
    "rider.state": ANY_CONDITION,
    "rider.save": ANY_SAVE,
    "rider.targetFrom": ANY_ATTRIBUTE,
    "rider.check": ANY_ATTRIBUTE,
    "rider.contest": ANY_ATTRIBUTE,
    "rider.bonuses.stat": ANY_STAT,
  },
};

export function termsOfItem(type: string): TermsByPath {
  return { ...ITEM_TERMS, ...TERMS_OF_TYPE[type] };
}
