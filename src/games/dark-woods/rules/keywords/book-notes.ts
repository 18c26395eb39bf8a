import type { Element, ItemParts } from "../../../../engine/rules/parts/part";
import type { AbilityData, Quirk } from "../shapes";
import type { Category, Terrain } from "../terms";
import type { Keywords } from "./keywords";

// What the book says of an ability only in its description. These lists fill in a new
// ability's fields, where the GM can change them; the rules read the fields, never a name.

const NAMES_BY_CATEGORY: Partial<Record<Category, string[]>> = {
  basic: ["strike", "distract", "grab", "evade", "escape", "borrow", "release", "coup de grace", "rearm"],
  weapon: [
    "poison darts",
    "sling",
    "bow",
    "crossbow",
    "throwing knife",
    "throwing axe",
    "javelin",
    "net",
    "bolas",
    "staff",
    "spear",
    "halberd",
    "lance",
    "shortsword",
    "rapier",
    "longsword",
    "greatsword",
    "scimitar",
    "saber",
    "greataxe",
    "mace",
    "warhammer",
    "flail",
    "garrote",
    "manacles",
    "shield",
    "whip",
    "scimitars",
    "giant sword",
    "cleaver",
    "hurl net",
    "throw weapons",
  ],
  spell: [
    "fighting words",
    "soothing music",
    "thorns",
    "vine",
    "cure poison",
    "shillelagh",
    "wild transformation",
    "lay on hands",
    "turn the unholy",
    "protective aura",
    "resurrect",
    "smite",
    "summon steed",
    "counterspell",
    "eldritch bolt",
    "animate object",
    "death curse",
    "fireball",
    "fly",
    "icy blast",
    "lightning bolt",
    "sleep",
    "summon familiar",
    "telekinesis",
  ],
  gear: [
    "craftsman's tools",
    "explorer's pack",
    "fancy clothes",
    "grappling hook",
    "healer's kit",
    "lantern",
    "miner's tools",
    "oil flask",
    "poisoner's kit",
    "thief's tools",
    "torch",
  ],
  magic: [
    "serpentine dagger",
    "acid flask",
    "cards of fate",
    "conjurer's chest",
    "crystal ball",
    "dice of destiny",
    "divining rod",
    "djinni ring",
    "elemental gem",
    "gossamer dust",
    "grasshopper boots",
    "greek fire",
    "magic mirror",
    "magic tinderbox",
    "mimicry mask",
    "mirage paint",
    "pan flute",
    "phial of water",
    "pulverized pixie wings",
    "seven league boots",
    "smoking censer",
    "tome of lore",
    "winged boots",
  ],
};

const NAMES_BY_TERRAIN: Partial<Record<Terrain, string[]>> = {
  diving: ["submerge", "water breathing", "hold breath", "undulate", "dive"],
  climbing: ["gossamer dust"],
};

const NAMES_BY_QUIRK: Record<Quirk, string[]> = {
  enchantment: ["sleep", "fighting words", "hypnotic gaze", "daze"],
  worksAnywhere: ["fly", "winged boots"],
  mendsBurns: ["reform"],
  limitedByToughness: ["regeneration"],
  alwaysProne: ["slime"],
  aidsHealing: ["healer's kit", "herbalism"],
};

const NAMES_BY_DAMAGE_TYPE: Partial<Record<Element, string[]>> = {
  acid: ["acid flask"],
  cold: ["icy blast"],
  lightning: ["lightning bolt"],
  fire: ["fireball", "fire breath", "dragon breath", "throw flames", "conjure flame"],
};

const NAMES_BY_ROLL = { "1d6": ["pan flute"], "2d6": ["oil flask", "greek fire"] };

const SUMMONS = new Map([
  ["summon steed", "Horse; Unicorn; Pegasus"],
  ["reanimate", "Skeleton; Zombie"],
  ["animate object", "Animated Object, Small; Animated Object, Large; Animated Tree; Animated Weapon"],
  ["djinni ring", "Elemental, Djinni"],
  ["elemental gem", "Elemental, Earth"],
  ["magic tinderbox", "Elemental, Efreeti"],
  ["phial of water", "Elemental, Water"],
  ["smoking censer", "Elemental Assassin"],
  ["pan flute", "Boggart; Dryad; Goblin; Nixie; Pixie Swarm; Satyr"],
]);

const STEALTH_INITIATIVE = 5;

function keyListing<Key extends string>(
  lists: Partial<Record<Key, string[]>>,
  name: string,
): Key | undefined {
  return (Object.keys(lists) as Key[]).find((key) => lists[key]?.includes(name));
}

export function bookNotesFor(
  typedName: string,
  keywords: Keywords,
): Omit<AbilityData, "keywords" | "rank" | "usesSpent" | "quantity" | "equipped" | "form" | keyof ItemParts> {
  const name = typedName.toLowerCase();
  const quirks = Object.entries(NAMES_BY_QUIRK).map(([quirk, names]) => [quirk, names.includes(name)]);
  const isPlainStealth = name === "stealth" && keywords.kind === "effect" && keywords.bonuses.length === 0;
  return {
    category: keyListing(NAMES_BY_CATEGORY, name) ?? "innate",
    terrain: keyListing(NAMES_BY_TERRAIN, name) ?? "",
    damageType: keyListing(NAMES_BY_DAMAGE_TYPE, name) ?? "",
    roll: keyListing(NAMES_BY_ROLL, name) ?? "",
    // A zombie's own reanimate shares the spell's name, and only heals.
    summons: keywords.reminders.length > 0 ? (SUMMONS.get(name) ?? "") : "",
    quirks: Object.fromEntries(quirks) as Record<Quirk, boolean>,
    bonuses: isPlainStealth ? [{ stat: "initiative", value: STEALTH_INITIATIVE }] : [],
  };
}
