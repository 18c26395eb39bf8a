import { startTurnParts } from "../../../../banes-and-boons/rules/parts";
import { countDown, tickAtTurnStart } from "../../../../banes-and-boons/rules/time";
import type { Resolving } from "../../../../engine/core/resolving";
import { rosterOf } from "../../../../engine/core/snapshot";
import { atTurnEnd } from "../../../../engine/rules/parts/triggers";
import { setActive } from "../../../../engine/rules/turn-state";
import { TASK } from "../actions/action";
import { WAS_READY } from "../actions/stances";
import { WRESTLED } from "../actions/wrestling";
import { endUnusedFocus, posturesOf } from "../effects";
import { countMarks, editFighter, editTurn } from "../fighters";
import { isDead, isDown } from "../health/bands";
import { healthChangesOf } from "../health/damage";
import { rollToRally } from "../health/rally";
import { isWrestling } from "../holds";
import { IN_MUD } from "../map/terrain-checks";
import { expireZones, partRules, touchAtTurnStart } from "../map/zones";
import { gainTurnMorale } from "../morale";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, STANCES } from "../terms";
import { applyGravity } from "../world/gravity";
import { rollAgainstControl, rollAgainstDrowning, rollTurnChecks } from "./bane-checks";

export function* beginTurn(context: ActionContext, fighter: Fighter): Resolving {
  setActive(context, fighter.uuid);
  const thisTurn = posturesOf(fighter, "readying").length > 0 ? [WAS_READY] : [];
  for (const stance of posturesOf(fighter, ...STANCES)) context.ledger.delete(fighter, stance);
  const owesSecondary = (fighter.combatant?.system.adventura.acas ?? 0) > 0;
  editTurn(context, fighter, { acas: 0, owesSecondary, guarding: "", thisTurn });

  yield* tickAtTurnStart(context, fighter, healthChangesOf(context, fighter));
  yield* touchAtTurnStart(context, fighter);
  if (!isDead(fighter)) yield* startTurnParts(partRules, context, fighter);
  if (isDead(fighter)) return;
  yield* gainTurnMorale(context, fighter);
  yield* rollTurnChecks(context, fighter);
}

/** Ticks the row and clears what the turn has spent, with none of the rules of a turn's end. */
export function closeTurn(context: ActionContext, fighter: Fighter): void {
  editTurn(context, fighter, {
    hasActed: true,
    spent: [],
    owesSecondary: false,
    thisTurn: [],
    squares: 0,
    safeSquares: 0,
    dragging: "",
    dragSquares: 0,
  });
  setActive(context, "");
}

/** `captives` are those whom it might be holding. */
export function* endTurn(context: ActionContext, fighter: Fighter, captives?: readonly Fighter[]): Resolving {
  if (!isDead(fighter)) yield* atTurnEnd(partRules, context, fighter);
  const done = fighter.combatant?.system.adventura.thisTurn ?? [];
  editTurn(context, fighter, {
    isSlack: !done.includes(WRESTLED) && isWrestling(context.snapshot, fighter, captives),
  });
  closeTurn(context, fighter);
  if (countMarks(context.snapshot, fighter, "thisRound", IN_MUD) === 0)
    editTurn(context, fighter, { mudRounds: 0 });
  if (!done.includes(TASK)) editTurn(context, fighter, { task: "", taskRounds: 0 });
  editFighter(context, fighter, { retaliation: 0 });
  if (isDown(fighter) && !isDead(fighter)) yield* rollToRally(context, fighter);
}

/** The clean-up: the checks that close a Round, the counters, and then what opens the next. */
export function* newRound(context: ActionContext): Resolving {
  const { encounter } = context.snapshot;
  if (!encounter) return;
  const roster = rosterOf(context.snapshot);
  const living = roster.filter((fighter) => !isDead(fighter));
  for (const fighter of living) yield* rollAgainstControl(context, fighter);

  const round = Math.max(1, encounter.round) + 1;
  context.ledger.edit(encounter, { round });
  context.report.announce(gamePhrase("Turn.Round", { round }));
  const linesBefore = context.report.lines.length;
  for (const fighter of roster) {
    countDown(context, fighter);
    editTurn(context, fighter, { hasActed: false, thisRound: [] });
  }
  expireZones(context, round);
  if (context.report.lines.length === linesBefore) context.report.routine(gamePhrase("Turn.NothingRanOut"));
  for (const fighter of living) endUnusedFocus(context, fighter);
  for (const fighter of living) yield* rollAgainstDrowning(context, fighter);
  yield* applyGravity(context);
}
