import { spelled } from "../../../../engine/rules/parts/clauses";
import {
  ALWAYS,
  field,
  ledBy,
  REPEATED,
  rowOf,
  type Field,
} from "../../../../engine/rules/stat-blocks/fields";
import { PROFILE_LINES, TOKEN_SPACE, type Notation } from "../../../../engine/rules/stat-blocks/notation";
import {
  COUNT,
  SIGNED,
  term,
  termOrNone,
  TEXT,
  valuesOf,
  whole,
} from "../../../../engine/rules/stat-blocks/values";
import { blankFighter } from "../blanks";
import { vocabulary } from "../parts/holders";
import { CREATURE } from "../shapes";
import { CATEGORIES, DAMAGE_TYPES, KINS, LOADS, RULESET_ID, SAVES, STYLES, type Attribute } from "../terms";
import { PER_CENT } from "./entry-fields";
import { ITEM_KINDS } from "./items";

const OWN_SAVE = rowOf({ name: "", value: 0 }, ledBy("name", TEXT), [field("value", SIGNED)]);

function labelOf(id: string): string {
  return spelled(id).replace(/^./, (letter) => letter.toUpperCase());
}

function attributeLine(attributes: readonly Attribute[]): Field[] {
  return attributes.map((id) => field(`attributes.${id}`, whole(), labelOf(id), ALWAYS));
}

export const notation: Notation = {
  id: RULESET_ID,
  title: "Dark Fantasy",
  creatureType: CREATURE,
  blank: blankFighter,
  lines: [
    ...PROFILE_LINES,
    [
      field("hp.max", whole({ min: 1 }), "Hit points, HP", ALWAYS),
      field("lp.max", whole({ min: 1 }), "Life points, LP", ALWAYS),
      field("level", whole({ min: 1 }), "Level"),
      field("kin", termOrNone(KINS), "Kin"),
      TOKEN_SPACE,
    ],
    attributeLine([...CATEGORIES.social, ...CATEGORIES.mental]),
    attributeLine([...CATEGORIES.physical, ...CATEGORIES.miscellaneous]),
    [
      field("typed.armourClass", whole(), "Armour class, Armor class, AC, Armour, Armor", ALWAYS),
      field("typed.reflexClass", whole(), "Reflex class, Reflex armour class, Reflex, RC", ALWAYS),
      field("typed.damageReduction", whole(), "Damage reduction, DR"),
      field("typed.systemShock", PER_CENT, "System shock"),
    ],
    [
      field("typed.initiative", SIGNED, "Initiative, Init", ALWAYS),
      field("typed.dodge", SIGNED, "Dodge", ALWAYS),
      field("typed.parry", SIGNED, "Parry"),
      field("typed.block", SIGNED, "Block"),
      field("typed.freeParries", COUNT, "Free parries"),
      field("typed.freeBlocks", COUNT, "Free blocks"),
      field("style", term(STYLES), "Style"),
      field("load", term(LOADS), "Encumbrance, Load"),
    ],
    [
      field("typed.saves", valuesOf(SAVES, SIGNED, 0), "Saves, Save"),
      field("ownSaves", OWN_SAVE, "Own save", REPEATED),
    ],
    [field("typed.resistances", valuesOf(DAMAGE_TYPES, whole(), 0), "Resistances, Resistance")],
    ["gold", "silver", "copper"].map((coin) => field(`coins.${coin}`, COUNT, labelOf(coin))),
    ...["concept", "languages", "faith", "disposition", "morals"].map((path) => [
      field(path, TEXT, labelOf(path)),
    ]),
  ],
  items: ITEM_KINDS,
  vocabulary,
  whenNew(stated) {
    const pools = ["hp", "lp"].filter((pool) => `${pool}.max` in stated);
    return Object.fromEntries(pools.map((pool) => [`${pool}.value`, stated[`${pool}.max`]]));
  },
};
