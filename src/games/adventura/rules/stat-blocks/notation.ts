import { ALWAYS, field, type Field } from "../../../../engine/rules/stat-blocks/fields";
import { PROFILE_LINES, SPACE, type Notation } from "../../../../engine/rules/stat-blocks/notation";
import {
  COUNT,
  flagsOf,
  orNone,
  SIGNED,
  TEXT,
  valuesOf,
  whole,
  type Format,
} from "../../../../engine/rules/stat-blocks/values";
import { spelled } from "../../../../engine/rules/parts/clauses";
import { blankFighter, MORALE_RANGE } from "../blanks";
import { vocabulary } from "../parts/holders";
import { NPC } from "../shapes";
import { RULESET_ID, SKILLS, TERRAIN_ABILITIES, VISIONS, type Speed } from "../terms";
import { ITEM_KINDS, SQUARES } from "./items";

/** As in `+5 rank 2`. */
const SKILL: Format<{ total: number; rank: number }> = {
  read(typed, skill) {
    const [, total = typed, rank = "0"] = /^(.*?) ?\(?rank ?(\d+)\)?$/i.exec(typed) ?? [];
    return { total: SIGNED.read(total, skill), rank: COUNT.read(rank, skill) };
  },
  write: ({ total, rank }) => (rank === 0 ? SIGNED.write(total) : `${SIGNED.write(total)} rank ${rank}`),
};

function speed(id: Speed, label: string): Field {
  return field(`speeds.${id}`, SQUARES, `${label}, ${spelled(id)}`);
}

export const notation: Notation = {
  id: RULESET_ID,
  title: "Adventura",
  creatureType: NPC,
  blank: blankFighter,
  lines: [
    ...PROFILE_LINES,
    [
      field("className", TEXT, "Class"),
      field("level", whole({ min: 1 }), "Level, CL, Character level", ALWAYS),
      field("hp.max", whole({ min: 1 }), "Health, HP, Hit points", ALWAYS),
      field("morale", orNone(whole(MORALE_RANGE), null), "Morale"),
    ],
    [
      field("attributes.strength", SIGNED, "STR, Strength", ALWAYS),
      field("attributes.dexterity", SIGNED, "DEX, Dexterity", ALWAYS),
      field("attributes.constitution", SIGNED, "CON, Constitution", ALWAYS),
      field("attributes.wisdom", SIGNED, "WIS, Wisdom", ALWAYS),
      field("attributes.primary", SIGNED, "Primary, Primary attribute", ALWAYS),
      field("constitutionScore", COUNT, "CON score, Constitution score"),
    ],
    [
      field("accuracy", SIGNED, "Accuracy", ALWAYS),
      field("power", SIGNED, "POWER", ALWAYS),
      field("dodge", SIGNED, "Dodge", ALWAYS),
      field("toughness", SIGNED, "Toughness", ALWAYS),
      field("resolve", SIGNED, "Resolve", ALWAYS),
    ],
    [
      field("protection", COUNT, "Protection"),
      field("protectionPenalty", COUNT, "Protection penalty"),
      field("resistance", COUNT, "Resistance"),
      field("absorption", COUNT, "Absorption"),
      field("reflection", COUNT, "Reflection"),
      field("retaliationScore", COUNT, "Retaliation, Retaliation score"),
      field("knockbackResistance", COUNT, "Knockback resistance"),
    ],
    [
      field("speeds.land", SQUARES, "Speed, Land speed, Land", ALWAYS),
      speed("swim", "Swim speed"),
      speed("fly", "Fly speed"),
      speed("hover", "Hover speed"),
      speed("climb", "Climb speed"),
      speed("burrow", "Burrow speed"),
      field("speeds.highJump", SQUARES, "High jump"),
      field("speeds.longJump", SQUARES, "Long jump"),
    ],
    [
      field(SPACE, whole({ min: 1 }), "Space", ALWAYS),
      field("reach", SQUARES, "Reach"),
      field("sizeRating", COUNT, "Size rating"),
      field("capacity", COUNT, "Capacity"),
      field("load", COUNT, "Load"),
    ],
    [
      field("vision", flagsOf(VISIONS), "Vision, Senses"),
      field("terrainAbilities", flagsOf(TERRAIN_ABILITIES), "Terrain abilities, Terrain"),
    ],
    [field("skills", valuesOf(SKILLS, SKILL, { total: 0, rank: 0 }), "Skills, Skill")],
    [field("coins", COUNT, "Coins")],
  ],
  items: ITEM_KINDS,
  vocabulary,
  whenNew: (stated) => ("hp.max" in stated ? { "hp.value": stated["hp.max"] } : {}),
};
