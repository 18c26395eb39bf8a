// Where a creature can get to in its turn, and how good each of those squares is.
import type { IntentOf } from "../core/intents";
import type { MapToken, Space, Way, Zone } from "../core/map-data";
import type { Creature } from "../core/snapshot";
import { spaceOf } from "../map/battlefield";
import { standsOn } from "../map/ground";
import { movementSpentBy } from "../map/paths";
import { Routes, stepsOf, type Route, type RouteCosts } from "../map/routes";
import type { SquareGrid } from "../map/squares";
import type { Movement } from "./movement";
import type { Simulation } from "./simulation";
import { Spacing, type Placement, type Surroundings } from "./spacing";
import type { Weights } from "./weights";

/** The cost that it would pay to keep out of a hazard's square, and to spare itself a provoked attack. */
const HAZARD_RISK = 4;
const PROVOKING_RISK = 3;
/** The cost that it would pay for a charge. */
const CHARGE_GAIN = 3;
/** A shooter gains nothing by being farther from an enemy than this. */
const SAFE_DISTANCE = 6;
/** The most squares that are searched for a way to an enemy. */
const MOST_SQUARES = 2_500;

/** What each square's ground costs one creature in each way of moving, as far as that is known. */
export type GroundCosts = Partial<Record<Way, Map<number, number>>>;

export class Positions {
  readonly spacing: Spacing;
  readonly #routes: Routes;
  readonly #movement: Movement | null;
  readonly #taken = new Set<number>();
  readonly #blocked = new Set<number>();
  readonly #threatened = new Set<number>();
  readonly #threats: { enemy: Placement; range: number }[] = [];
  #reachable: Route[] | undefined;
  #forShooting: Route[] | undefined;

