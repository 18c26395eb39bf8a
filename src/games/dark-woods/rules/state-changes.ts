import type { Effect, EffectData } from "../../../engine/core/snapshot";
import { nameOf, type Text } from "../../../engine/core/text";
import { EFFECT_TYPE, effectData, remainingTime, type HeldEffect } from "../../../engine/rules/effects";
import { turnsAfterDefences } from "../../../engine/rules/parts/defences";
import { hitPointsFor } from "./attributes";
import { dropDead, setHitPoints, syncDerivedState } from "./hit-points";
import type { Duration } from "./keywords/keywords";
import { holdersOf } from "./parts/holders";
import { leaveMount } from "./riding/seats";
import type { ActionContext, Fighter } from "./shapes";
import { effectsOf, isHealth, isImmune, isIn, stateName } from "./states";
import { gamePhrase, isOneOf, RULESET_ID, STATES, type State } from "./terms";

/**
 * `lure`: the distraction of the basic action, with its +2. `sprint`: the rushed that a charge cancels.
 * `hanging`: the exposed of one who barely made a jump. `snare`: a grab from afar, which ties nobody to its maker.
 */
export type Tag = "lure" | "sprint" | "hanging" | "snare";

export interface Cause {
  /** Whose turns are counted. */
  anchor: Fighter;
  source?: Fighter;
  tag?: Tag;
}

export function endingFor(duration: Duration): Pick<EffectData, "until" | "turns"> {
  if (typeof duration === "number") return { until: "turnEnd", turns: duration };
  return { until: duration === "permanently" ? "encounterEnd" : "removal", turns: 0 };
}

/** An effect that is only a state goes by the state's name. */
export function effectName(bearer: { uuid: string }, effect: Pick<Effect, "name" | "system">): Text {
  const { state, bonuses } = effect.system;
  return isOneOf(STATES, state) && bonuses.length === 0 ? stateName(state) : nameOf(bearer, effect);
}

/** Renewing a state extends its effect, so that the state holds without a gap. */
function renewable(bearer: Fighter, state: State, data: EffectData): Effect | undefined {
  if (data.tags.length > 0) return undefined;
  return effectsOf(bearer, state).find(
    ({ system }) =>
      system.until === data.until &&
      system.anchor === data.anchor &&
      system.source === data.source &&
      system.tags.length + system.bonuses.length === 0,
  );
}

/** A new distraction replaces the old one. Every other state may have several sources. */
export function endEarlierDistraction(context: ActionContext, bearer: Fighter, state: State | ""): void {
  if (state !== "distracted") return;
  for (const earlier of effectsOf(bearer, state)) context.ledger.delete(bearer, earlier);
}

/** Puts a state on a fighter, and reports nothing. */
export function placeState(
  context: ActionContext,
  bearer: Fighter,
  state: State,
  duration: Duration,
  cause: Cause,
): EffectData {
  const { until, turns } = endingFor(duration);
  const data = effectData(RULESET_ID, {
    state,
    until,
    turns,
    anchor: cause.anchor.uuid,
    source: cause.source?.uuid ?? "",
    tags: cause.tag ? [cause.tag] : [],
  });
  endEarlierDistraction(context, bearer, state);

  const held = renewable(bearer, state, data);
  if (held) context.ledger.edit(held, { system: { turns: Math.max(held.system.turns, data.turns) } });
  else context.ledger.create(bearer, "ActiveEffect", { name: "", type: EFFECT_TYPE, system: data });
  return data;
}

export function reportGain(context: ActionContext, bearer: Fighter, state: Text, data: EffectData): void {
  const values = { who: nameOf(bearer), state, duration: remainingTime(data) };
  context.report.change(gamePhrase(data.until === "removal" ? "Change.Gains" : "Change.GainsFor", values));
}

export function addState(
  context: ActionContext,
  bearer: Fighter,
  state: State,
  duration: Duration,
  cause: Cause,
): void {
  reportGain(context, bearer, stateName(state), placeState(context, bearer, state, duration, cause));
}

export function noteImmunity(context: ActionContext, bearer: Fighter, state: State): void {
  context.report.note(gamePhrase("Note.Immune", { who: nameOf(bearer), state: stateName(state) }));
}

/** Gives a state as an ability does: against the bearer's defences, and with all that follows from it. */
export function inflictState(
  context: ActionContext,
  bearer: Fighter,
  state: State,
  duration: Duration,
  cause: Cause,
): void {
  if (isImmune(bearer, state, "forNow")) return noteImmunity(context, bearer, state);
  if (isHealth(state)) {
    if (!isIn(bearer, state)) setHitPoints(context, bearer, hitPointsFor(bearer, state));
    return;
  }

  const threat = { keys: [state], label: stateName(state) };
  const turns = turnsAfterDefences(
    context,
    holdersOf(bearer),
    typeof duration === "number" ? duration : null,
    threat,
  );
  addState(context, bearer, state, turns ?? duration, cause);
  if (state === "prone") leaveMount(context, bearer);
  if (state === "dead") dropDead(context, bearer);
}

/** Says that a state has ended only when its last source has. */
export function endEffects(context: ActionContext, ending: readonly HeldEffect[], isOnTime = false): void {
  for (const { bearer, effect } of ending) {
    const fighter = context.creature(bearer.uuid);
    context.ledger.delete(fighter, effect);
    const { state, bonuses } = effect.system;
    if (state === "dead") syncDerivedState(context, fighter);
    if (isOneOf(STATES, state) && bonuses.length === 0 && isIn(fighter, state)) continue;
    context.report.change(
      gamePhrase("Change.Loses", { who: nameOf(fighter), state: effectName(fighter, effect) }),
      isOnTime,
    );
  }
}

export function removeState(
  context: ActionContext,
  bearer: Fighter,
  state: State,
  matches: (effect: Effect) => boolean = () => true,
): void {
  const ending = effectsOf(bearer, state).filter(matches);
  endEffects(
    context,
    ending.map((effect) => ({ bearer, effect })),
  );
}
