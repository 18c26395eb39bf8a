// Who has the turn. Whichever control passes it on, a creature's turn starts and ends once in a Round.

import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, isUnderWay, rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { setActive } from "../../../../engine/rules/turn-state";
import { addMark, countMarks, editTurn } from "../fighters";
import { isDead } from "../health/bands";
import { syncDerivedState } from "../health/derived-state";
import { holdOn } from "../holds";
import { applyGlare } from "../map/lighting";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { rollMissingInitiative, turnOrder } from "./order";
import { beginTurn, closeTurn, endTurn } from "./turns";

/** Marks a turn that has had its start and its end this Round, and has been given back. */
const REOPENED = "reopened";

export function hasActed({ combatant }: Fighter): boolean {
  return combatant?.system.adventura.hasActed === true;
}

export function isReopened({ snapshot }: ActionContext, fighter: Fighter): boolean {
  return countMarks(snapshot, fighter, "thisRound", REOPENED) > 0;
}

export function reopenTurn(context: ActionContext, fighter: Fighter): void {
  if (!hasActed(fighter)) return;
  editTurn(context, fighter, { hasActed: false });
  if (!isReopened(context, fighter)) addMark(context, fighter, "thisRound", REOPENED);
}

/** The tracker shows Round 1 from the first, so a tick or a New Round can be what starts the encounter. */
export function* ensureStarted(context: ActionContext): Resolving {
  const { encounter } = context.snapshot;
  if (!encounter || isUnderWay(context.snapshot)) return;
  context.ledger.edit(encounter, { round: 1, system: { turn: encounter.system.turn + 1 } });
  for (const fighter of rosterOf(context.snapshot)) syncDerivedState(context, fighter);
  yield* rollMissingInitiative(context);
}

export function* giveTurn(context: ActionContext, fighter: Fighter): Resolving {
  reopenTurn(context, fighter);
  yield* applyGlare(context);
  if (isReopened(context, fighter)) setActive(context, fighter.uuid);
  else yield* beginTurn(context, fighter);
}

export function* endActiveTurn(context: ActionContext): Resolving {
  const active = activeCreature(context.snapshot);
  if (!active) return;
  if (isReopened(context, active)) closeTurn(context, active);
  else yield* endTurn(context, active);
}

export function isWaiting(fighter: Fighter): boolean {
  return !isDead(fighter) && !hasActed(fighter);
}

/** Begins the next turn of this Round. A fallen enemy bleeds and tries to Rally with no click. False if none is left. */
export function* advanceTurn(context: ActionContext): Resolving<boolean> {
  for (const fighter of turnOrder(context.snapshot).filter(isWaiting)) {
    yield* giveTurn(context, fighter);
    if (!fighter.combatant?.defeated) {
      context.report.title = gamePhrase("Turn.Of", { who: nameOf(fighter) });
      return true;
    }
    yield* endActiveTurn(context);
  }
  context.report.title = gamePhrase("Turn.Nobody");
  return false;
}

/** Whoever has not acted still has a turn's start and end, so that no poison or Rally is passed over. */
export function* playRemainingTurns(context: ActionContext): Resolving {
  // Found once, since a search in each turn would make a crowd's Round quadratic.
  const captives = context.snapshot.creatures.filter(holdOn);
  for (const fighter of turnOrder(context.snapshot)) {
    if (!isWaiting(fighter)) continue;
    if (isReopened(context, fighter)) {
      closeTurn(context, fighter);
    } else {
      yield* beginTurn(context, fighter);
      yield* endTurn(context, fighter, captives);
    }
  }
}
