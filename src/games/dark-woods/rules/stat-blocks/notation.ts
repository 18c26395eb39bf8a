import { ELEMENTS, noParts } from "../../../../engine/rules/parts/part";
import { blankProfile } from "../../../../engine/rules/profile";
import { ALWAYS, field, flag, REPEATED, type Field } from "../../../../engine/rules/stat-blocks/fields";
import {
  PROFILE_LINES,
  TOKEN_SPACE,
  type ItemKind,
  type Notation,
} from "../../../../engine/rules/stat-blocks/notation";
import type { ReadCreature, Reading } from "../../../../engine/rules/stat-blocks/shapes";
import {
  bonusTo,
  COUNT,
  flagsOf,
  listOf,
  SIGNED,
  term,
  termOrNone,
  TEXT,
  whole,
  type Format,
} from "../../../../engine/rules/stat-blocks/values";
import { BLANK_ATTRIBUTES, readPower, writePower } from "../attributes";
import { bookNotesFor } from "../keywords/book-notes";
import { readKeywords } from "../keywords/read";
import { vocabulary } from "../parts/holders";
import { ABILITY, ARMOR, CREATURE, FORM, QUIRKS, type AbilityData, type Attributes } from "../shapes";
import { ATTRIBUTES, CATEGORIES, HIGHEST_RANK, RULESET_ID, STATS, TERRAINS, TITLE } from "../terms";
import { readStatBlocks, type StatBlock } from "./read";

const POWER: Format<string> = { read: (typed) => writePower(readPower(typed)), write: String };

const ATTRIBUTE_FIELDS: Field[] = [
  field("attributes.agility", COUNT, "Agi, Agility", ALWAYS),
  field("attributes.perception", COUNT, "Per, Perception", ALWAYS),
  field("attributes.strength", COUNT, "Str, Strength", ALWAYS),
  field("attributes.coordination", SIGNED, "Crd, Coordination", ALWAYS),
  field("attributes.toughness", whole({ min: 1 }), "Tgh, Toughness", ALWAYS),
  field("attributes.power", POWER, "Pwr, Power", ALWAYS),
];

const BONUSES = field("bonuses", bonusTo(STATS), "bonus", REPEATED);

function fullHealth(toughness: unknown = BLANK_ATTRIBUTES.toughness): object {
  return { value: toughness, max: toughness };
}

const ITEM_KINDS: ItemKind[] = [
  {
    type: ABILITY,
    labels: ["Ability", "Abilities"],
    rank: field("rank", whole({ min: 1, max: HIGHEST_RANK })),
    keywordsPath: "keywords",
    fields: [
      field("form", TEXT),
      field("category", term(CATEGORIES.filter((category) => category !== "basic"))),
      field("terrain", termOrNone(TERRAINS)),
      field("damageType", termOrNone(ELEMENTS)),
      field("quirks", flagsOf(QUIRKS)),
      field("summons", TEXT, "calls up"),
      field("roll", TEXT),
      field("quantity", COUNT),
      flag("equipped"),
      field("bonuses", listOf(bonusTo(STATS)), "bonus, bonuses"),
    ],
    blank(name, stated) {
      const keywords = stated.keywords as string;
      const notes = bookNotesFor(name, readKeywords(keywords));
      // A creature's own `grab` is no basic action: one that had it would be given none of the others.
      const category = notes.category === "basic" ? "innate" : notes.category;
      return {
        keywords,
        rank: null,
        usesSpent: 0,
        quantity: 1,
        equipped: true,
        form: "",
        ...noParts(),
        ...notes,
        category,
      };
    },
  },
  {
    type: ARMOR,
    labels: ["Armor", "Armour"],
    fields: [
      field("toughness", COUNT, "toughness, tgh", ALWAYS),
      field("quantity", COUNT),
      flag("equipped"),
      flag("combines"),
      flag("isMagic", "magic"),
      BONUSES,
    ],
    blank: () => ({
      toughness: 0,
      equipped: true,
      quantity: 1,
      combines: false,
      isMagic: false,
      bonuses: [],
      ...noParts(),
    }),
  },
  {
    type: FORM,
    labels: ["Form", "Forms"],
    fields: [field("key", TEXT), ...ATTRIBUTE_FIELDS, flag("isEstimated", "estimated")],
    blank: (name, stated) => ({
      key: name.toLowerCase().replace(/\W+/g, "-"),
      attributes: BLANK_ATTRIBUTES,
      hp: fullHealth(stated["attributes.toughness"]),
      isPaid: false,
      isEstimated: false,
    }),
  },
];

function creatureOf({ name, description, attributes, abilities }: StatBlock, unread: string[]): ReadCreature {
  const figures = Object.entries<Attributes[keyof Attributes]>({ ...attributes });
  return {
    name,
    stated: Object.fromEntries(figures.map(([id, value]) => [`attributes.${id}`, value])),
    description: description ? [description] : [],
    items: abilities.map((line) => ({
      name: line.name,
      type: ABILITY,
      description: line.description ? [line.description] : [],
      stated: { keywords: line.system.keywords, rank: line.system.rank },
      isBare: false,
    })),
    unread,
    isPartial: true,
  };
}

function readBook(pasted: string, names: readonly string[]): Reading {
  const { blocks, problems, unused, heads } = readStatBlocks(pasted, names);
  return { creatures: blocks.map((block, index) => creatureOf(block, unused[index] ?? [])), problems, heads };
}

export const notation: Notation = {
  id: RULESET_ID,
  title: TITLE,
  creatureType: CREATURE,
  blank: () => ({
    attributes: BLANK_ATTRIBUTES,
    isEstimated: false,
    coins: 0,
    isDarkMagic: false,
    temperament: "",
    parts: [],
    profile: blankProfile(),
  }),
  lines: [
    ...PROFILE_LINES,
    ATTRIBUTE_FIELDS,
    [TOKEN_SPACE, flag("isDarkMagic", "Dark magic"), flag("isEstimated", "Estimated")],
    [field("coins", COUNT, "Coins")],
  ],
  items: ITEM_KINDS,
  vocabulary,
  whenNew(stated) {
    const toughness = stated["attributes.toughness"];
    const health =
      toughness === undefined ? {} : { hp: fullHealth(toughness), naturalHp: fullHealth(toughness) };
    return { isEstimated: true, ...health };
  },
  finish({ stated }) {
    if (ATTRIBUTES.every((id) => `attributes.${id}` in stated)) stated.isEstimated ??= false;
  },
  readBook,
  groupOf({ type, system }) {
    if (type !== ABILITY) return "";
    const { category, form } = system as AbilityData;
    return category === "basic" ? null : form;
  },
  unreadIn: ({ type, system }) =>
    type === ABILITY ? readKeywords((system as AbilityData).keywords).unread : [],
};
