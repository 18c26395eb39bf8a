import type { Effect, EffectData } from "../../../engine/core/snapshot";
import { nameOf, type Text } from "../../../engine/core/text";
import { EFFECT_TYPE, effectData } from "../../../engine/rules/effects";
import { turnsAfterDefences } from "../../../engine/rules/parts/defences";
import { isIn, stateOn } from "./fighters";
import { holdersOf } from "./parts/holders";
import type { ActionContext, Fighter } from "./shapes";
import { gamePhrase, RULESET_ID, type State } from "./terms";

/** Marks an effect whose `turns` are rounds, counted at each round's end. */
const ROUNDS_TAG = "rounds";

/** Marks an effect that ends when its source lets go of its bearer. */
export const HOLD_TAG = "hold";

/** Marks an effect that ends with the day. */
export const DAY_TAG = "day";

export const FOR_THE_FIGHT: Partial<EffectData> = { until: "encounterEnd" };

/** The round in progress is the first of them. */
export function forRounds(rounds: number): Partial<EffectData> {
  return { ...FOR_THE_FIGHT, turns: rounds, tags: [ROUNDS_TAG] };
}

export function countsRounds({ system }: Effect): boolean {
  return system.tags.includes(ROUNDS_TAG);
}

export function effectName(bearer: Fighter, effect: Effect): Text {
  return effect.system.state ? gamePhrase(`State.${effect.system.state}`) : nameOf(bearer, effect);
}

export function addEffect(
  context: ActionContext,
  bearer: Fighter,
  details: Partial<EffectData>,
  look: { name: string; img?: string } = { name: "" },
): void {
  context.ledger.create(bearer, "ActiveEffect", {
    type: EFFECT_TYPE,
    system: effectData(RULESET_ID, details),
    ...look,
  });
}

export function enter(
  context: ActionContext,
  fighter: Fighter,
  state: State,
  details: Partial<EffectData> = {},
): void {
  if (isIn(fighter, state)) return;
  const label = gamePhrase(`State.${state}`);
  // The round in which it lands is no part of what a defence halves or doubles.
  const rounds = details.turns !== undefined && details.turns > 1 ? details.turns - 1 : null;
  const threat = { keys: state === "burning" ? [state, "fire"] : [state], label };
  const felt = turnsAfterDefences(context, holdersOf(fighter), rounds, threat);
  if (felt === 0) return;
  addEffect(context, fighter, { state, ...details, ...(felt !== null && { turns: felt + 1 }) });
  context.report.change(gamePhrase("Change.Enters", { who: nameOf(fighter), state: label }));
}

export function endEffect(context: ActionContext, bearer: Fighter, effect: Effect): void {
  context.ledger.delete(bearer, effect);
  context.report.change(
    gamePhrase("Change.Leaves", { who: nameOf(bearer), state: effectName(bearer, effect) }),
  );
}

export function leave(context: ActionContext, fighter: Fighter, ...states: State[]): void {
  for (const effect of states.flatMap((state) => stateOn(fighter, state) ?? []))
    endEffect(context, fighter, effect);
}
