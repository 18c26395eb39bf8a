// The typed parts that any ability, weapon, item or creature of any game can carry.

export const TRIGGERS = [
  "use",
  "hit",
  "miss",
  "critical",
  "struck",
  "struckInMelee",
  "turnStart",
  "turnEnd",
  "worn",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const PART_FAMILIES = {
  results: ["damage", "healing", "state", "modifier", "push", "pull", "summons", "light"],
  limits: ["uses", "recharge", "consumed", "condition", "range", "area"],
  defences: ["resistance", "immunity", "weakness"],
} as const;
export const PART_KINDS = Object.values(PART_FAMILIES).flat();
export type PartKind = (typeof PART_KINDS)[number];

/** The kinds of damage that every game knows, beside any of its own. */
export const ELEMENTS = ["acid", "cold", "fire", "lightning", "necromancy", "poison"] as const;
export type Element = (typeof ELEMENTS)[number];

export const RECIPIENTS = ["target", "self"] as const;
export const ENDS = ["turns", "fight", "removal"] as const;
export const PERIODS = ["fight", "rest"] as const;

/** Every part is stored alike. `fieldsOf` says which fields count for one, and the rest stay blank. */
export interface Part {
  kind: PartKind;
  when: Trigger;
  /** When its owner is struck, the target is whoever struck. */
  on: (typeof RECIPIENTS)[number];
  dice: string;
  /** In place of dice, it deals half of its attack's own damage. */
  isHalf: boolean;
  /** Its damage or healing comes at the start of each of the recipient's turns, and not at once. */
  isEachTurn: boolean;
  damageType: string;
  /** One of the game's states, or else a Bane or a Boon. */
  state: string;
  stat: string;
  /** The name of what it summons. */
  creature: string;
  /** The kind of damage or the state that a defence is against. */
  against: string;
  /** A modifier's figure, a length in the game's unit, a count of uses, the least d6 that recharges, or a Bane's strength. */
  value: number;
  until: (typeof ENDS)[number];
  turns: number;
  per: (typeof PERIODS)[number];
  /** A passed save halves damage that is dealt at once, and avoids anything else. */
  save: string;
  dc: number;
  /** The state or the kind of creature that the target must be. */
  onlyIf: string;
}

export function blankPart(): Part {
  return {
    kind: "damage",
    when: "hit",
    on: "target",
    dice: "",
    isHalf: false,
    isEachTurn: false,
    damageType: "",
    state: "",
    stat: "",
    creature: "",
    against: "",
    value: 0,
    until: "turns",
    turns: 1,
    per: "fight",
    save: "",
    dc: 10,
    onlyIf: "",
  };
}

export function partOf(details: Partial<Part>): Part {
  return { ...blankPart(), ...details };
}

/** What an item stores for its parts. */
export interface ItemParts {
  parts: Part[];
  limits: { spent: number; isRecharging: boolean };
}

export function noParts(): ItemParts {
  return { parts: [], limits: { spent: 0, isRecharging: false } };
}

const NONE: readonly Part[] = [];

/** Those that were added by the form. Some types of item have no such field. */
export function storedParts({ system }: { system: object }): readonly Part[] {
  return (system as Partial<ItemParts>).parts ?? NONE;
}

export function isResult({ kind }: Pick<Part, "kind">): boolean {
  return (PART_FAMILIES.results as readonly PartKind[]).includes(kind);
}

export function isOnUse(part: Part): boolean {
  return part.when === "use" && isResult(part);
}

export function needsTarget(parts: readonly Part[]): boolean {
  return parts.some((part) => isOnUse(part) && part.on === "target");
}

/** Used on nobody, such parts are for their user. */
export function onlyHeals(parts: readonly Part[]): boolean {
  return parts.every((part) => !isOnUse(part) || part.on === "self" || part.kind === "healing");
}
