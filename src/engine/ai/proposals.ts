// A creature's plans as a GM is shown them, and as the referee plays them.
import { copyOf } from "../core/changes/paths";
import type { Intent, IntentOf } from "../core/intents";
import type { Ground, Point } from "../core/map-data";
import type { Creature, Snapshot } from "../core/snapshot";
import { nameOf, phrase, type Phrase, type Text } from "../core/text";
import { placed } from "../map/battlefield";
import { ActionContext } from "../rules/action-context";
import { viewOf } from "./knowledge";
import { oddsOf } from "./odds";
import type { Plan } from "./plans";
import { Policy } from "./policy";
import { seededDice, Simulation } from "./simulation";
import type { SimulatedRules } from "./tactics";

export interface Proposal {
  /** In order. With none, it only ends the turn. */
  intents: IntentOf<"walk" | "use" | "maneuver">[];
  reason: Phrase;
  targets: string[];
  area?: Ground;
  /** Off a square grid, the GM must first move it into range. */
  needsMove?: boolean;
}

/** How many plans a GM can leaf through. */
const MOST_PROPOSALS = 6;
/** Enough for an exact chance to hit with two d20. */
const RUNS = 400;

function intentsOf({ walk, action }: Plan): Proposal["intents"] {
  return [walk, action].filter((intent) => intent !== undefined);
}

/** It takes over the snapshot, which must show the creature's own turn. */
export class Planner {
  readonly #policy: Policy;
  readonly #simulation: Simulation;
  readonly #user: Creature;

  constructor(rules: SimulatedRules, snapshot: Snapshot, uuid: string) {
    this.#user = new ActionContext(snapshot).creature(uuid);
    this.#simulation = new Simulation(rules, viewOf(snapshot, rules.tactics, this.#user), seededDice(1));
    this.#policy = new Policy(this.#simulation);
  }

  /** What to do next: what was intended, if the rules still allow it, or else the best plan. */
  nextIntents(intended?: Intent): Intent[] {
    if (this.#simulation.rules.tactics.isHelpless(this.#user)) return [];
    if (intended && this.#simulation.allows(intended)) return [intended];
    const [plan] = this.#policy.plans(this.#user);
    return plan ? intentsOf(plan) : [];
  }

  /** Past the last plan comes ending the turn, and then the first again. */
  proposal(index: number): Proposal {
    const plans: Plan[] = [];
    for (const plan of this.#simulation.rules.tactics.isHelpless(this.#user)
      ? []
      : this.#policy.plans(this.#user)) {
      if (plans.push(plan) > Math.min(index, MOST_PROPOSALS - 1)) break;
    }
    const isOffGrid = (this.#simulation.snapshot.map?.grid ?? "square") !== "square";
    const [idea] =
      isOffGrid && !plans.some(({ aim }) => aim === "attack") ? this.#policy.ideas(this.#user) : [];
    if (idea?.aim === "attack" && index === 0) return { ...this.#describe(idea), needsMove: true };

    const plan = plans[index % (plans.length + 1)];
    const key = plans.length > 0 ? "Plan.Ends" : "Plan.Nothing";
    return plan
      ? this.#describe(plan)
      : { intents: [], targets: [], reason: phrase(key, { who: nameOf(this.#user) }) };
  }

  #labelOf(action: Plan["action"]): Text {
    if (action?.kind === "use") return this.#user.items.find(({ uuid }) => uuid === action.item)?.name ?? "";
    const context = new ActionContext(copyOf({ ...this.#simulation.snapshot, map: undefined }));
    return (
      this.#simulation.rules
        .actions(context, context.creature(this.#user.uuid))
        .find(({ id }) => id === action?.id)?.label ?? ""
    );
  }

  #gapFrom(point: Point | undefined, target: Creature): number {
    const [x = 0, y = 0] = placed(this.#simulation.snapshot, target)?.token.at ?? [];
    return point ? Math.hypot(point.x - x, point.y - y) : 0;
  }

  #describe(plan: Plan): Proposal {
    const simulation = this.#simulation;
    const { aim, walk, action, targets, flanks } = plan;
    const [target = this.#user] = targets;
    const values = {
      who: nameOf(this.#user),
      target: nameOf(target),
      band: simulation.rules.vitals(target).band,
      action: action ? this.#labelOf(action) : "",
    };

    const [end, token] = [walk?.path.at(-1), placed(simulation.snapshot, this.#user)?.token];
    if (end && token) simulation.suppose(token, { at: [end.x, end.y] });
    const toHit = aim === "attack" && action ? oddsOf(simulation, action, RUNS)?.toHit : undefined;
    const area =
      aim === "area" && action?.kind === "use"
        ? simulation.rules.map.aim(new ActionContext(simulation.snapshot), action)
        : null;
    simulation.reset();

    const isNearer =
      walk !== undefined && this.#gapFrom(walk.path.at(-1), target) < this.#gapFrom(walk.path[0], target);
    const attack = flanks ? "flanks" : isNearer ? "closes" : "attack";
    const sentence = phrase(`Plan.${aim === "attack" ? attack : aim}`, {
      ...values,
      caught: targets.map((one) => nameOf(one)),
    });
    const reason =
      typeof toHit === "number"
        ? phrase("Plan.WithOdds", { sentence, chance: Math.round(100 * toHit) })
        : sentence;
    return { intents: intentsOf(plan), reason, targets: targets.map(({ uuid }) => uuid), area: area?.ground };
  }
}
