// The things that a creature could do next, each with what it is worth.
import type { IntentOf } from "../core/intents";
import type { MapToken, Point } from "../core/map-data";
import type { Creature } from "../core/snapshot";
import { centerOf, placed, spaceOf, type Placed } from "../map/battlefield";
import type { Route } from "../map/routes";
import { ActionContext } from "../rules/action-context";
import { intentOf, type Estimates } from "./estimates";
import type { Positions } from "./positions";
import type { Simulation } from "./simulation";
import type { Placement, Surroundings } from "./spacing";
import type { Edge, TacticalOption } from "./tactics";
import { Values } from "./values";

export interface Plan {
  /** Why, as a word of the language file. */
  aim: "prepare" | "attack" | "area" | "help" | "self" | "approach" | "retreat";
  value: number;
  /** The way there, and what is done at its end. */
  walk?: IntentOf<"walk">;
  action?: IntentOf<"use" | "maneuver">;
  /** Whom it is meant for, the main one first. */
  targets: Creature[];
  flanks?: boolean;
}

/** A plan whose walk is spelled out only if it is chosen. */
export type Draft = Omit<Plan, "walk"> & { route?: Route };

/** Only the nearest few are weighed, so a crowd costs no more than a skirmish. */
const MOST_TARGETS = 5;
/** The spaces that nearly any creature can cross in a turn. */
const NEAR_ENOUGH = 5;
const MOST_AIMS = 3;
/** With no map, an area is taken to catch this many enemies, and no friends. */
const CAUGHT_WITHOUT_MAP = 2;
/** The longest range that is used as a blow, and not as a shot. */
const LONGEST_REACH = 2;
/** What each point of a liking for distance adds to a shot. */
const SHOT_LIKING = 0.3;
/** An attack in the next turn, as a share of the same attack now. */
const LATER = 0.4;
/** The share of an action's worth that each point of a route's risk takes. */
const RISK_LOSS = 0.08;
/** The share of its worth that an action keeps, whatever its risks. */
const LEAST_SHARE = 0.1;
/** What is worth less is not worth a card. */
const LEAST_VALUE = 0.01;

export interface Situation {
  simulation: Simulation;
  estimates: Estimates;
  around: Surroundings;
  /** Absent with no square grid, where the GM does the moving. */
  positions?: Positions;
}

export class Drafts {
  readonly #user: Creature;
  readonly #values: Values;
  readonly #enemies: Placement[];
  readonly #routes = new Map<Placement, Map<number, Route | undefined>>();

  constructor(private readonly situation: Situation) {
    const { simulation, estimates, around } = situation;
    this.#user = around.own.creature;
    this.#values = new Values(simulation.rules, estimates, this.#user);
    this.#enemies = around.enemies.slice(0, MOST_TARGETS);
  }

