import { readPower, writePower } from "../../../src/games/dark-woods/rules/attributes";
import { DICE_WITHOUT_PIPS } from "../../../src/games/dark-woods/rules/points/costs";
import type { Attributes } from "../../../src/games/dark-woods/rules/shapes";

/** The book names the sizes but gives them no figures, so these are our own. */
const SIZES = {
  tiny: { strength: 2, toughness: 5, power: "2", squares: 0.5 },
  small: { strength: 6, toughness: 12, power: "1d6", squares: 1 },
  medium: { strength: 10, toughness: 20, power: "2d6", squares: 1 },
  large: { strength: 15, toughness: 36, power: "3d6", squares: 2 },
  huge: { strength: 22, toughness: 80, power: "6d6", squares: 3 },
  gargantuan: { strength: 31, toughness: 200, power: "12d6", squares: 4 },
};

const SPEEDS = {
  slowest: { agility: 1, coordination: 0 },
  slower: { agility: 2, coordination: 0 },
  slow: { agility: 5, coordination: 0 },
  medium: { agility: 10, coordination: 0 },
  fast: { agility: 15, coordination: 5 },
  faster: { agility: 20, coordination: 10 },
  fastest: { agility: 25, coordination: 15 },
};

const INTELLIGENCES = {
  animal: { perception: 5, coordination: 0 },
  human: { perception: 10, coordination: 0 },
};

const RELATIVE_INTELLIGENCES = {
  smart: { perception: 2, coordination: 1 },
  clever: { perception: 4, coordination: 2 },
  talented: { perception: 6, coordination: 3 },
  gifted: { perception: 8, coordination: 4 },
  genius: { perception: 10, coordination: 5 },
};

const PIPS_PER_DIE = 3;

export type Size = keyof typeof SIZES;
export type Speed = keyof typeof SPEEDS;

export interface Classes {
  size: Size;
  speed: Speed;
  /** "animal" or "human", perhaps after a relative intelligence: "clever animal". */
  mind: string;
  /** Added to each attribute. Power counts in pips. */
  adjust?: Partial<Record<keyof Attributes, number>>;
}

/** Works out a creature's attributes from its size, speed and mind. */
export function estimate({ size, speed, mind, adjust = {} }: Classes): Attributes {
  const body = rowOf(SIZES, "size", size);
  const pace = rowOf(SPEEDS, "speed", speed);
  const wits = readMind(mind);
  const attributes = {
    agility: pace.agility + (adjust.agility ?? 0),
    perception: wits.perception + (adjust.perception ?? 0),
    strength: body.strength + (adjust.strength ?? 0),
    coordination: Math.floor((pace.coordination + wits.coordination) / 2) + (adjust.coordination ?? 0),
    toughness: body.toughness + (adjust.toughness ?? 0),
    power: addPips(body.power, adjust.power ?? 0),
  };
  for (const name of Object.keys(adjust)) rowOf(attributes, "attribute", name);
  if (attributes.toughness < 1) throw new Error("The adjustment takes Toughness below 1.");
  return attributes;
}

/** The width of a creature's token, in grid squares. */
export function squaresOf(size: Size): number {
  return rowOf(SIZES, "size", size).squares;
}

function readMind(mind: string): Pick<Attributes, "perception" | "coordination"> {
  const space = mind.lastIndexOf(" ");
  const base = rowOf(INTELLIGENCES, "type of intelligence", mind.slice(space + 1));
  if (space === -1) return base;
  const extra = rowOf(RELATIVE_INTELLIGENCES, "relative intelligence", mind.slice(0, space));
  return {
    perception: base.perception + extra.perception,
    coordination: base.coordination + extra.coordination,
  };
}

function addPips(rating: string, added: number): string {
  const power = readPower(rating);
  const total = power.dice * PIPS_PER_DIE + power.pips + added;
  if (total < 1) throw new Error("The adjustment takes Power below 1.");
  const dice = Math.floor(total / PIPS_PER_DIE);
  return writePower({ dice, pips: dice < DICE_WITHOUT_PIPS ? total % PIPS_PER_DIE : 0 });
}

function rowOf<Row>(table: Record<string, Row>, kind: string, name: string): Row {
  const row = Object.hasOwn(table, name) ? table[name] : undefined;
  if (row === undefined) {
    throw new Error(`Unknown ${kind} "${name}". Use one of: ${Object.keys(table).join(", ")}.`);
  }
  return row;
}
