import { readFormula } from "../../../../engine/core/formula";
import { spelled } from "../../../../engine/rules/parts/clauses";
import { ALWAYS, BARE, field, flag, REPEATED, type Field } from "../../../../engine/rules/stat-blocks/fields";
import type { ItemKind } from "../../../../engine/rules/stat-blocks/notation";
import {
  bonusTo,
  COUNT,
  formula,
  listOf,
  SIGNED,
  term,
  termOrNone,
  TEXT,
  valuesOf,
  whole,
} from "../../../../engine/rules/stat-blocks/values";
import { AVERAGE_RATING, BLANK_ITEMS } from "../blanks";
import { readAmount } from "../combat/amounts";
import { AREA_SHAPES } from "../entries";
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
  type ItemType,
} from "../shapes";
import { STATS } from "../stats";
import {
  ARMOUR_KINDS,
  ATTRIBUTES,
  DAMAGE_KINDS,
  GRIPS,
  HANDS,
  KINS,
  LOADS,
  SKILL_TYPES,
  VARIETIES,
  WEAPON_KINDS,
} from "../terms";
import { ATTRIBUTE, CONDITION, ENTRY_FIELDS, NUMBER, PER_CENT, SAVE, TEXTS } from "./entry-fields";

const FEET = whole({ min: 0, unit: / ?(?:feet|foot|ft|')$/i });
const AMOUNT = formula(readAmount);
const DICE = formula(readFormula);

const GEAR_FIELDS = [
  flag("equipped"),
  field("quantity", COUNT),
  field("price", COUNT),
  field("encumbrance", term(LOADS)),
];

const STUDY_FIELDS = ["hours", "blockHours", "blocks"].map((path) => field(path, COUNT));
const COURSE_FIELDS = [field("cost", COUNT), flag("isVirtual", "virtual"), ...STUDY_FIELDS];

const RIDER_FIELDS = [
  field("rider.state", CONDITION, "inflicts"),
  field("rider.bonuses", bonusTo(STATS), "victim takes", REPEATED),
  field("rider.rounds", COUNT),
  field("rider.timesDice", DICE),
  flag("rider.rollsOn"),
  field("rider.save", SAVE),
  field("rider.target", NUMBER, "save target"),
  field("rider.targetFrom", ATTRIBUTE, "save target from"),
  field("rider.check", ATTRIBUTE),
  flag("rider.sparesDamage"),
  flag("rider.halvesDamage"),
  field("rider.damageIfAvoided", AMOUNT),
  field("rider.chance", PER_CENT),
  field("rider.contest", ATTRIBUTE),
  field("rider.push", AMOUNT, "knockback"),
  field("rider.speedLost", PER_CENT),
  field("rider.delay", COUNT),
  field("rider.damageEachRound", listOf(AMOUNT)),
  flag("rider.endsWithHold"),
];

const WEAPON_FIELDS = [
  field("kind", term(WEAPON_KINDS), "kind", { ...BARE, ...ALWAYS }),
  field("attack", SIGNED, "attack", ALWAYS),
  field("damage", AMOUNT, "damage, dmg", ALWAYS),
  field("damageType", term(DAMAGE_KINDS), "damage type", { ...BARE, ...ALWAYS }),
  flag("addsStrength"),
  field("initiative", SIGNED),
  field("parry", SIGNED),
  field("rangeIncrement", FEET, "range, range increment"),
  field("reach", AMOUNT),
  field("missile", TEXT),
  field("reloadActions", COUNT, "reload, reload actions"),
  field("grip", term(GRIPS)),
  field("hand", term(HANDS)),
  field("proficiencies", TEXTS),
  flag("breaksOnParry"),
  flag("isAgainstReflex", "against reflex"),
  flag("needsHold"),
  flag("skipsHitPoints"),
  field("area.shape", termOrNone(AREA_SHAPES), "area"),
  field("area.feet", FEET, "area feet, area size"),
  field("area.save", SAVE, "area save"),
  field("area.target", NUMBER, "area target"),
  ...RIDER_FIELDS,
  ...GEAR_FIELDS,
];

const ARMOUR_FIELDS = [
  field("kind", term(ARMOUR_KINDS), "kind", { ...BARE, ...ALWAYS }),
  field("armourClass", SIGNED, "armour class, armor class, AC"),
  field("base", NUMBER),
  field("block", SIGNED),
  field("skillPenalty", NUMBER),
  field("weight", COUNT),
  flag("canBeSacrificed"),
  ...GEAR_FIELDS,
];

const SKILL_FIELDS = [
  field("type", term(SKILL_TYPES), "type", BARE),
  field("variety", term(VARIETIES), "variety", BARE),
  field("attribute", ATTRIBUTE),
  field("speciality", TEXT),
  field("costsDouble", termOrNone(["first", "every"])),
  flag("isDoubleDifficulty", "double difficulty"),
  flag("isOn", "stance on"),
  ...STUDY_FIELDS,
];

const SPECIES_FIELDS = [
  field("kin", term(KINS)),
  ...ATTRIBUTES.map((id) => field(`dice.${id}`, DICE, `${spelled(id)} dice`)),
  field("averages", valuesOf(ATTRIBUTES, NUMBER, AVERAGE_RATING)),
];

function kind(type: ItemType, labels: string, fields: Field[] = []): ItemKind {
  return { type, labels: labels.split(", "), fields: [...fields, ...ENTRY_FIELDS], blank: BLANK_ITEMS[type] };
}

export const ITEM_KINDS: ItemKind[] = [
  {
    ...kind(WEAPON, "Weapon, Weapons, Attack, Attacks", WEAPON_FIELDS),
    // A stat block's damage is final, with the creature's Strength in it.
    blank: () => ({ ...BLANK_ITEMS[WEAPON](), addsStrength: false }),
  },
  kind(ARMOUR, "Armour, Armor", ARMOUR_FIELDS),
  kind(GEAR, "Gear, Item, Items, Equipment", GEAR_FIELDS),
  kind(FEATURE, "Feature, Features, Ability, Abilities"),
  kind(TRAIT, "Trait, Traits", [field("attribute", ATTRIBUTE)]),
  kind(SKILL, "Skill, Skills", SKILL_FIELDS),
  kind(SPECIES, "Species", SPECIES_FIELDS),
  kind(CLASS, "Class", COURSE_FIELDS),
  kind(SUITE, "Suite", COURSE_FIELDS),
  kind(BACKGROUND, "Background"),
  kind(COMBO, "Combo"),
  kind(TITLE, "Title"),
  kind(STATUS, "Status", [field("worth", NUMBER)]),
];