  /** The best first. */
  all(): Draft[] {
    const { simulation, estimates } = this.situation;
    const ready = estimates
      .optionsOf(this.#user)
      .filter((option) => option.isReady(simulation.snapshot, this.#user));
    const drafts: Draft[] = [];
    for (const option of ready) {
      for (const draft of this.#draftsFor(option)) {
        // What is free is done first, since the main action may end the chance.
        const value = option.isFree && !draft.route?.previous ? draft.value * 100 : draft.value;
        if (draft.value > LEAST_VALUE) drafts.push({ ...draft, value });
      }
    }
    const canAttack = drafts.some(({ aim }) => aim === "attack" || aim === "area");
    return [...drafts, ...this.#retreat(drafts), ...(canAttack ? [] : this.approach())].sort(
      (one, other) => other.value - one.value,
    );
  }

  #draftsFor(option: TacticalOption): Draft[] {
    const { own, allies, fallen } = this.situation.around;
    const { tactics } = this.situation.simulation.rules;
    if (option.on === "area") return this.#areas(option);
    if (option.on === "self")
      return [
        {
          aim: "self",
          value: this.#values.of(option, [this.#user]),
          action: intentOf(this.#user, option, []),
          targets: [],
        },
      ];
    const friends =
      option.on === "anyone"
        ? [
            own,
            ...allies,
            ...fallen.filter(({ creature }) => this.#values.isAlly(creature) && !tactics.isDead(creature)),
          ]
        : [];
    return [...this.#enemies, ...friends.slice(0, MOST_TARGETS + 1)].flatMap(
      (target) => this.#onTarget(option, target) ?? [],
    );
  }

  #routeTo(target: Placement, option: TacticalOption): Route | undefined {
    const { positions, simulation, around } = this.situation;
    const map = placed(simulation.snapshot, this.#user)?.map;
    if (!positions || !map || target === around.own) return positions?.start;
    const range = option.rangeOn(map);
    const byRange = this.#routes.get(target) ?? new Map<number, Route | undefined>();
    this.#routes.set(target, byRange);
    if (!byRange.has(range))
      byRange.set(
        range,
        range <= LONGEST_REACH
          ? positions.toStrike(target, range, option.edges?.charging !== undefined)
          : positions.toShoot(target, range, option.edges?.moving !== undefined),
      );
    return byRange.get(range);
  }

  #othersInRange(option: TacticalOption, target: Placement, route: Route | undefined): Placement[] {
    const { positions, simulation } = this.situation;
    const map = placed(simulation.snapshot, this.#user)?.map;
    const others = this.#enemies.filter((enemy) => enemy !== target);
    if (!positions || !route || !map) return others;
    return others.filter((enemy) => positions.spacing.isInRange(route.square, enemy, option.rangeOn(map)));
  }

  /** One that does not choose finds the nearest enemy much the most tempting, and a shooter would rather shoot. */
  #likingFor(option: TacticalOption, enemy: Placement): number {
    const { choosing, distance } = this.#values.weights;
    const laziness = 2 * (1 - choosing) ** 3 + 0.005;
    const nearness = 1 / (1 + laziness * (enemy.distance - (this.#enemies[0]?.distance ?? 0)));
    const { map } = this.situation.simulation.snapshot;
    const isShot = distance > 1 && map !== undefined && option.rangeOn(map) > LONGEST_REACH;
    return isShot ? nearness * (1 + SHOT_LIKING * (distance - 1)) : nearness;
  }

  /** The option as it would be rolled at a route's end. */
  #asUsedFrom(route: Route | undefined, option: TacticalOption, target: Placement): TacticalOption {
    const { positions, estimates } = this.situation;
    if (!option.edges || !positions || !route) return option;
    const edges = Object.keys(option.edges) as Edge[];
    return estimates.withEdges(
      option,
      edges.filter((edge) => positions.spacing.hasEdge(edge, route, target)),
    );
  }

  /** A risk can make a plan the worst, but doing nothing is worse still. */
  #afterRisks(value: number, option: TacticalOption, route: Route | undefined): number {
    if (!route || value <= 0) return value;
    const provoked = this.situation.positions?.provokedBy(route, option.provokes ?? false) ?? [];
    const left = value / (1 + RISK_LOSS * route.risk) - this.#values.ofProvoking(provoked);
    return Math.max(left, LEAST_SHARE * value);
  }

  #onTarget(option: TacticalOption, target: Placement): Draft | undefined {
    const { positions } = this.situation;
    const isAlly = this.#values.isAlly(target.creature);
    if (isAlly && this.#values.on(option, target.creature) <= 0) return undefined;
    const route = this.#routeTo(target, option);
    if (positions && !route) return undefined;

    const others = (option.most ?? 1) > 1 && !isAlly ? this.#othersInRange(option, target, route) : [];
    const targets = [target, ...others].slice(0, option.most ?? 1).map(({ creature }) => creature);
    const flanks = !isAlly && route !== undefined && positions?.spacing.flanks(route.square, target) === true;
    const worth = this.#values.of(this.#asUsedFrom(route, option, target), targets);
    const value = this.#afterRisks(worth * (isAlly ? 1 : this.#likingFor(option, target)), option, route);
    const action = intentOf(
      this.#user,
      option,
      targets.map(({ uuid }) => uuid),
    );
    return { aim: isAlly ? "help" : "attack", value, route, action, targets, flanks };
  }

  #areas(option: TacticalOption): Draft[] {
    const { simulation, positions, around } = this.situation;
    const where = placed(simulation.snapshot, this.#user);
    const named = (targets: Creature[]): Draft => {
      const action = intentOf(
        this.#user,
        option,
        targets.map(({ uuid }) => uuid),
      );
      return { aim: "area", value: this.#values.of(option, targets), action, targets };
    };
    if (!where || !positions)
      return [named(this.#enemies.slice(0, CAUGHT_WITHOUT_MAP).map(({ creature }) => creature))];

    const helps = this.#values.on(option, this.#user) > 0;
    const aimedAt = helps ? [around.own, ...around.allies] : this.#enemies;
    const range = option.rangeOn(where.map);
    const amid = !helps && range <= LONGEST_REACH ? positions.toSweep(range) : undefined;
    return aimedAt.slice(0, MOST_AIMS).flatMap((target, index) => {
      const routes = new Set([positions.start, this.#routeTo(target, option) ?? positions.start]);
      if (amid && index === 0) routes.add(amid);
      return [...routes].flatMap((route) => this.#areaFrom(route, option, target, where) ?? []);
    });
  }

  /** On the target or, if that is too near or catches a friend, behind it. */
  #areaFrom(route: Route, option: TacticalOption, target: Placement, where: Placed): Draft | undefined {
    const end = this.situation.positions?.walkAlong(route)?.path.at(-1);
    const from = { ...where, space: { ...where.space, ...(end && { x: end.x, y: end.y }) } };
    const point = centerOf(spaceOf(where.map.tokens.get(target.creature.uuid) as MapToken));
    const direct = this.#areaAt(point, option, from);
    const isClean = direct?.targets.every((caught) => !this.#values.isAlly(caught));
    const behind = isClean ? undefined : this.#areaAt(pointBehind(point, from), option, from);
    const best = behind && behind.value > (direct?.value ?? 0) ? behind : direct;
    return best && { ...best, route, value: this.#afterRisks(best.value, option, route) };
  }

  #areaAt(point: Point, option: TacticalOption, { map, token, space }: Placed): Draft | undefined {
    const { simulation } = this.situation;
    const { snapshot, rules, mark } = simulation;
    const action = { ...intentOf(this.#user, option, []), aim: { scene: map.uuid, ...point } };
    simulation.suppose(token, { at: [space.x, space.y] });
    const area = rules.map.aim(new ActionContext(snapshot), action);
    simulation.reset(mark);
    if (!area || area.fault) return undefined;

    const targets = snapshot.creatures.filter(({ uuid }) => area.caught.includes(uuid));
    const hitsFallen = targets.some(
      (caught) => caught.side === "party" && rules.tactics.isDown(caught) && !this.#values.isAlly(caught),
    );
    return hitsFallen ? undefined : { aim: "area", value: this.#values.of(option, targets), action, targets };
  }

  /** Towards where it could use its best attack that is always there. */
  approach(): Draft[] {
    const { simulation, estimates, positions } = this.situation;
    const [nearest] = this.#enemies;
    const map = placed(simulation.snapshot, this.#user)?.map;
    if (!positions || !nearest || !map) return [];
    const attacks = estimates.optionsOf(this.#user).filter(({ on }) => on === "enemy");
    const ready = attacks.filter((attack) => attack.isReady(simulation.snapshot, this.#user));
    // It has had its attack, and its next turn's move will do.
    if (ready.length === 0 && nearest.distance <= NEAR_ENOUGH) return [];
    const best = (ready.length > 0 ? ready : attacks).map((attack) => ({
      attack,
      value: this.#values.on(attack, nearest.creature),
    }));
    const { attack, value = 0 } = best.sort((one, other) => other.value - one.value)[0] ?? {};

    const way = positions.toApproach(attack?.rangeOn(map) ?? 1);
    const route = way && positions.partOf(way.route, "sprint");
    if (!way || !route?.previous) return [];
    return [
      { aim: "approach", value: Math.max(LEAST_VALUE, LATER * value), route, targets: [way.target.creature] },
    ];
  }

  #retreat(drafts: readonly Draft[]): Draft[] {
    const { simulation, positions, around } = this.situation;
    if (!this.#values.weights.flees || around.allies.length === 0) return [];
    const { value, max } = simulation.rules.vitals(this.#user);
    const route = 4 * value <= max ? positions?.toRetreat() : undefined;
    return route
      ? [
          {
            aim: "retreat",
            value: 1 + Math.max(0, ...drafts.map((draft) => draft.value)),
            route,
            targets: [],
          },
        ]
      : [];
  }
}

function pointBehind(point: Point, { map, space }: Placed): Point {
  const from = centerOf(space);
  const beyond = (axis: "x" | "y"): number => point[axis] + Math.sign(point[axis] - from[axis]) * map.size;
  return { x: beyond("x"), y: beyond("y") };
}
