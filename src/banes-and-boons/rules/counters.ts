import { requireWithin } from "../../engine/core/limits";
import type { Bonus } from "../../engine/core/modifiers";
import { sum } from "../../engine/core/numbers";
import { Refusal } from "../../engine/core/refusal";
import type { Creature } from "../../engine/core/snapshot";
import { nameOf, type Text } from "../../engine/core/text";
import type { ActionContext } from "../../engine/rules/action-context";
import { effectData } from "../../engine/rules/effects";
import { turnsAfterDefences } from "../../engine/rules/parts/defences";
import type { PartHolder } from "../../engine/rules/parts/holders";
import type { Part } from "../../engine/rules/parts/part";
import { withImplied } from "./catalog/catalog";
import { amountOf, counterName, counterOf, countersOf, NO_FIGURES } from "./in-force";
import {
  BANE_OR_BOON,
  BANES_AND_BOONS,
  banesPhrase,
  STATS,
  type Counter,
  type CounterData,
  type Definition,
  type Described,
  type Figures,
} from "./shapes";

export const BLEEDING_DICE = [4, 6, 8, 10, 12, 20];

/** A plain bonus from a Power. It has a counter, but a second one replaces it and adds no Rounds. */
export const UNNAMED_TAG = "unnamed";

/** A counter with no set duration that still ends with the fight. */
export const FIGHT_TAG = "fight";

/** How long a new effect lasts, and who it comes from. */
export interface EffectTerms {
  rounds: number | null;
  source?: string;
  figures?: Figures;
  rating?: number | null;
  tags?: string[];
  /** Modifiers to the game's own figures. */
  bonuses?: Bonus[];
  parts?: Part[];
}

export function bleedingDie({ system }: Pick<Counter, "system">): number {
  return BLEEDING_DICE[Math.min(system.stage, BLEEDING_DICE.length - 1)] as number;
}

function bleeds({ traits }: Definition): boolean {
  return traits.includes("bleeds");
}

export function durationOf(counter: Pick<Counter, "system">): Text {
  const { rounds, definition } = counter.system;
  if (bleeds(definition)) return banesPhrase("Duration.Die", { faces: bleedingDie(counter) });
  if (rounds === null) return banesPhrase("Duration.None");
  return banesPhrase(rounds === 1 ? "Duration.One" : "Duration.Rounds", { rounds });
}

function reportCounter(
  context: ActionContext,
  bearer: Creature,
  counter: Pick<Counter, "name" | "system">,
  key: string,
): void {
  context.report.change(
    banesPhrase(key, {
      who: nameOf(bearer),
      effect: counterName(bearer, counter),
      duration: durationOf(counter),
    }),
  );
}

export function endCounter(context: ActionContext, bearer: Creature, counter: Counter): void {
  context.ledger.delete(bearer, counter);
  reportCounter(context, bearer, counter, "Change.Ends");
}

/** The counters that bleed, a world's own among them. */
export function bleedingCountersOf(bearer: Creature): Counter[] {
  return countersOf(bearer).filter(({ system }) => bleeds(system.definition));
}

/** Takes Rounds off a counter that has a set duration, and ends it at none. */
export function shorten(context: ActionContext, bearer: Creature, counter: Counter, by: number): void {
  const { rounds } = counter.system;
  if (rounds === null) return;
  if (rounds <= by) return endCounter(context, bearer, counter);
  context.ledger.edit(counter, { system: { rounds: rounds - by } });
  reportCounter(context, bearer, counter, "Change.Shortened");
}

function strengthOf({ definition, figures }: CounterData): number {
  return sum(
    withImplied(definition).flatMap((found) => STATS.map((stat) => Math.abs(amountOf(found, stat, figures)))),
  );
}

function isStronger(fresh: CounterData, held: CounterData): boolean {
  const difference = strengthOf(fresh) - strengthOf(held) || (fresh.rating ?? 0) - (held.rating ?? 0);
  return difference > 0 || (difference === 0 && !held.source);
}

/** The two end with the fight unless either was to outlast it. */
function stackedTags(held: CounterData, fresh: CounterData): string[] {
  const endless = [held, fresh].filter(({ rounds }) => rounds === null);
  const others = held.tags.filter((tag) => tag !== FIGHT_TAG);
  return endless.length > 0 && endless.every(({ tags }) => tags.includes(FIGHT_TAG))
    ? [...others, FIGHT_TAG]
    : others;
}

