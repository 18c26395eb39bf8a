// What a creature has moved this round. It is kept on the token, since a move that changes nothing else needs no card.

import type { MapToken } from "../../../../engine/core/map-data";
import type { Heading } from "../../../../engine/map/headings";
import { movementSpentAfter, movementSpentBy, type Walk } from "../../../../engine/map/paths";
import type { ActionContext, Fighter, Snapshot } from "../shapes";

/** Lengths are in spaces. */
export interface Tally {
  /** With difficult ground counted double. */
  cost: number;
  length: number;
  actionsGivenUp: number;
}

type Stride = [
  turn: string,
  spent: number,
  diagonals: number,
  round: number,
  cost: number,
  length: number,
  actionsGivenUp: number,
  actionsSpent: number,
  runAcross: number,
  runDown: number,
];

const UNMOVED: Tally = { cost: 0, length: 0, actionsGivenUp: 0 };

function actionsSpentBy({ combatant }: Fighter): number {
  return combatant?.system.darkFantasy.actionsSpent ?? 0;
}

export function tallyOf({ encounter }: Snapshot, { stride }: MapToken): Tally {
  const [turn, , , round, cost, length, actionsGivenUp] = stride as Stride;
  if (!encounter || round !== encounter.round || !turn.startsWith(encounter.uuid)) return UNMOVED;
  return { cost, length, actionsGivenUp };
}

/** The straight end of its last move, in pixels. Any action, or a change of turn, breaks the run. */
export function runOf(snapshot: Snapshot, fighter: Fighter, token: MapToken): Heading | undefined {
  const [, , , , , , , actionsSpent, x, y] = movementSpentBy(snapshot, token) as Stride;
  return actionsSpent === actionsSpentBy(fighter) ? { x, y } : undefined;
}

/** Adds a move, once any actions have been spent on it. */
export function addToTally(
  { snapshot, ledger }: ActionContext,
  mover: Fighter,
  { token, steps }: Walk,
  added: Tally,
  run: Heading,
): void {
  const earlier = tallyOf(snapshot, token);
  const [turn, spent, diagonals] = movementSpentAfter(snapshot, token, steps, added.cost);
  const stride: Stride = [
    turn,
    spent,
    diagonals,
    snapshot.encounter?.round ?? 0,
    earlier.cost + added.cost,
    earlier.length + added.length,
    earlier.actionsGivenUp + added.actionsGivenUp,
    actionsSpentBy(mover),
    run.x,
    run.y,
  ];
  ledger.edit(token, { stride });
}
