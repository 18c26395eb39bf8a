import type { Material } from "./terms";

const EVEN_BREAK_CHANCE = 51;

/** Damage Resistance and Health per centimeter, each from the least to the most. */
export const MATERIAL_FIGURES: Record<
  Material,
  { resistance: [number, number]; health: [number, number]; regains?: number }
> = {
  wood: { resistance: [0, 3], health: [1, 2] },
  stone: { resistance: [1, 5], health: [1, 3] },
  iron: { resistance: [7, 7], health: [5, 5] },
  steel: { resistance: [10, 10], health: [6, 6] },
  divinium: { resistance: [12, 12], health: [8, 8] },
  glastEl: { resistance: [14, 14], health: [9, 9] },
  kistuKane: { resistance: [15, 15], health: [10, 10] },
  spillan: { resistance: [20, 20], health: [14, 14] },
  volcanicAlloy: { resistance: [25, 25], health: [18, 18] },
  arcanium: { resistance: [30, 30], health: [30, 30] },
  mentaMetal: { resistance: [32, 32], health: [25, 25], regains: 2 },
  fightium: { resistance: [40, 40], health: [27, 27] },
};

/** A weapon is made of the best wood or stone. A natural one has no Resistance. */
export function resistanceOf(material: Material | ""): number {
  return material ? MATERIAL_FIGURES[material].resistance[1] : 0;
}

/** The percentile roll at or under which a Sunder breaks the other weapon. */
export function breakChance(ownResistance: number, theirResistance: number): number {
  return EVEN_BREAK_CHANCE + ownResistance - theirResistance;
}
