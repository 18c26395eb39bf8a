import type { IntentOf } from "../../../../engine/intents";
import { Refusal } from "../../../../engine/refusal";
import type { Resolving } from "../../../../engine/resolving";
import { activeCreature, isUnderWay, rosterOf } from "../../../../engine/snapshot";
import { nameOf, say } from "../../../../engine/text";
import { editTurn, isHelpless, turnOf } from "../fighters";
import type { Fight, Fighter } from "../shapes";
import { tell } from "../terms";
import { enterFight } from "./entering";
import { isMidAction, nextUp, type Slot } from "./order";
import { beginRound, endRound, leaveFight, tick } from "./rounds";

function markTurn(fight: Fight, fighter?: Fighter): void {
  const { encounter } = fight.snapshot;
  if (!encounter) return;
  const action = (fighter && turnOf(fight.snapshot, fighter)?.actionsSpent) ?? 0;
  fight.ledger.edit(encounter, {
    system: { turn: encounter.system.turn + 1, active: fighter?.uuid ?? "", darkFantasy: { action } },
  });
}

/** Whoever is still waiting when the rest are done has their turn before the round ends. */
function nextOrWaiting(fight: Fight): Slot | undefined {
  const slot = nextUp(fight.snapshot);
  if (slot) return slot;
  for (const fighter of rosterOf(fight.snapshot)) editTurn(fight, fighter, { isWaiting: false });
  return nextUp(fight.snapshot);
}

/** Begins the next turn of this round. False if none is left. */
export function* passOn(fight: Fight): Resolving<boolean> {
  for (let slot = nextOrWaiting(fight); slot; slot = nextOrWaiting(fight)) {
    yield* tick(fight, slot.fighter);
    if (isHelpless(slot.fighter)) continue;
    markTurn(fight, slot.fighter);
    fight.report.note(tell("Turn.Of", { who: nameOf(slot.fighter) }));
    return true;
  }
  markTurn(fight);
  return false;
}

/** An action that its turn did not use is lost. */
function lapse(fight: Fight): void {
  const active = activeCreature(fight.snapshot);
  const turn = active && turnOf(fight.snapshot, active);
  if (active && turn && isMidAction(fight.snapshot, active))
    editTurn(fight, active, { actionsSpent: turn.actionsSpent + 1 });
}

function* openRound(fight: Fight): Resolving {
  yield* beginRound(fight);
  fight.report.title = tell("Turn.Round", { round: fight.snapshot.encounter?.round ?? 1 });
  yield* passOn(fight);
}

function* start(fight: Fight): Resolving {
  if (isUnderWay(fight.snapshot)) throw new Refusal(say("Refusal.StaleTurn"));
  if (rosterOf(fight.snapshot).length === 0) throw new Refusal(tell("Refusal.NobodyToFight"));
  for (const fighter of rosterOf(fight.snapshot)) enterFight(fight, fighter);
  yield* openRound(fight);
}

function* nextRound(fight: Fight): Resolving {
  yield* endRound(fight);
  yield* openRound(fight);
}

function* next(fight: Fight, actor: string | undefined): Resolving {
  if (actor && actor !== fight.snapshot.encounter?.system.active)
    throw new Refusal(tell("Refusal.NotTheirTurn", { who: nameOf({ uuid: actor }) }));
  fight.report.title = tell("Turn.Next");
  lapse(fight);
  if (!(yield* passOn(fight))) yield* nextRound(fight);
}

/** Going out of order is the GM's to allow, and costs whoever was up nothing. It also settles a tie. */
function* pick(fight: Fight, fighter: Fighter): Resolving {
  if (!fighter.combatant) throw new Refusal(say("Refusal.MissingCreature"));
  fight.objection(tell("Refusal.NotTheirTurn", { who: nameOf(fighter) }));
  fight.report.title = tell("Turn.Of", { who: nameOf(fighter) });
  markTurn(fight, fighter);
  yield* tick(fight, fighter);
}

function* end(fight: Fight): Resolving {
  fight.report.title = tell("Turn.Ended");
  for (const fighter of rosterOf(fight.snapshot)) yield* leaveFight(fight, fighter);
}

export function* changeTurn(fight: Fight, { step, actor }: IntentOf<"turn">): Resolving {
  if (step === "start") return yield* start(fight);
  if (!isUnderWay(fight.snapshot)) throw new Refusal(tell("Refusal.NotStarted"));
  if (step === "round") return yield* nextRound(fight);
  if (step === "end") return yield* end(fight);
  yield* step === "next" ? next(fight, actor) : pick(fight, fight.creature(actor ?? ""));
}
