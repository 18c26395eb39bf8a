import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, isUnderWay, rosterOf } from "../../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../../engine/core/text";
import { editTurn, isHelpless, turnOf } from "../fighters";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { enterFight } from "./entering";
import { isMidAction, nextUp, type Slot } from "./order";
import { beginRound, endRound, tickBanesAndBoons } from "./rounds";

function markTurn(context: ActionContext, fighter?: Fighter): void {
  const { encounter } = context.snapshot;
  if (!encounter) return;
  const action = (fighter && turnOf(context.snapshot, fighter)?.actionsSpent) ?? 0;
  context.ledger.edit(encounter, {
    system: { turn: encounter.system.turn + 1, active: fighter?.uuid ?? "", darkFantasy: { action } },
  });
}

/** Whoever is still waiting when the rest are done has their turn before the round ends. */
function nextOrWaiting(context: ActionContext): Slot | undefined {
  const slot = nextUp(context.snapshot);
  if (slot) return slot;
  for (const fighter of rosterOf(context.snapshot)) editTurn(context, fighter, { isWaiting: false });
  return nextUp(context.snapshot);
}

/** Begins the next turn of this round. False if none is left. */
export function* advanceTurn(context: ActionContext): Resolving<boolean> {
  for (let slot = nextOrWaiting(context); slot; slot = nextOrWaiting(context)) {
    yield* tickBanesAndBoons(context, slot.fighter);
    if (isHelpless(slot.fighter)) continue;
    markTurn(context, slot.fighter);
    context.report.routine(gamePhrase("Turn.Of", { who: nameOf(slot.fighter) }));
    return true;
  }
  markTurn(context);
  return false;
}

/** An action that its turn did not use is lost. */
function loseUnusedAction(context: ActionContext): void {
  const active = activeCreature(context.snapshot);
  const turn = active && turnOf(context.snapshot, active);
  if (active && turn && isMidAction(context.snapshot, active))
    editTurn(context, active, { actionsSpent: turn.actionsSpent + 1 });
}

function* openRound(context: ActionContext): Resolving {
  yield* beginRound(context);
  context.report.title = gamePhrase("Turn.Round", { round: context.snapshot.encounter?.round ?? 1 });
  yield* advanceTurn(context);
}

function* start(context: ActionContext): Resolving {
  if (isUnderWay(context.snapshot)) throw new Refusal(phrase("Refusal.StaleTurn"));
  if (rosterOf(context.snapshot).length === 0) throw new Refusal(gamePhrase("Refusal.NobodyToFight"));
  for (const fighter of rosterOf(context.snapshot)) enterFight(context, fighter);
  yield* openRound(context);
}

function* nextRound(context: ActionContext): Resolving {
  yield* endRound(context);
  yield* openRound(context);
}

function* next(context: ActionContext, actor: string | undefined): Resolving {
  if (actor && actor !== context.snapshot.encounter?.system.active)
    throw new Refusal(gamePhrase("Refusal.NotTheirTurn", { who: nameOf({ uuid: actor }) }));
  context.report.title = gamePhrase("Turn.Next");
  loseUnusedAction(context);
  if (!(yield* advanceTurn(context))) yield* nextRound(context);
}

/** Only the GM may go out of order, as to break a tie. It costs whoever was up nothing. */
function* pick(context: ActionContext, fighter: Fighter): Resolving {
  if (!fighter.combatant) throw new Refusal(phrase("Refusal.MissingCreature"));
  context.objection(gamePhrase("Refusal.NotTheirTurn", { who: nameOf(fighter) }));
  context.report.title = gamePhrase("Turn.Of", { who: nameOf(fighter) });
  markTurn(context, fighter);
  yield* tickBanesAndBoons(context, fighter);
}

export function* changeTurn(context: ActionContext, { step, actor }: IntentOf<"turn">): Resolving {
  if (step === "tick" || step === "untick") throw new Refusal(phrase("Refusal.Malformed"));
  if (step === "start") return yield* start(context);
  if (!isUnderWay(context.snapshot)) throw new Refusal(gamePhrase("Refusal.NotStarted"));
  if (step === "round") return yield* nextRound(context);
  if (step === "end") return void (context.report.title = gamePhrase("Turn.Ended"));
  yield* step === "next" ? next(context, actor) : pick(context, context.creature(actor ?? ""));
}