  constructor(
    private readonly simulation: Simulation,
    private readonly grid: SquareGrid,
    private readonly token: MapToken,
    private readonly around: Surroundings,
    private readonly weights: Weights,
    private readonly groundCosts: GroundCosts,
  ) {
    this.spacing = new Spacing(grid, around);
    const { rules, snapshot } = simulation;
    const { own, enemies, allies, fallen, bystanders } = around;
    const mark = ({ square, width }: Placement, squares: number, into: Set<number>): void =>
      grid.around(square, width, own.width, squares, (near) => into.add(near));
    this.#movement = rules.tactics.movement(snapshot, own.creature, grid.map);
    if (this.#movement) {
      for (const placement of [...enemies, ...allies, ...bystanders]) mark(placement, 0, this.#blocked);
      for (const placement of fallen) mark(placement, 0, this.#taken);
    }
    for (const enemy of enemies) {
      const range = rules.tactics.threatRange(snapshot, enemy.creature, grid.map);
      if (range === 0) continue;
      this.#threats.push({ enemy, range });
      mark(enemy, range, this.#threatened);
    }
    this.#routes = this.#search(this.#blocked);
  }

  get start(): Route {
    return this.#routes.start;
  }

  #spaceAt(square: number): Space {
    return { ...spaceOf(this.token), ...this.grid.cornerOf(square) };
  }

  /** Gives the first of these zones that it would stand in on a square. */
  #finderAmong(zones: readonly Zone[]): (square: number) => Zone | undefined {
    if (zones.length === 0) return () => undefined;
    const known = new Map<number, Zone | undefined>();
    return (square) => {
      if (!known.has(square))
        known.set(
          square,
          zones.find(({ ground }) => standsOn(this.grid.map, this.#spaceAt(square), ground)),
        );
      return known.get(square);
    };
  }

  #search(blocked: ReadonlySet<number>): Routes {
    const { grid, simulation, weights } = this;
    const { own } = this.around;
    const movement = this.#movement;
    const ground = (this.groundCosts[movement?.way ?? "walk"] ??= new Map<number, number>());
    const { zones } = grid.map;
    const hazards = zones.filter((zone) => simulation.rules.tactics.isHazard(zone, own.creature));
    const slowing = zones.filter((zone) => (movement?.costIn?.(zone) ?? 1) > 1);
    const [hazardAt, slowingAt] = [this.#finderAmong(hazards), this.#finderAmong(slowing)];
    const costs: RouteCosts = {
      costOf: (from, to) => {
        if (!movement || blocked.has(to)) return Infinity;
        let cost = ground.get(to);
        if (cost === undefined) ground.set(to, (cost = movement.costAt(this.#spaceAt(to))));
        const zone = slowingAt(to);
        if (zone) cost = Math.max(cost, movement.costIn?.(zone) ?? 1);
        return Math.max(cost * movement.factor, this.#threatened.has(from) ? movement.engagedFactor : 0);
      },
      riskOf: (from, to) => {
        const provoking = movement?.provokes && this.#threatened.has(from) ? PROVOKING_RISK : 0;
        return weights.caution * (provoking + (hazardAt(to) ? HAZARD_RISK : 0));
      },
    };
    return new Routes(
      grid,
      own.width,
      costs,
      own.square,
      movementSpentBy(simulation.snapshot, this.token)[2],
    );
  }

  #mayEndAt({ square, previous }: Route): boolean {
    return !previous || (!this.#taken.has(square) && !this.#blocked.has(square));
  }

  /** Every square that it can end on and still act. */
  #withinBudget(): Route[] {
    if (this.#reachable) return this.#reachable;
    const budget = this.#movement?.budget ?? 0;
    this.#routes.reach(
      budget + this.weights.caution * PROVOKING_RISK * Number(this.#movement?.provokes ?? false),
    );
    this.#reachable = [...this.#routes.found.values()].filter(
      (route) => route.cost <= budget && this.#mayEndAt(route),
    );
    return this.#reachable;
  }

  /** The enemies that get an attack for a route's steps and, if it provokes, for what is done at its end. */
  provokedBy(route: Route, actionProvokes: boolean): Creature[] {
    if (this.#threats.length === 0) return [];
    const left = this.#movement?.provokes ? stepsOf(route).slice(0, -1) : [];
    const exposed = actionProvokes ? [...left, route] : left;
    return this.#threats
      .filter(({ enemy, range }) =>
        exposed.some(({ square }) => this.spacing.isInRange(square, enemy, range)),
      )
      .map(({ enemy }) => enemy.creature);
  }

  /** The best square from which to strike a target within its reach. */
  toStrike(target: Placement, reach: number, charges: boolean): Route | undefined {
    const { start, weights } = this;
    const budget = this.#movement?.budget ?? 0;
    if (this.grid.gap(start.square, this.around.own.width, target.square, target.width) > budget + reach)
      return undefined;

    const mayFlank = weights.flanking > 0 && this.spacing.isEngaged(target);
    const isPinned = this.#movement?.provokes && this.#threatened.has(start.square);
    const seeksBetter = mayFlank && !isPinned && !this.spacing.flanks(start.square, target);
    if (!seeksBetter && this.spacing.isInRange(start.square, target, reach)) return start;

    const rankOf = (route: Route): number =>
      route.risk +
      0.1 * route.cost -
      (mayFlank && this.spacing.flanks(route.square, target) ? weights.flanking : 0) -
      (charges && this.spacing.isCharge(route, target) ? CHARGE_GAIN : 0);
    return lowest(
      this.#withinBudget().filter(({ square }) => this.spacing.isInRange(square, target, reach)),
      rankOf,
    );
  }

  /** The square from which the most enemies are within reach, if that is several. */
  toSweep(reach: number): Route | undefined {
    const countAt = ({ square }: Route): number =>
      this.spacing.nearEnemies.filter((enemy) => this.spacing.isInRange(square, enemy, reach)).length;
    const best = lowest(
      this.#withinBudget(),
      (route) => 0.1 * route.risk + 0.01 * route.cost - countAt(route),
    );
    return best && countAt(best) > 1 ? best : undefined;
  }

  /** The best square from which to shoot at a target: away from enemies, and out of the others' sight. */
  toShoot(target: Placement, range: number, aimsStanding: boolean): Route | undefined {
    const enemies = this.spacing.nearEnemies;
    const { distance } = this.weights;
    const isSafe =
      distance === 0 || this.spacing.nearestEnemy(this.start.square) >= (aimsStanding ? 2 : SAFE_DISTANCE);
    if (isSafe && this.spacing.isInRange(this.start.square, target, range)) return this.start;

    const rankOf = ({ square, risk, cost }: Route): number => {
      const watchers = distance > 1 ? enemies.filter((enemy) => this.spacing.sees(square, enemy)).length : 0;
      return (
        risk +
        0.2 * cost +
        distance * (0.3 * watchers - 0.6 * Math.min(SAFE_DISTANCE, this.spacing.nearestEnemy(square)))
      );
    };
    this.#forShooting ??= this.#withinBudget()
      .map((route) => ({ route, rank: rankOf(route) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ route }) => route);
    return this.#forShooting.find(({ square }) => this.spacing.isInRange(square, target, range));
  }

  /** The whole way to where it could attack someone. If its allies block that, the way that they will clear. */
  toApproach(range: number): { route: Route; target: Placement } | undefined {
    if (!this.#movement) return undefined;
    const { own, enemies } = this.around;
    const targetFrom = (square: number): Placement | undefined =>
      this.spacing.nearEnemies.find((enemy) => this.spacing.isInRange(square, enemy, range));
    const isGoal = (square: number): boolean => targetFrom(square) !== undefined;
    const throughAllies = (): Routes => {
      const blocked = new Set<number>();
      for (const { square, width } of enemies)
        this.grid.around(square, width, own.width, 0, (near) => blocked.add(near));
      return this.#search(blocked);
    };
    const route =
      this.#routes.nearest(
        (square) => isGoal(square) && (square === own.square || !this.#taken.has(square)),
        MOST_SQUARES,
      ) ?? (this.around.allies.length > 0 ? throughAllies().nearest(isGoal, MOST_SQUARES) : undefined);
    const target = route && targetFrom(route.square);
    return route && target && { route, target };
  }

  /** As much of a route as it can go in this turn, with or without giving up its action. */
  partOf(route: Route, pace: "budget" | "sprint"): Route {
    let end = this.start;
    for (const step of stepsOf(route).slice(1)) {
      if (step.cost > (this.#movement?.[pace] ?? 0) || this.#blocked.has(step.square)) break;
      if (this.#mayEndAt(step)) end = step;
    }
    return end;
  }

  /** The square that is farthest from its enemies, if that is not where it stands. */
  toRetreat(): Route | undefined {
    const best = lowest(
      this.#withinBudget(),
      ({ square, cost }) => 0.01 * cost - Math.min(2 * SAFE_DISTANCE, this.spacing.nearestEnemy(square)),
    );
    return best?.previous ? best : undefined;
  }

  /** Undefined for a route that goes nowhere. */
  walkAlong(route: Route): IntentOf<"walk"> | undefined {
    if (!route.previous || !this.#movement) return undefined;
    const { token, grid } = this;
    const { way } = this.#movement;
    const [x, y] = token.at;
    // A token that is smaller than a square, or off the grid, keeps its place within the square.
    const corner = grid.cornerOf(this.start.square);
    const path = stepsOf(route).map(({ square }) => {
      const next = grid.cornerOf(square);
      return { x: x + next.x - corner.x, y: y + next.y - corner.y, elevation: token.elevation, way };
    });
    return { kind: "walk", actor: this.around.own.creature.uuid, token: token.uuid, path };
  }
}

function lowest<Thing>(things: readonly Thing[], rankOf: (thing: Thing) => number): Thing | undefined {
  let [best, least]: [Thing | undefined, number] = [undefined, Infinity];
  for (const thing of things) {
    const rank = rankOf(thing);
    if (rank < least) [best, least] = [thing, rank];
  }
  return best;
}
