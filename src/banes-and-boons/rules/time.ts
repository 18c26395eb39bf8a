import { totalOf } from "../../engine/core/modifiers";
import { rollDie, type Resolving } from "../../engine/core/resolving";
import type { Creature, Effect } from "../../engine/core/snapshot";
import { nameOf } from "../../engine/core/text";
import type { ActionContext } from "../../engine/rules/action-context";
import { bleedingDie, endCounter, FIGHT_TAG } from "./counters";
import { allWithTrait, countersOf, inForce, modifiersFrom } from "./in-force";
import { banesPhrase, type Trait } from "./shapes";

export const ROUNDS_IN_AN_HOUR = 240;

/** A counter with fewer Rounds than this is taken to run out as the fight ends. */
const OUTLASTS_ENCOUNTER = 100;

/** How a game harms and heals one of its creatures. The harm passes all mitigation. */
export interface HealthChanges {
  hurt(amount: number): Resolving<unknown> | void;
  heal(amount: number): void;
}

/** Bleeding, then poison, then healing: harm comes first, so that the healing counts. `round` labels the dice. */
export function* tickAtTurnStart(
  context: ActionContext,
  bearer: Creature,
  health: HealthChanges,
  round = context.snapshot.encounter?.round,
): Resolving {
  if (inForce(bearer).length === 0) return;
  const who = nameOf(bearer);
  for (const { definition, label, counter } of allWithTrait(inForce(bearer), "bleeds")) {
    if (!counter) continue;
    const face = yield* rollDie(`${definition.key}:${counter.uuid}:${round}`, bleedingDie(counter));
    context.report.roll({
      label: banesPhrase("Roll.Tick", { who, effect: label }),
      dice: [face],
      modifiers: [],
      total: face,
    });
    yield* health.hurt(face) ?? [];
  }

  for (const stat of ["turnDamage", "turnHealing"]) {
    const modifiers = modifiersFrom(inForce(bearer), [stat]);
    const total = totalOf(modifiers);
    if (total <= 0) continue;
    context.report.roll({ label: banesPhrase(`Roll.${stat}`, { who }), dice: [], modifiers, total });
    if (stat === "turnDamage") yield* health.hurt(total) ?? [];
    else health.heal(total);
  }
}

/** The clean-up at the end of a Round. Only what runs out is reported. */
export function countDown(context: ActionContext, bearer: Creature): void {
  for (const counter of countersOf(bearer)) {
    const { rounds, isFresh, age, parts } = counter.system;
    const left = rounds === null || isFresh || parts.length > 0 ? rounds : rounds - 1;
    if (left !== null && left <= 0) endCounter(context, bearer, counter);
    else context.ledger.edit(counter, { system: { rounds: left, isFresh: false, age: age + 1 } });
  }
}

/** Rounds that pass outside a fight. They harm and heal nobody, and only what runs out is reported. */
export function runDown(context: ActionContext, bearer: Creature, passed: number): void {
  if (passed === 0) return;
  for (const counter of countersOf(bearer)) {
    const { rounds } = counter.system;
    if (rounds === null) continue;
    if (rounds <= passed) endCounter(context, bearer, counter);
    else context.ledger.edit(counter, { system: { rounds: rounds - passed, isFresh: false } });
  }
}

export function endWithEncounter(context: ActionContext, bearer: Creature, effects: readonly Effect[]): void {
  for (const counter of countersOf(bearer).filter((own) => effects.includes(own))) {
    const { rounds, tags } = counter.system;
    if ((rounds ?? Infinity) < OUTLASTS_ENCOUNTER || tags.includes(FIGHT_TAG))
      endCounter(context, bearer, counter);
  }
}

/** Ends whatever its bearer has just broken by attacking, or by dealing damage. */
export function endOn(
  context: ActionContext,
  bearer: Creature,
  trait: Extract<Trait, `endsOn${string}`>,
): void {
  for (const counter of countersOf(bearer)) {
    if (counter.system.definition.traits.includes(trait)) endCounter(context, bearer, counter);
  }
}
