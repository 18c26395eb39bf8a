// What an option does, on average, found by trying it through the real rules with no map and out of turn.
import type { Choices, IntentOf } from "../core/intents";
import type { Creature } from "../core/snapshot";
import type { Report } from "../rules/report";
import { seededDice, type Simulation } from "./simulation";
import type { Edge, TacticalOption } from "./tactics";

/** What one use does to one creature. */
export interface Impact {
  damage: number;
  healing: number;
  /** The chance that it takes the creature out of the fight. */
  drops: number;
  /** By each effect's key, its worth times its chance. */
  gains: Map<string, number>;
  /** The worth of being rid of the effects that it ends. */
  relief: number;
}

export interface Estimate {
  toHit: number;
  onTarget: Impact;
  onUser: Impact;
}

/** One for each face of a d20. */
const SAMPLES = 20;
/** Each d20 of an action goes through its faces in a different order. */
const STRIDES = [1, 7, 13, 9];

export function intentOf(
  user: Creature,
  { item, choices }: TacticalOption,
  targets: string[],
): IntentOf<"use"> {
  return { kind: "use", actor: user.uuid, item: item.uuid, targets, ...(choices && { choices }) };
}

function noImpact(): Impact {
  return { damage: 0, healing: 0, drops: 0, gains: new Map(), relief: 0 };
}

/** It keeps what it finds, which depends on its own simulation alone. */
export class Estimates {
  readonly #options = new Map<string, TacticalOption[]>();
  readonly #known = new Map<TacticalOption, Map<string, Estimate | null>>();
  readonly #variants = new Map<TacticalOption, Map<string, TacticalOption>>();
  readonly #threats = new Map<string, number>();

  constructor(private readonly bench: Simulation) {}

  #creature(uuid: string): Creature {
    return this.bench.snapshot.creatures.find((creature) => creature.uuid === uuid) as Creature;
  }

  optionsOf({ uuid }: Creature): TacticalOption[] {
    let options = this.#options.get(uuid);
    if (!options)
      this.#options.set(uuid, (options = this.bench.rules.tactics.optionsOf(this.#creature(uuid))));
    return options;
  }

  /** The same option, with the choices that stand for these edges. */
  withEdges(option: TacticalOption, edges: readonly Edge[]): TacticalOption {
    if (edges.length === 0) return option;
    const variants = this.#variants.get(option) ?? new Map<string, TacticalOption>();
    this.#variants.set(option, variants);
    let variant = variants.get(edges.join());
    if (!variant) {
      const choices = Object.assign(
        {},
        option.choices,
        ...edges.map((edge) => option.edges?.[edge]),
      ) as Choices;
      variants.set(edges.join(), (variant = { ...option, choices }));
    }
    return variant;
  }

  /** Null if the rules refuse it outright. */
  of(user: Creature, option: TacticalOption, target: Creature): Estimate | null {
    let byTarget = this.#known.get(option);
    if (!byTarget) this.#known.set(option, (byTarget = new Map<string, Estimate | null>()));
    if (!byTarget.has(target.uuid))
      byTarget.set(target.uuid, this.#try(this.#creature(user.uuid), option, this.#creature(target.uuid)));
    return byTarget.get(target.uuid) ?? null;
  }

  /** The damage of its best attack, which is what taking it out of the fight is worth. */
  threatOf(creature: Creature): number {
    let threat = this.#threats.get(creature.uuid);
    if (threat === undefined) {
      const { tactics } = this.bench.rules;
      const side = tactics.sideOf(this.#creature(creature.uuid));
      const foe = this.bench.snapshot.creatures.find(
        (other) => tactics.sideOf(other) !== side && !tactics.isDown(other),
      );
      const attacks = this.optionsOf(creature)
        .filter(({ on }) => on === "enemy")
        .slice(0, 2);
      threat = Math.max(
        1,
        ...attacks.map((attack) => (foe && this.of(creature, attack, foe)?.onTarget.damage) ?? 0),
      );
      this.#threats.set(creature.uuid, threat);
    }
    return threat;
  }

  #try(user: Creature, option: TacticalOption, target: Creature): Estimate | null {
    const { bench } = this;
    const { snapshot, dice, mark, rules } = bench;
    const { map, otherMaps } = snapshot;
    snapshot.map = snapshot.otherMaps = undefined;
    if (snapshot.encounter)
      bench.suppose(snapshot.encounter, {
        round: snapshot.encounter.round || 1,
        system: { active: user.uuid },
      });
    bench.dice = seededDice(1);
    // Healing shows only on someone who is hurt.
    for (const ally of new Set([user, target])) {
      const { value, max } = rules.vitals(ally);
      if (rules.tactics.sideOf(ally) === rules.tactics.sideOf(user) && option.on !== "enemy" && value === max)
        bench.tryIntent({
          kind: "harm",
          targets: [ally.uuid],
          amount: Math.floor(0.6 * max),
          mode: "damage",
        });
    }
    const intent = intentOf(user, option, option.on === "self" ? [] : [target.uuid]);
    const estimate = this.#sample(intent, user, target);
    bench.reset(mark);
    bench.dice = dice;
    Object.assign(snapshot, { map, otherMaps });
    return estimate;
  }

  #sample(intent: IntentOf<"use">, user: Creature, target: Creature): Estimate | null {
    const { bench } = this;
    const { dice, mark } = bench;
    const estimate = { toHit: 0, onTarget: noImpact(), onUser: noImpact() };
    const watchers = [
      this.#watch(target, estimate.onTarget),
      ...(user === target ? [] : [this.#watch(user, estimate.onUser)]),
    ];
    for (let sample = 0; sample < SAMPLES; sample++) {
      let d20s = 0;
      bench.dice = (request) =>
        request.faces === SAMPLES && request.count === 1
          ? [1 + ((sample * (STRIDES[d20s++ % STRIDES.length] ?? 1) + 3 * d20s) % SAMPLES)]
          : dice(request);
      const report = bench.tryIntent(intent, true);
      if (!report) return null;
      estimate.toHit += Number(report.attacks.every(({ isHit }) => isHit)) / SAMPLES;
      for (const watch of watchers) watch(report);
      bench.reset(mark);
    }
    return estimate;
  }

  /** Gives a function that adds one sample's share to an impact. */
  #watch(creature: Creature, impact: Impact): (report: Report) => void {
    const { tactics } = this.bench.rules;
    const [life, wasDown, effects] = [
      tactics.lifeOf(creature),
      tactics.isDown(creature),
      [...creature.effects],
    ];
    return ({ damage }) => {
      for (const { target, amount } of damage)
        if (target === creature.uuid) impact.damage += amount / SAMPLES;
      impact.healing += Math.max(0, tactics.lifeOf(creature) - life) / SAMPLES;
      impact.drops += Number(!wasDown && tactics.isDown(creature)) / SAMPLES;
      for (const effect of creature.effects) {
        const worth = effects.includes(effect) ? 0 : tactics.worthOf(effect, creature) / SAMPLES;
        if (worth !== 0)
          impact.gains.set(tactics.keyOf(effect), (impact.gains.get(tactics.keyOf(effect)) ?? 0) + worth);
      }
      for (const effect of effects)
        if (!creature.effects.includes(effect)) impact.relief -= tactics.worthOf(effect, creature) / SAMPLES;
    };
  }
}
