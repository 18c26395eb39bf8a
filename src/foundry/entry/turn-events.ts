// Core's own turn events would also run for everyone between two places in its order, so they are switched off.
// Modules and Regions get the same events from here.

import { expireCoreEffects } from "../base/compat";
import { coreHooks } from "./core-hooks";

/** As core's `CombatHistoryData`. */
export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export interface TurnChange {
  prior: TurnState;
  current: TurnState;
  direction: 1 | -1;
}

/** Draw Steel triggers a Region's turn events the same way. The types leave the method out. */
interface RegionWithEvents {
  _triggerEvent(name: string, data: object): Promise<void>;
}

/** Core's handlers for each event, which modules wrap. */
export interface TurnHandlers {
  turnEnd(combatant: Combatant.Implementation, context: TurnContext): Promise<void>;
  roundEnd(context: RoundContext): Promise<void>;
  roundStart(context: RoundContext): Promise<void>;
  turnStart(combatant: Combatant.Implementation, context: TurnContext): Promise<void>;
}

type RoundContext = { round: number; skipped: boolean };
type TurnContext = RoundContext & { turn: number };

export function turnStateOf(
  combat: Combat.Implementation,
  round: number,
  combatant: Combatant.Implementation | undefined,
): TurnState {
  const turn = combatant ? combat.turns.indexOf(combatant) : null;
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

/** Calls the one hook that core would before it writes. Gives the options of the write, which a listener may change. */
export function callHookBeforeChange(combat: Combat.Implementation, change: TurnChange): object {
  const { prior, current, direction } = change;
  const data = { round: current.round, turn: current.turn };
  // The card moves the clock, so core must not move it too.
  const options = { direction, worldTime: { delta: 0 } };
  if (prior.round === 0) coreHooks.callAll("combatStart", combat, data);
  else coreHooks.callAll(current.round === prior.round ? "combatTurn" : "combatRound", combat, data, options);
  return options;
}

export function callHookAfterChange(combat: Combat.Implementation, { prior, current }: TurnChange): void {
  coreHooks.callAll("combatTurnChange", combat, prior, current);
}

async function triggerRegions(
  name: string,
  combat: Combat.Implementation,
  combatants: readonly Combatant.Implementation[],
  context: RoundContext,
): Promise<void> {
  const events = combatants.flatMap((combatant) => {
    const { token } = combatant;
    const regions = [...(token?.regions ?? [])] as unknown as RegionWithEvents[];
    return regions.map((region) => region._triggerEvent(name, { token, combatant, combat, ...context }));
  });
  await Promise.allSettled(events);
}

/** In core's order: a turn ends, its round ends, a round starts, a turn starts. */
export async function runTurnEvents(
  combat: Combat.Implementation,
  { prior, current }: TurnChange,
  handlers: TurnHandlers,
): Promise<void> {
  const { REGION_EVENTS } = CONST;

  async function forTurn(
    event: "turnEnd" | "turnStart",
    regionEvent: string,
    state: TurnState,
  ): Promise<void> {
    const combatant = combat.combatants.get(state.combatantId ?? "");
    if (!combatant) return;
    const context = { round: state.round, turn: state.turn ?? 0, skipped: false };
    await handlers[event](combatant, context);
    await expireCoreEffects(event, combat);
    await triggerRegions(regionEvent, combat, [combatant], context);
  }

  async function forRound(
    event: "roundEnd" | "roundStart",
    regionEvent: string,
    round: number,
  ): Promise<void> {
    if (round === 0 || current.round === prior.round) return;
    const context = { round, skipped: false };
    await handlers[event](context);
    await expireCoreEffects(event, combat);
    await triggerRegions(regionEvent, combat, combat.combatants.contents, context);
  }

  if (prior.round === 0) await expireCoreEffects("combatStart", combat);
  await forTurn("turnEnd", REGION_EVENTS.TOKEN_TURN_END, prior);
  await forRound("roundEnd", REGION_EVENTS.TOKEN_ROUND_END, prior.round);
  await forRound("roundStart", REGION_EVENTS.TOKEN_ROUND_START, current.round);
  await forTurn("turnStart", REGION_EVENTS.TOKEN_TURN_START, current);
}
