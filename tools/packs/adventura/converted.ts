// Adventura's rules of thumb for a creature of the neutral bestiary.
import { clamp } from "../../../src/engine/core/numbers";
import type { Size } from "../../../src/engine/rules/profile";
import { STARTING_MORALE } from "../../../src/games/adventura/rules/blanks";
import type { Skill } from "../../../src/games/adventura/rules/terms";
import { abilitiesShaped, hasTrait, type Description } from "../bestiary/description";
import type { FighterEntry } from "./actors";
import { itemEntries, type Scale } from "./converted-abilities";

const SIZES: Record<Size, { sizeRating: number; space: number; reach: number }> = {
  tiny: { sizeRating: 2, space: 1, reach: 1 },
  small: { sizeRating: 5, space: 1, reach: 1 },
  medium: { sizeRating: 7, space: 1, reach: 1 },
  large: { sizeRating: 11, space: 2, reach: 1 },
  huge: { sizeRating: 15, space: 3, reach: 2 },
  gargantuan: { sizeRating: 20, space: 4, reach: 3 },
};

const HIGHEST_LEVEL = 20;
const MORALES = { coward: 4, brute: 9 };

/** The skill that stands for an expertise, by the word in its name. */
const SKILLS_OF_LORE: [Skill, RegExp][] = [
  ["survival", /Survival|Navigation|Tracking|Farming/],
  ["perception", /Eyesight|Seeing/],
  ["intuition", /Emotions/],
  ["arcaneLore", /Magic|Scrying|Secrets|Historian/],
  ["divineLore", /Evil|Spiritual/],
  ["engineering", /Repair|Miracle/],
  ["persuasion", /Politics|Musician/],
  ["lift", /Brute/],
  ["ride", /Animal Handling/],
  ["gather", /Cooking/],
];

function modifierOf(rating: number): number {
  return Math.round((rating - 10) / 2);
}

function scaleOf({ figures: { health, blow, skill, strength }, profile }: Description): Scale {
  const level = clamp(Math.round(Math.sqrt(health * blow) / 5 - 1), 1, HIGHEST_LEVEL);
  return {
    ...SIZES[profile.size],
    level,
    health: Math.round(0.8 * health),
    blow: 0.9 * blow,
    strength: modifierOf(strength),
    accuracy: 4 + skill + Math.floor(level / 3),
    power: 2 + Math.round(skill / 2 + level / 2),
  };
}

function speedsOf({ figures, ways, isAquatic, squares }: Description): object {
  const usual = clamp(Math.round(figures.agility / 2 + squares / 2), 2, 12);
  const ofWay = { fly: usual + 2, swim: usual, climb: Math.ceil(usual / 2), burrow: Math.ceil(usual / 2) };
  const onLand = ways.includes("fly") ? Math.ceil(usual / 2) : usual;
  return { land: isAquatic ? 0 : onLand, ...Object.fromEntries(ways.map((way) => [way, ofWay[way]])) };
}

function skillsOf(description: Description, { level, strength }: Scale): object {
  const { figures, ways, profile, abilities } = description;
  const [dexterity, wisdom] = [modifierOf(figures.agility), Math.max(0, modifierOf(figures.perception))];
  const lore = abilities
    .filter(({ shape }) => shape === "lore")
    .map(({ name }) => name)
    .join();
  const afflictions = abilitiesShaped(description, "attack").flatMap((attack) => attack.afflictions);
  const trained: [Skill, number, boolean][] = [
    ["perception", wisdom, true],
    [
      "stealth",
      dexterity,
      hasTrait(description, "sneaky") || hasTrait(description, "small") || profile.role === "ambusher",
    ],
    ["intimidate", strength, profile.role === "brute" || afflictions.includes("frightened")],
    [
      "wrestle",
      strength,
      profile.role === "brute" || afflictions.includes("engulfed") || afflictions.includes("seized"),
    ],
    ["tactics", wisdom, profile.role === "soldier"],
    ["acrobatics", dexterity, profile.role === "skirmisher"],
    ["heal", wisdom, profile.role === "support"],
    ["fly", dexterity, ways.includes("fly")],
    ["swim", strength, ways.includes("swim")],
    ["climb", dexterity, ways.includes("climb")],
    ...SKILLS_OF_LORE.map(([skill, names]): [Skill, number, boolean] => [
      skill,
      wisdom + 1,
      names.test(lore),
    ]),
  ];
  const rank = 1 + Math.floor(level / 3);
  return Object.fromEntries(
    trained
      .filter(([, , has]) => has)
      .map(([skill, modifier]) => [skill, { rank, total: rank + Math.max(0, modifier) }]),
  );
}

function moraleOf({ mind, temperament, profile }: Description): number | null {
  if (mind === "mindless") return null;
  if (profile.role === "bystander" || temperament === "coward") return MORALES.coward;
  return temperament === "brute" ? MORALES.brute : STARTING_MORALE;
}

export function convertedEntry(description: Description): FighterEntry {
  const { name, icon, color, folder, text, profile, temperament, figures, armor, parts } = description;
  const scale = scaleOf(description);
  const { level, strength, accuracy, power, space, reach } = scale;
  const [dexterity, wisdom] = [modifierOf(figures.agility), modifierOf(figures.perception)];
  const constitution = Math.max(0, Math.floor((figures.strength - 14) / 5));
  const kind = profile.kind || "monster";
  return {
    name,
    icon,
    color,
    folder,
    description: text,
    health: scale.health,
    parts,
    figures: {
      temperament,
      profile,
      level,
      coins: description.wealth.coins,
      accuracy,
      power,
      space,
      reach,
      className: kind.charAt(0).toUpperCase() + kind.slice(1),
      attributes: {
        strength,
        dexterity,
        constitution,
        wisdom,
        primary: Math.max(1, strength, dexterity, wisdom),
      },
      constitutionScore: 10 + 2 * constitution,
      dodge: 2 + dexterity + Number(hasTrait(description, "small")),
      toughness: 2 + strength + armor,
      resolve: 2 + wisdom + Math.floor(level / 4),
      protection: armor,
      morale: moraleOf(description),
      knockbackResistance: space - 1,
      sizeRating: SIZES[profile.size].sizeRating,
      speeds: speedsOf(description),
      vision: { lowLight: profile.kind !== "humanoid", sonic: hasTrait(description, "darkSight") },
      skills: skillsOf(description, scale),
    },
    items: [
      ...itemEntries(description, scale),
      ...description.wealth.belongings.map((belonging) => ({ ...belonging, gear: [] })),
    ],
  };
}
