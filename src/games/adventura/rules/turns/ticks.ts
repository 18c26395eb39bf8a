// The tracker's Acted box. Unlike End turn, a tick never opens a Round: the book has New Round pressed next.

import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, isActive } from "../../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../../engine/core/text";
import { editTurn } from "../fighters";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import {
  advanceTurn,
  endActiveTurn,
  ensureStarted,
  giveTurn,
  isReopened,
  isWaiting,
  reopenTurn,
} from "./passing";

function requireRow({ combatant }: Fighter): void {
  if (!combatant) throw new Refusal(phrase("Refusal.MissingCreature"));
}

/** Whoever is acting keeps the very same turn, and so the offers that were made in it. */
function* playOutOfOrder(context: ActionContext, fighter: Fighter): Resolving {
  const { encounter } = context.snapshot;
  if (!encounter) return;
  const { active, turn } = encounter.system;
  yield* giveTurn(context, fighter);
  yield* endActiveTurn(context);
  if (active) context.ledger.edit(encounter, { system: { active, turn } });
}

function* fillTurn(context: ActionContext): Resolving {
  if (activeCreature(context.snapshot) || (yield* advanceTurn(context))) return;
  context.report.title = gamePhrase("Turn.AllActed");
}

export function* tickRow(context: ActionContext, fighter: Fighter): Resolving {
  requireRow(fighter);
  context.report.title = gamePhrase("Turn.HasActed", { who: nameOf(fighter) });
  yield* ensureStarted(context);
  if (isActive(context.snapshot, fighter)) yield* endActiveTurn(context);
  else if (isWaiting(fighter) && !isReopened(context, fighter)) yield* playOutOfOrder(context, fighter);
  else editTurn(context, fighter, { hasActed: true });
  yield* fillTurn(context);
}

export function* untickRow(context: ActionContext, fighter: Fighter): Resolving {
  requireRow(fighter);
  reopenTurn(context, fighter);
  context.report.title = gamePhrase("Turn.Reopened", { who: nameOf(fighter) });
  yield* ensureStarted(context);
  yield* fillTurn(context);
}
