import type { Ledger } from "../core/changes/ledger";
import type { BonusSource } from "../core/modifiers";
import type { Creature, Effect, EffectData, Snapshot } from "../core/snapshot";
import { nameOf, phrase, type Text } from "../core/text";

export const EFFECT_TYPE = "timed";

export interface HeldEffect {
  bearer: Creature;
  effect: Effect;
}

export function effectData(ruleset: string, details: Partial<EffectData>): EffectData {
  const {
    state = "",
    bonuses = [],
    source = "",
    until = "removal",
    anchor = "",
    turns = 0,
    tags = [],
  } = details;
  return { ruleset, state, bonuses, source, until, encounter: "", anchor, turns, tags };
}

export function isTimed(effect: Effect): boolean {
  return effect.system.until === "turnEnd";
}

export function effectBonuses(bearer: Creature): BonusSource[] {
  return bearer.effects
    .filter(({ system }) => system.bonuses.length > 0)
    .map((effect) => ({ label: nameOf(bearer, effect), bonuses: effect.system.bonuses }));
}

export function effectsWhere(snapshot: Snapshot, matches: (effect: Effect) => boolean): HeldEffect[] {
  const found: HeldEffect[] = [];
  for (const bearer of snapshot.creatures)
    for (const effect of bearer.effects) if (matches(effect)) found.push({ bearer, effect });
  return found;
}

function timedByTurnsOf(snapshot: Snapshot, anchor: string): HeldEffect[] {
  return effectsWhere(snapshot, (effect) => isTimed(effect) && effect.system.anchor === anchor);
}

/** Turns are counted as they begin, so the turn in which an effect lands never counts against it. */
export function countTurn(snapshot: Snapshot, ledger: Ledger, anchor: string): void {
  for (const { effect } of timedByTurnsOf(snapshot, anchor)) {
    ledger.edit(effect, { system: { turns: Math.max(0, effect.system.turns - 1) } });
  }
}

export function endingWithTurn(snapshot: Snapshot, anchor: string): HeldEffect[] {
  return timedByTurnsOf(snapshot, anchor).filter(({ effect }) => effect.system.turns === 0);
}

export function remainingTime({ until, anchor, turns }: EffectData): Text {
  if (until !== "turnEnd") return phrase(`Duration.${until}`);
  const who = nameOf({ uuid: anchor });
  if (turns === 0) return phrase("Duration.ThisTurn", { who });
  return turns === 1 ? phrase("Duration.NextTurn", { who }) : phrase("Duration.Turns", { who, turns });
}
