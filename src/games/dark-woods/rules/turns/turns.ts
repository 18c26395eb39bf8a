import { startTurnParts } from "../../../../banes-and-boons/rules/parts";
import { countDown } from "../../../../banes-and-boons/rules/time";
import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, GM_SEAT, isUnderWay, rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { countTurn, effectsWhere, endingWithTurn, isTimed } from "../../../../engine/rules/effects";
import { atTurnEnd } from "../../../../engine/rules/parts/triggers";
import { setActive } from "../../../../engine/rules/turn-state";
import { tickBanesAndBoons } from "../banes-and-boons";
import { burnAtTurnEnd } from "../map/hazards";
import { partRules } from "../parts/rules";
import { CHARACTER, type ActionContext, type Fighter, type TurnState } from "../shapes";
import { endEffects } from "../state-changes";
import { isGone, isIn } from "../states";
import { gamePhrase } from "../terms";
import { lastResortOf, resolveDyingCheck } from "./dying";
import { fightersAt, isWaiting, seatsInOrder, yetToAct } from "./seats";
import { editTurn } from "./turn-state";

const TURN_BEGUN: Partial<TurnState> = {
  hasActed: true,
  hasStandardAction: true,
  hasFreeAction: true,
  hasReaction: true,
  pace: "normal",
  readied: "",
  guarding: "",
  keepsDistance: false,
};

const TURN_ENDED: Partial<TurnState> = {
  hasStandardAction: false,
  hasFreeAction: false,
  usedThisTurn: [],
  attacks: [],
};

export function* beginTurn(context: ActionContext, fighter: Fighter): Resolving {
  setActive(context, fighter.uuid);
  countTurn(context.snapshot, context.ledger, fighter.uuid);
  editTurn(context, fighter, TURN_BEGUN);
  yield* tickBanesAndBoons(context, fighter);
  if (!isGone(fighter)) yield* startTurnParts(partRules, context, fighter);
  if (isIn(fighter, "dying")) yield* resolveDyingCheck(context, fighter);
}

export function* endTurn(context: ActionContext): Resolving {
  const fighter = activeCreature(context.snapshot);
  setActive(context, "");
  if (!fighter) return;
  yield* burnAtTurnEnd(context, fighter);
  if (!isGone(fighter)) yield* atTurnEnd(partRules, context, fighter);
  endEffects(context, endingWithTurn(context.snapshot, fighter.uuid), true);
  editTurn(context, fighter, TURN_ENDED);
}

/** Effects that are timed by the turns of someone dead or gone run out where their turn would have been. */
function passAbsentTurn(context: ActionContext, anchor: string): void {
  countTurn(context.snapshot, context.ledger, anchor);
  endEffects(context, endingWithTurn(context.snapshot, anchor), true);
}

/** Those who were taken out of the tracker have no seat any more, so they pass with the GM's. */
function passRemovedTurns(context: ActionContext): void {
  const present = new Set(rosterOf(context.snapshot).map(({ uuid }) => uuid));
  const orphans = effectsWhere(
    context.snapshot,
    (effect) => isTimed(effect) && !present.has(effect.system.anchor),
  );
  for (const anchor of new Set(orphans.map(({ effect }) => effect.system.anchor)))
    passAbsentTurn(context, anchor);
}

export function openSeat(context: ActionContext, seat: string): void {
  const { encounter } = context.snapshot;
  if (!encounter) return;
  const isNewPass = seat === encounter.system.darkWoods.firstSeat;
  if (isNewPass && encounter.round > 0)
    for (const fighter of rosterOf(context.snapshot)) countDown(context, fighter);
  context.ledger.edit(encounter, {
    round: encounter.round + Number(isNewPass),
    system: { darkWoods: { seat } },
  });
  for (const fighter of fightersAt(context.snapshot, seat)) editTurn(context, fighter, { hasActed: false });
  if (seat === GM_SEAT) passRemovedTurns(context);
}

function isHelpless(context: ActionContext, fighter: Fighter): boolean {
  const isFallen = fighter.type !== CHARACTER && isIn(fighter, "dying") && !lastResortOf(fighter);
  return isFallen && context.snapshot.options.skipFallen;
}

/** Runs the turns at the current seat that need no decision. True when someone there is left to act. */
function* findNextAtSeat(context: ActionContext): Resolving<boolean> {
  const snapshot = context.snapshot;
  for (const fighter of yetToAct(snapshot)) {
    if (isGone(fighter)) {
      editTurn(context, fighter, { hasActed: true });
      passAbsentTurn(context, fighter.uuid);
    } else if (isHelpless(context, fighter)) {
      yield* beginTurn(context, fighter);
      // A Boon may have healed it as its turn began.
      if (!isHelpless(context, fighter)) return true;
      yield* endTurn(context);
    }
  }

  const [only, ...others] = yetToAct(snapshot);
  if (!only || others.length > 0) return only !== undefined;
  yield* beginTurn(context, only);
  if (isGone(only)) yield* endTurn(context);
  return !isGone(only);
}

/** With nobody's turn in progress, moves on to the next seat that has something to do. */
export function* advanceTurn(context: ActionContext): Resolving {
  const seats = seatsInOrder(context.snapshot);
  const seatNow = (): number =>
    seats.findIndex(({ id }) => id === context.snapshot.encounter?.system.darkWoods.seat);
  for (let passed = 0; !(yield* findNextAtSeat(context)); passed++) {
    const next = seats[(seatNow() + 1) % seats.length];
    if (!next || passed >= seats.length) {
      context.report.title = gamePhrase("Turn.Nobody");
      return;
    }
    openSeat(context, next.id);
  }

  const active = activeCreature(context.snapshot);
  context.report.title = active
    ? gamePhrase("Turn.Of", { who: nameOf(active) })
    : gamePhrase("Turn.Choose", { seat: seats[seatNow()]?.label ?? "" });
}

/** Acting with a character whose turn is still to come picks it, unless a dying check must be seen first. */
export function* beginTurnIfWaiting(context: ActionContext, fighter: Fighter): Resolving {
  const snapshot = context.snapshot;
  if (!isUnderWay(snapshot) || activeCreature(snapshot) || !isWaiting(snapshot, fighter)) return;
  if (fighter.type !== CHARACTER || !isIn(fighter, "dying")) yield* beginTurn(context, fighter);
}
