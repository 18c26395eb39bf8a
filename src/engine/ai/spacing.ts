// How a creature would stand to those around it, from any square.
import type { Creature } from "../core/snapshot";
import type { Route } from "../map/routes";
import type { SquareGrid } from "../map/squares";
import type { Edge } from "./tactics";

/** The squares of a charge's straight run. */
const RUN_UP = 3;
const MOST_ENEMIES = 8;

/** A creature on the grid. */
export interface Placement {
  creature: Creature;
  square: number;
  width: number;
  /** In spaces, from the creature that is planning. */
  distance: number;
}

export interface Surroundings {
  own: Placement;
  /** Those that it knows of and that are still in the fight. */
  enemies: Placement[];
  allies: Placement[];
  /** Those that are down, and can be stepped over. */
  fallen: Placement[];
  /** Those that take no part, and are in the way. */
  bystanders: Placement[];
}

export class Spacing {
  /** The enemies that it takes into account when it picks a square, so that a crowd costs no more than a skirmish. */
  readonly nearEnemies: Placement[];

  constructor(
    private readonly grid: SquareGrid,
    private readonly around: Surroundings,
  ) {
    this.nearEnemies = around.enemies.slice(0, MOST_ENEMIES);
  }

  isInRange(square: number, target: Placement, range: number): boolean {
    return (
      this.grid.gap(square, this.around.own.width, target.square, target.width) <= range &&
      this.sees(square, target)
    );
  }

  sees(square: number, { square: theirs, width }: Placement): boolean {
    const { grid } = this;
    const farCorner = (corner: number, across: number): number => corner + (across - 1) * (grid.columns + 1);
    const own = this.around.own.width;
    return (
      grid.sees(square, theirs) ||
      (own + width > 2 && grid.sees(farCorner(square, own), farCorner(theirs, width)))
    );
  }

  nearestEnemy(square: number): number {
    let nearest = Infinity;
    for (const { square: theirs, width } of this.nearEnemies)
      nearest = Math.min(nearest, this.grid.gap(square, this.around.own.width, theirs, width));
    return nearest;
  }

  /** True if an ally is beside the target, on its far side. */
  flanks(square: number, target: Placement): boolean {
    const { grid } = this;
    const sideOf = (corner: number, width: number): [number, number] => [
      Math.sign(2 * (grid.columnOf(corner) - grid.columnOf(target.square)) + width - target.width),
      Math.sign(2 * (grid.rowOf(corner) - grid.rowOf(target.square)) + width - target.width),
    ];
    return this.around.allies.some((ally) => {
      if (grid.gap(ally.square, ally.width, target.square, target.width) > 1) return false;
      const [theirs, ours] = [sideOf(ally.square, ally.width), sideOf(square, this.around.own.width)];
      return theirs[0] === -ours[0] && theirs[1] === -ours[1];
    });
  }

  /** True if an ally is beside the target. */
  isEngaged(target: Placement): boolean {
    return this.around.allies.some(
      ({ square, width }) => this.grid.gap(square, width, target.square, target.width) <= 1,
    );
  }

  /** True if each of a route's last steps brings it a square nearer to the target. */
  isCharge(route: Route, target: Placement): boolean {
    const gapAt = ({ square }: Route): number =>
      this.grid.gap(square, this.around.own.width, target.square, target.width);
    let start: Route | null = route;
    for (let steps = 0; steps < RUN_UP && start; steps++) start = start.previous;
    return start !== null && gapAt(start) - gapAt(route) === RUN_UP;
  }

  hasEdge(edge: Edge, route: Route, target: Placement): boolean {
    if (edge === "charging") return this.isCharge(route, target);
    if (edge === "engaged") return this.isEngaged(target);
    return edge === "flanking" ? this.flanks(route.square, target) : route.previous !== null;
  }
}
