// What an option is worth to a creature's side, as things stand. The unit is one turn of an enemy's damage, stopped for good.
import { sum } from "../core/numbers";
import type { Creature } from "../core/snapshot";
import type { Estimates, Impact } from "./estimates";
import type { SimulatedRules, TacticalOption } from "./tactics";
import { weightsOf, type Weights } from "./weights";

/** Harm to an ally weighs more than the same harm to an enemy. */
const FRIENDLY_FIRE = 1.5;
/** Bringing a fallen ally back, as a share of their worth. */
const REVIVAL = 0.6;
/** An effect lasts no longer on a creature with more health than this, so it is a smaller share of that one. */
const USUAL_LIFE = 25;
/** However little health it has left, an attack on it may still miss. */
const LIKELY_HIT = 0.6;

export class Values {
  readonly weights: Weights;

  constructor(
    private readonly rules: SimulatedRules,
    private readonly estimates: Estimates,
    private readonly user: Creature,
  ) {
    this.weights = weightsOf(user);
  }

  isAlly(other: Creature): boolean {
    return this.rules.tactics.sideOf(other) === this.rules.tactics.sideOf(this.user);
  }

  /** As a share of the creature's worth. Below 0 if it is the worse for it. */
  #benefit(creature: Creature, { damage, healing, drops, gains, relief }: Impact, toHit: number): number {
    const { tactics } = this.rules;
    const life = Math.max(1, tactics.lifeOf(creature));
    // Damage beyond what it has left is wasted.
    let benefit = relief - Math.max(drops, Math.min(damage / life, Math.max(toHit, 0.05)));
    if (healing > 0) {
      const { value, max } = this.rules.vitals(creature);
      const missing = Math.min(1, (max - value) / max);
      benefit += tactics.isDown(creature) ? REVIVAL : (Math.min(healing, max - value) / max) * 2 * missing;
    }
    for (const [key, worth] of gains)
      if (!creature.effects.some((effect) => tactics.keyOf(effect) === key))
        benefit += worth * Math.min(1, USUAL_LIFE / life);
    return benefit;
  }

  /** Only what falls on the target. */
  on(option: TacticalOption, target: Creature): number {
    const estimate = this.estimates.of(this.user, option, target);
    if (!estimate) return 0;
    const benefit =
      this.#benefit(target, estimate.onTarget, estimate.toHit) + this.#reliefFrom(option, target);
    if (!this.isAlly(target))
      return this.rules.tactics.isDown(target) ? 0 : -benefit * this.estimates.threatOf(target);
    const care = target === this.user ? 1 : this.weights.helping;
    return benefit * this.estimates.threatOf(target) * (benefit < 0 ? FRIENDLY_FIRE : care);
  }

  #reliefFrom({ ends }: TacticalOption, bearer: Creature): number {
    const { tactics } = this.rules;
    const ended = ends ? bearer.effects.filter((effect) => ends.keys.includes(tactics.keyOf(effect))) : [];
    if (!ends || ended.length === 0 || !this.isAlly(bearer)) return 0;
    const worth = tactics.isDown(bearer)
      ? REVIVAL
      : -sum(ended.map((effect) => tactics.worthOf(effect, bearer)));
    return worth * ends.chance;
  }

  /** What it loses by giving these enemies an attack each. */
  ofProvoking(enemies: readonly Creature[]): number {
    const { estimates, rules, user } = this;
    const damage = sum(enemies.map((enemy) => estimates.threatOf(enemy)));
    const share = Math.min(LIKELY_HIT, damage / Math.max(1, rules.tactics.lifeOf(user)));
    return this.weights.caution * share * estimates.threatOf(user);
  }

  /** With what it does to its user, once. */
  of(option: TacticalOption, targets: readonly Creature[]): number {
    const [first] = targets;
    const onUser = first && this.estimates.of(this.user, option, first)?.onUser;
    const benefit = onUser ? this.#benefit(this.user, onUser, 1) : 0;
    let value = benefit * this.estimates.threatOf(this.user);
    for (const target of targets) value += this.on(option, target);
    return value;
  }
}