function stack(context: ActionContext, bearer: Creature, held: Counter, fresh: CounterData): void {
  const { rounds: before, stage } = held.system;
  const rounds = before === null || fresh.rounds === null ? null : before + fresh.rounds;
  requireWithin("rounds", rounds ?? 0);
  const { source, figures, rating } = fresh;
  if (isStronger(fresh, held.system)) context.ledger.edit(held, { system: { source, figures, rating } });
  const grown = bleeds(fresh.definition) ? Math.min(stage + 1, BLEEDING_DICE.length - 1) : stage;
  context.ledger.edit(held, { system: { rounds, stage: grown, tags: stackedTags(held.system, fresh) } });
  reportCounter(context, bearer, held, "Change.Stacks");
}

/** Either of the two may name the other, so that a GM's own Boon can oppose a listed Bane. */
function oppositeOn(bearer: Creature, { key, opposite }: Definition): Counter | undefined {
  return countersOf(bearer).find(
    ({ system: { definition } }) =>
      definition.key !== key && (definition.key === opposite || definition.opposite === key),
  );
}

/** The Rounds that an incoming effect has left after it has cancelled against its opposite. */
function cancel(
  context: ActionContext,
  bearer: Creature,
  incoming: Pick<Counter, "name" | "system">,
): number | null {
  const { rounds, definition } = incoming.system;
  const opposite = oppositeOn(bearer, definition);
  const held = opposite?.system.rounds ?? null;
  if (!opposite || held === null || rounds === null) return rounds;
  context.report.note(
    banesPhrase("Note.Cancels", {
      effect: counterName(bearer, incoming),
      opposite: counterName(bearer, opposite),
      rounds: Math.min(rounds, held),
    }),
  );
  shorten(context, bearer, opposite, rounds);
  return Math.max(0, rounds - held);
}

/** Null stands for no set duration. */
export function requireRounds(rounds: unknown): number | null {
  if (rounds === null) return null;
  if (typeof rounds !== "number" || !Number.isInteger(rounds) || rounds < 1)
    throw new Refusal(banesPhrase("Refusal.BadRounds"));
  requireWithin("rounds", rounds);
  return rounds;
}

function counterData({ definition, description }: Described, terms: EffectTerms): CounterData {
  const { source = "", figures = NO_FIGURES, rating = null, tags = [], bonuses, parts = [] } = terms;
  const rounds = requireRounds(terms.rounds);
  const time = { rounds: bleeds(definition) ? null : rounds, isFresh: true, age: 0, stage: 0 };
  // Stacking edits the figures in place, so each counter has its own.
  const own = { definition, description, figures: { ...figures }, rating, parts };
  return Object.assign(effectData(BANES_AND_BOONS, { source, tags, bonuses }), time, own);
}

/** A defence against Poisoned, or against poison, holds against its whole family. */
function defenceKeysOf({ key, family }: Definition): string[] {
  return [key, ...(family ? [family] : []), ...([key, family].includes("poisoned") ? ["poison"] : [])];
}

/**
 * Puts an effect on a creature, stacking and cancelling. Gives its counter if that is a new one. `holders` carry
 * the bearer's defences.
 */
export function inflict(
  context: ActionContext,
  bearer: Creature,
  effect: Described,
  terms: EffectTerms,
  holders: readonly PartHolder[] = [],
): Counter | undefined {
  const { name, img, definition } = effect;
  const system = counterData(effect, terms);
  const threat = { keys: defenceKeysOf(definition), label: counterName(bearer, { name, system }) };
  system.rounds = turnsAfterDefences(context, holders, system.rounds, threat);
  if (system.rounds !== 0) system.rounds = cancel(context, bearer, { name, system });
  if (system.rounds === 0) return undefined;

  const held = counterOf(bearer, definition.key);
  if (held && !system.tags.includes(UNNAMED_TAG)) {
    stack(context, bearer, held, system);
    return undefined;
  }
  if (held && strengthOf(system) < strengthOf(held.system)) {
    reportCounter(context, bearer, held, "Change.Stays");
    return undefined;
  }

  if (held) context.ledger.delete(bearer, held);
  context.ledger.create(bearer, "ActiveEffect", { name, img, type: BANE_OR_BOON, system });
  reportCounter(context, bearer, { name, system }, "Change.Gains");
  return counterOf(bearer, definition.key);
}
