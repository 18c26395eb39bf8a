import { dequal } from "dequal/lite";
import type { SimulatedRules } from "../ai/tactics";
import { actorOf, type Intent } from "../core/intents";
import type { Battlefield, Box, Outline, Point } from "../core/map-data";
import type { Creature, Side, Snapshot } from "../core/snapshot";
import { phrase, type Phrase } from "../core/text";
import type { Report } from "../rules/report";
import { aimedAt, deedOf, fateOf, type Health } from "./narration";
import type { Outcome } from "./tally";

/** A creature as it is after one step. It has no box if it is not on the map. */
export interface Figure extends Health {
  side: Side;
  fullHealth: number;
  box: Box | undefined;
}

export interface Step {
  round: number;
  sentences: Phrase[];
  actor: string | undefined;
  targets: string[];
  /** The places that the actor's top left corner went through, from where it stood. Empty if it stayed. */
  trail: Point[];
  figures: Figure[];
  zones: Outline[][];
}

/** What stays as it is through a fight. `bystanders` are the tokens that take no part. */
export type Scenery = Pick<Battlefield, "size" | "bounds" | "walls" | "patches"> & { bystanders: Box[] };

/** One fight as plain data, which can be posted between threads. */
export interface Recording {
  scenery: Scenery | undefined;
  steps: Step[];
}

function boxOf(map: Battlefield | undefined, uuid: string): Box | undefined {
  const token = map?.tokens.get(uuid);
  return token && { x: token.at[0], y: token.at[1], width: token.width, height: token.height };
}

function sceneryOf({ map, creatures }: Snapshot): Scenery | undefined {
  if (!map) return undefined;
  const { size, bounds, walls, patches } = map;
  const others = [...map.tokens.keys()].filter((key) => !creatures.some(({ uuid }) => uuid === key));
  return { size, bounds, walls, patches, bystanders: others.flatMap((key) => boxOf(map, key) ?? []) };
}

/** A walk may be cut short, so its path is followed only as far as the token got. */
function trailOf(intent: Intent, from: Point | undefined, to: Point | undefined): Point[] {
  if (!from || !to || (from.x === to.x && from.y === to.y)) return [];
  const path: readonly Point[] = "path" in intent ? intent.path : [];
  const end = path.findLastIndex(({ x, y }) => x === to.x && y === to.y);
  const passed = path.slice(0, Math.max(0, end)).filter(({ x, y }) => x !== from.x || y !== from.y);
  return [from, ...passed, to].map(({ x, y }) => ({ x, y }));
}

/** Watches a snapshot while a fight is played in it, and keeps each step about which there is something to say. */
export class Recorder {
  readonly #steps: Step[] = [];
  #figures: Figure[] = [];

  constructor(
    private readonly rules: SimulatedRules,
    private readonly snapshot: Snapshot,
  ) {
    this.#look();
    this.#add({ sentences: [phrase("Forecast.Replay.Start")] });
  }

  observe(intent: Intent, report: Report): void {
    const before = this.#figures;
    this.#look();
    const actor = intent.kind === "turn" ? undefined : actorOf(intent);
    const place = before.findIndex(({ uuid }) => uuid === actor);
    const trail = trailOf(intent, before[place]?.box, this.#figures[place]?.box);
    const sentences = [
      ...deedOf(intent, report, trail.length > 0),
      ...this.#figures.flatMap((figure, index) => fateOf(before[index] ?? figure, figure, report)),
    ];
    if (sentences.length > 0) this.#add({ sentences, actor, targets: aimedAt(intent, report), trail });
  }

  finish(outcome: Outcome): Recording {
    this.#add({ sentences: [phrase(`Forecast.Replay.End.${outcome}`)] });
    return { scenery: sceneryOf(this.snapshot), steps: this.#steps };
  }

  /** Steps share the figures that have not changed, which keeps a long fight small. */
  #look(): void {
    this.#figures = this.snapshot.creatures.map((creature, index) => {
      const [known, figure] = [this.#figures[index], this.#figureOf(creature)];
      return known && dequal(known, figure) ? known : figure;
    });
  }

  #figureOf(creature: Creature): Figure {
    const { tactics } = this.rules;
    const { value, max } = this.rules.vitals(creature);
    return {
      uuid: creature.uuid,
      side: tactics.sideOf(creature),
      health: value,
      fullHealth: max,
      isDown: tactics.isDown(creature),
      box: boxOf(this.snapshot.map, creature.uuid),
    };
  }

  #add(told: Pick<Step, "sentences"> & Partial<Step>): void {
    const { encounter, map } = this.snapshot;
    this.#steps.push({
      round: Math.max(1, encounter?.round ?? 1),
      actor: undefined,
      targets: [],
      trail: [],
      figures: this.#figures,
      zones: map?.zones.map(({ ground }) => ground.outlines) ?? [],
      ...told,
    });
  }
}
