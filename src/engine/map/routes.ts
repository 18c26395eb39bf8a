import FlatQueue from "flatqueue";
import { diagonalLength } from "./measuring";
import { DIRECTIONS, type SquareGrid } from "./squares";

/** What a search must know of each square. */
export interface RouteCosts {
  /** What a step of length 1 costs. Infinity where it may not be taken. */
  costOf(from: number, to: number): number;
  /** What it would rather avoid, in the cost that it would pay to. */
  riskOf(from: number, to: number): number;
}

/** The best way to a square. */
export interface Route {
  square: number;
  cost: number;
  risk: number;
  diagonals: number;
  previous: Route | null;
}

/** Of two ways that cost the same, the straighter looks better on the map. */
const DIAGONAL_DISLIKE = 0.01;

/** Dijkstra's search from one square, which goes only as far as it is asked to. */
export class Routes {
  readonly found = new Map<number, Route>();
  readonly start: Route;
  readonly #queue = new FlatQueue<Route>();
  readonly #best = new Map<number, number>();

  /** `diagonals` are those that the token has already taken, since they may alternate in length. */
  constructor(
    private readonly grid: SquareGrid,
    private readonly width: number,
    private readonly costs: RouteCosts,
    square: number,
    diagonals = 0,
  ) {
    this.start = { square, cost: 0, risk: 0, diagonals, previous: null };
    this.#queue.push(this.start, 0);
  }

  /** Finds every square that this much can pay for, risk included. */
  reach(limit: number): void {
    while ((this.#queue.peekValue() ?? Infinity) < limit + 0.5) this.#settleNext();
  }

  /** The nearest square that is a goal, among at most so many. */
  nearest(isGoal: (square: number) => boolean, most: number): Route | undefined {
    for (const route of this.found.values()) if (isGoal(route.square)) return route;
    while (this.#queue.length > 0 && this.found.size < most) {
      const route = this.#settleNext();
      if (route && isGoal(route.square)) return route;
    }
    return undefined;
  }

  #settleNext(): Route | undefined {
    const route = this.#queue.pop();
    if (!route || this.found.has(route.square)) return undefined;
    this.found.set(route.square, route);

    const { grid, costs } = this;
    const exits = grid.exits(route.square, this.width);
    const diagonal =
      diagonalLength(grid.map, route.diagonals + 1) - diagonalLength(grid.map, route.diagonals);
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const step = DIRECTIONS[direction] as readonly [number, number];
      const square = route.square + step[1] * grid.columns + step[0];
      if (!(exits & (1 << direction)) || this.found.has(square)) continue;
      const isDiagonal = step[0] !== 0 && step[1] !== 0;
      const cost = route.cost + (isDiagonal ? diagonal : 1) * costs.costOf(route.square, square);
      const risk = route.risk + costs.riskOf(route.square, square);
      const diagonals = route.diagonals + Number(isDiagonal);
      const rank = cost + risk + DIAGONAL_DISLIKE * diagonals;
      if (!(rank < (this.#best.get(square) ?? Infinity))) continue;
      this.#best.set(square, rank);
      this.#queue.push({ square, cost, risk, diagonals, previous: route }, rank);
    }
    return route;
  }
}

/** From the start to the route's own square. */
export function stepsOf(route: Route): Route[] {
  const steps = [];
  for (let step: Route | null = route; step; step = step.previous) steps.push(step);
  return steps.reverse();
}
