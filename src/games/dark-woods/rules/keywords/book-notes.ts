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
    "serpentine dagger",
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
  enchantment: ["sleep", "fighting words", "hypnotic gaze"],
  worksAnywhere: ["fly", "winged boots"],
  mendsBurns: ["reform"],
  limitedByToughness: ["regeneration"],
  alwaysProne: ["slime"],
};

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
): Pick<AbilityData, "category" | "terrain" | "quirks" | "bonuses"> {
  const name = typedName.toLowerCase();
  const quirks = Object.entries(NAMES_BY_QUIRK).map(([quirk, names]) => [quirk, names.includes(name)]);
  const isPlainStealth = name === "stealth" && keywords.kind === "effect" && keywords.bonuses.length === 0;
  return {
    category: keyListing(NAMES_BY_CATEGORY, name) ?? "innate",
    terrain: keyListing(NAMES_BY_TERRAIN, name) ?? "",
    quirks: Object.fromEntries(quirks) as Record<Quirk, boolean>,
    bonuses: isPlainStealth ? [{ stat: "initiative", value: STEALTH_INITIATIVE }] : [],
  };
}
