// A creature in no game's terms. Each game builds its own from this.
import type { Element } from "../../../src/engine/rules/parts/part";
import type { Profile, Size } from "../../../src/engine/rules/profile";
import type { Temperament } from "../../../src/engine/rules/temperaments";
import type { Wealth } from "./wealth";

export type Way = "fly" | "swim" | "climb" | "burrow";

/** What a hit leaves its victim, beside hurt. */
export type Affliction =
  | "bewitched"
  | "distracted"
  | "dazed"
  | "engulfed"
  | "entangled"
  | "felled"
  | "fouled"
  | "frightened"
  | "harried"
  | "paralyzed"
  | "petrified"
  | "poisoned"
  | "seized";

export interface Attack {
  shape: "attack";
  isRanged: boolean;
  /** What its victim relies on. */
  against: "reflexes" | "body" | "will";
  /** Whom it falls on: one creature, all beside its user, a cone, a burst at range, or all who can hear. */
  spread: "one" | "around" | "cone" | "burst" | "earshot";
  /** Added to the creature's skill. */
  accuracy: number;
  /** Its damage, in ordinary blows. */
  force: number;
  /** How it wounds, for a game that tells cuts from bruises. */
  wound: "smashing" | "hacking" | "stabbing";
  element?: Element;
  afflictions: Affliction[];
  /** What it does to its user's own guard. */
  stance?: "open" | "guarded";
  /** In a fight. Null for any number. */
  uses: number | null;
  recharges?: boolean;
  /** It can be dropped or parried with. */
  isWeapon: boolean;
  drains?: boolean;
  pushes?: boolean;
  /** It also answers whoever hits its user in melee. */
  retaliates?: boolean;
  onlyAgainst?: "distracted" | "undead";
}

export interface Healing {
  shape: "healing";
  /** `regeneration` comes by itself every turn. */
  manner: "self" | "other" | "regeneration";
  /** As a share of its own health. */
  share: number;
  uses: number;
}

/** Something that is always true of it. */
export interface Trait {
  shape: "trait";
  trait:
    | Way
    | "counterspell"
    | "darkSight"
    | "fury"
    | "low"
    | "slippery"
    | "small"
    | "sneaky"
    | "stalker"
    | "trained";
}

/** `text` is a combat ability that no rule of thumb converts, and `lore` one that plays no part in a fight. */
export interface Text {
  shape: "text" | "lore";
}

export interface Look {
  name: string;
  icon: string;
  /** It holds no game's terms. */
  text: string;
}

export type Shape = Attack | Healing | Trait | Text;
export type Ability<Of extends Shape = Shape> = Look & Of;

/** An ordinary person has 10 in the first three, no skill, 20 health, and a blow of 7. */
export interface Figures {
  agility: number;
  perception: number;
  strength: number;
  skill: number;
  health: number;
  blow: number;
}

export interface Description extends Look {
  color?: string;
  folder?: string;
  profile: Profile & { size: Size };
  /** Its token's side. */
  squares: number;
  mind: "mindless" | "animal" | "human";
  temperament: Temperament;
  figures: Figures;
  ways: Way[];
  /** It cannot leave the water. */
  isAquatic: boolean;
  /** Points of armor, worn or grown. */
  armor: number;
  /** What is true of it in any game, as clauses. */
  parts: string[];
  abilities: Ability[];
  wealth: Wealth;
  /** How many of its source's abilities are of use in a fight. Some of them are folded into its plain attack. */
  combatAbilities: number;
}

export function abilitiesShaped<Of extends Shape["shape"]>(
  { abilities }: Pick<Description, "abilities">,
  shape: Of,
): Extract<Ability, { shape: Of }>[] {
  return abilities.filter((ability): ability is Extract<Ability, { shape: Of }> => ability.shape === shape);
}

export function hasTrait(description: Description, wanted: Trait["trait"]): boolean {
  return abilitiesShaped(description, "trait").some(({ trait }) => trait === wanted);
}
