import type { Entry } from "../core/entry";
import type { MapToken } from "../core/map-data";
import type { Creature } from "../core/snapshot";
import { placed, tokenPair, type Placed } from "../map/battlefield";
import { distanceOf } from "../map/measuring";
import { SquareGrid } from "../map/squares";
import { Estimates } from "./estimates";
import { Drafts, type Draft, type Plan, type Situation } from "./plans";
import { Positions, type GroundCosts } from "./positions";
import type { Placement, Surroundings } from "./spacing";
import type { Dice, Simulation } from "./simulation";
import type { TacticalOption } from "./tactics";
import { weightsOf } from "./weights";

/** The dice of a walk that is only being tried. They pass nearly every check, and none is a natural best. */
const LUCKY: Dice = ({ count, faces }) => Array<number>(count).fill(Math.max(1, faces - 1));

/**
 * Chooses what a creature does next. It proposes intents and changes nothing. The same policy plays a monster at
 * the table and both sides of a forecast.
 */
export class Policy {
  readonly #estimates: Estimates;
  readonly #grids = new Map<string, SquareGrid>();
  readonly #grounds = new Map<string, GroundCosts>();

  /** Options are tried out in `bench`. For many fights that is a copy which stays as it is, so no fight affects the next. */
  constructor(
    readonly simulation: Simulation,
    bench = simulation,
  ) {
    this.#estimates = new Estimates(bench);
  }

  /** The abilities that it will never use, since it cannot tell what they are good for. */
  unusedBy(creature: Creature): Entry[] {
    const { rules, snapshot } = this.simulation;
    const foe = snapshot.creatures.find(
      (other) => rules.tactics.sideOf(other) !== rules.tactics.sideOf(creature),
    );
    const doesSomething = (option: TacticalOption): boolean =>
      [creature, foe ?? creature].some((target) => {
        const estimate = this.#estimates.of(creature, option, target);
        return (
          estimate &&
          [estimate.onTarget, estimate.onUser].some(
            ({ damage, healing, drops, gains }) => damage + healing + drops + gains.size > 0,
          )
        );
      });
    const used = new Set(
      this.#estimates
        .optionsOf(creature)
        .filter(doesSomething)
        .map(({ item }) => item.uuid),
    );
    return rules.tactics
      .abilitiesOf(creature)
      .filter((ability) => !used.has(ability.uuid) && !rules.tactics.isOffered?.(ability));
  }

  #gridFor({ map, token }: Placed): SquareGrid | undefined {
    if (map.grid !== "square") return undefined;
    const grid = this.#grids.get(token.level) ?? new SquareGrid(map, token.level);
    this.#grids.set(token.level, grid);
    return grid;
  }

  #surroundings(user: Creature, where: Placed | undefined, grid: SquareGrid | undefined): Surroundings {
    const {
      rules: { tactics },
      snapshot,
    } = this.simulation;
    const ownSquare = grid && where ? grid.squareOf(where.token) : 0;
    const placementOf = (creature: Creature, token?: MapToken): Placement => {
      if (!grid || !token || !where) {
        const pair = tokenPair(snapshot, user, creature);
        return { creature, square: 0, width: 1, distance: pair ? distanceOf(pair) : 0 };
      }
      const [square, width] = [grid.squareOf(token), grid.widthOf(token)];
      return {
        creature,
        square,
        width,
        distance: grid.gap(ownSquare, grid.widthOf(where.token), square, width),
      };
    };
    const own = placementOf(user, where?.token);
    const around: Surroundings = { own, enemies: [], allies: [], fallen: [], bystanders: [] };
    for (const creature of snapshot.creatures) {
      const token = where?.map.tokens.get(creature.uuid);
      const isHere = where ? token?.level === where.token.level : creature.combatant !== null;
      if (creature === user || !isHere || (tactics.isDead(creature) && token?.isFallen !== false)) continue;
      const side = tactics.sideOf(creature) === tactics.sideOf(user) ? "allies" : "enemies";
      const list = tactics.isDown(creature) ? "fallen" : creature.combatant ? side : "bystanders";
      around[list].push(placementOf(creature, token));
    }

    for (const list of [around.enemies, around.allies])
      list.sort((one, other) => one.distance - other.distance);
    return around;
  }

  situationOf(user: Creature): Situation {
    const { simulation } = this;
    const where = placed(simulation.snapshot, user);
    const grid = where && this.#gridFor(where);
    const around = this.#surroundings(user, where, grid);
    const situation = { simulation, estimates: this.#estimates, around };
    if (!where || !grid) return situation;

    const ground = this.#grounds.get(user.uuid) ?? {};
    this.#grounds.set(user.uuid, ground);
    return {
      ...situation,
      positions: new Positions(simulation, grid, where.token, around, weightsOf(user), ground),
    };
  }

  /** What it might do next, the best first. The rules may yet refuse any of them. */
  *ideas(user: Creature): Generator<Plan> {
    const preparation = this.simulation.rules.tactics.preparation(this.simulation.snapshot, user);
    if (preparation) yield { aim: "prepare", value: Infinity, action: preparation, targets: [] };

    const situation = this.situationOf(user);
    if (situation.around.enemies.length === 0) return;
    const drafts = new Drafts(situation);
    const spelledOut = ({ route, ...plan }: Draft): Plan => ({
      ...plan,
      walk: route && situation.positions?.walkAlong(route),
    });
    const best = drafts.all();
    for (const draft of best) yield spelledOut(draft);
    // Every attack has been turned down.
    if (best.length > 0 && !best.some(({ aim }) => aim === "approach"))
      yield* drafts.approach().map(spelledOut);
  }

  /** Whether the rules allow a plan. With `isWalked` false they are asked only about the action, from the walk's end. */
  allows({ walk, action }: Plan, isWalked = true): boolean {
    const { simulation } = this;
    const { mark, dice, snapshot } = simulation;
    const [end, token] = [walk?.path.at(-1), walk && placed(snapshot, { uuid: walk.actor })?.token];
    simulation.dice = LUCKY;
    if (end && token && !isWalked) simulation.suppose(token, { at: [end.x, end.y] });
    const arrives = !walk || !isWalked || simulation.tryIntent(walk) !== null;
    const isAllowed = arrives && (!action || simulation.allows(action));
    simulation.reset(mark);
    simulation.dice = dice;
    return isAllowed;
  }

  /** The plans that the rules allow, the best first. With none, its turn is over. */
  *plans(user: Creature): Generator<Plan> {
    for (const plan of this.ideas(user)) if (this.allows(plan)) yield plan;
  }
}
