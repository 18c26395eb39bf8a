// What a creature is, in words that mean the same in every game.

export const CREATURE_KINDS = [
  "animal",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "giant",
  "humanoid",
  "monster",
  "ooze",
  "plant",
  "undead",
] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

export const HABITATS = [
  "arctic",
  "desert",
  "forest",
  "jungle",
  "mountains",
  "plains",
  "ruins",
  "settlement",
  "swamp",
  "underground",
  "water",
] as const;
export type Habitat = (typeof HABITATS)[number];

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

/** What it does in a fight. A `bystander` would rather not be in one. */
export const COMBAT_ROLES = [
  "ambusher",
  "artillery",
  "brute",
  "bystander",
  "controller",
  "skirmisher",
  "soldier",
  "support",
] as const;
export type CombatRole = (typeof COMBAT_ROLES)[number];

export interface Profile {
  kind: CreatureKind | "";
  size: Size | "";
  role: CombatRole | "";
  habitats: Habitat[];
  /** How many of its game's ready-made heroes it is an even match for. Null until that is measured. */
  threat: number | null;
}

export function blankProfile(): Profile {
  return { kind: "", size: "", role: "", habitats: [], threat: null };
}

export function profileOf({ system }: { system: object }): Profile {
  return (system as { profile?: Profile }).profile ?? blankProfile();
}
