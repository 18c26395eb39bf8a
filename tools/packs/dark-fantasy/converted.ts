// Dark Fantasy's rules of thumb for a creature of the neutral bestiary.
import { clamp } from "../../../src/engine/core/numbers";
import type { CreatureKind, Size } from "../../../src/engine/rules/profile";
import { GEAR } from "../../../src/games/dark-fantasy/rules/shapes";
import type { Save } from "../../../src/games/dark-fantasy/rules/terms";
import { abilitiesShaped, type Description } from "../bestiary/description";
import type { Belonging } from "../bestiary/wealth";
import { itemEntries, type Scale } from "./converted-abilities";
import type { CreatureEntry } from "./creatures";
import type { EntrySource } from "./entries";

/** What sheer size adds to a hide, to the weight of an attack, and to saves. */
const BULK: Record<Size, number> = { tiny: 0, small: 0, medium: 0, large: 1, huge: 2, gargantuan: 4 };

const SILVER_A_GOLD = 20;
const HIGHEST_RATING = 30;
const KNOWLEDGE = { mindless: 1, animal: 2 };

const SAVES_OF_KIND: Partial<Record<CreatureKind, Partial<Record<Save, number>>>> = {
  animal: { disease: 2 },
  construct: { disease: 10, poison: 10, petrification: 6, shapeshift: 6 },
  dragon: { magic: 4, paralysis: 4 },
  elemental: { disease: 10, poison: 10, magic: 2 },
  fey: { magic: 4, shapeshift: 4 },
  ooze: { paralysis: 6, disease: 6 },
  plant: { paralysis: 4, fire: -2 },
  undead: { disease: 10, poison: 10, paralysis: 6, cold: 4 },
};

/** The bloodless feel little of their wounds. */
const UNFEELING: string[] = ["construct", "elemental", "ooze", "plant", "undead"];

function scaleOf({ figures: { health, blow, skill }, profile, squares }: Description): Scale {
  const bulk = BULK[profile.size];
  return {
    // Heroes hit hard for their size, so a large creature needs more than its share.
    hitPoints: Math.max(1, Math.round(0.22 * health ** 1.22)),
    blow: 0.62 * blow,
    attack: 1 + skill + Math.floor(1.5 * bulk),
    saveTarget: 8 + Math.floor(skill / 2) + bulk,
    space: Math.max(1, squares),
  };
}

function attributesOf({
  figures: { agility, perception, strength, health },
  mind,
  profile,
}: Description): object {
  const rating = (figure: number): number => clamp(Math.round(figure), 1, HIGHEST_RATING);
  return {
    knowledge: mind === "human" ? rating(perception) : KNOWLEDGE[mind],
    wits: rating((perception + agility) / 2),
    willpower: mind === "mindless" ? 25 : rating(7 + perception / 3 + 2 * BULK[profile.size]),
    agility: rating(agility),
    stamina: rating(3 + 1.6 * Math.sqrt(health)),
    strength: rating(strength),
    awareness: rating(mind === "animal" ? perception + 5 : perception),
    speed: rating(Math.max(4, agility)),
  };
}

function savesOf({ figures, mind, profile: { kind, size } }: Description): object {
  const [bulk, wits] = [BULK[size], Math.floor((figures.perception - 10) / 2)];
  const usual = {
    mental: mind === "mindless" ? 10 : wits,
    paralysis: bulk,
    poison: bulk,
    fire: bulk,
    cold: bulk,
  };
  return { ...usual, crushing: Math.floor((figures.strength - 10) / 2), ...(kind && SAVES_OF_KIND[kind]) };
}

function typedOf(description: Description): object {
  const {
    figures: { agility, skill },
    armor,
    profile,
  } = description;
  const bulk = BULK[profile.size];
  const reflexClass = 6 + Math.round((agility - 10) / 3);
  const isArmed = abilitiesShaped(description, "attack").some(
    ({ isWeapon, isRanged }) => isWeapon && !isRanged,
  );
  return {
    reflexClass,
    armourClass: reflexClass + bulk + armor,
    damageReduction: bulk + Math.floor(armor / 2),
    initiative: Math.round((agility - 10) / 6 + skill / 3) + bulk,
    dodge: Math.max(0, Math.round((agility - 8) / 3)),
    parry: isArmed ? 1 + skill : 0,
    freeParries: isArmed ? 1 : 0,
    systemShock: clamp(70 + 7 * bulk, 0, 99),
    saves: savesOf(description),
  };
}

/** A small purse is all silver. */
function coinsWorth(silver: number): object {
  const gold = Math.floor(silver / (2 * SILVER_A_GOLD));
  return { gold, silver: silver - gold * SILVER_A_GOLD };
}

function gearEntry({ description, ...belonging }: Belonging): EntrySource {
  return { ...belonging, description: description.replace("coins", "silver"), item: GEAR };
}

export function convertedEntry(description: Description): CreatureEntry {
  const { name, icon, color, folder, text, profile, temperament, figures, parts, wealth } = description;
  const scale = scaleOf(description);
  // Shock would otherwise leave the largest creature helpless after a few good blows.
  const ignored = (UNFEELING.includes(profile.kind) ? 4 : 0) + 2 * BULK[profile.size];
  return {
    name,
    icon,
    color,
    folder,
    description: text,
    hitPoints: scale.hitPoints,
    lifePoints: Math.max(1, Math.round(0.9 * figures.health ** 0.7)),
    space: scale.space,
    parts: ignored > 0 ? [...parts, `+${ignored} to shock ignored`] : parts,
    figures: {
      coins: coinsWorth(wealth.coins),
      temperament,
      profile,
      attributes: attributesOf(description),
      typed: typedOf(description),
    },
    items: [...itemEntries(description, scale), ...wealth.belongings.map(gearEntry)],
  };
}
