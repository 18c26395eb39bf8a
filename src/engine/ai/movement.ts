import type { Space, Way, Zone } from "../core/map-data";

/** How a creature can move in what is left of its turn. Lengths are in spaces of the grid. */
export interface Movement {
  way: Way;
  /** How far it can go and still act. */
  budget: number;
  /** How far it can go if it does nothing else. */
  sprint: number;
  /** What a space of this ground costs. It is remembered, so it must depend on nothing that changes in a fight. */
  costAt(space: Space): number;
  /** What a space in this zone costs, where zones can slow it. */
  costIn?(zone: Zone): number;
  /** What the cost of a step is multiplied by: always, and when it starts within an enemy's reach. */
  factor: number;
  engagedFactor: number;
  /** A step out of an enemy's reach gives that enemy an attack. */
  provokes: boolean;
}
