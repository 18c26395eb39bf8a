import { isUnderWay } from "../../../../engine/snapshot";
import { nameOf, type Phrase } from "../../../../engine/text";
import type { Fight, Fighter, Table, TurnState } from "../shapes";
import { isGone, isIn } from "../states";
import { tell } from "../terms";

/** Null outside an encounter, where nobody counts actions. */
export function turnStateOf(table: Table, fighter: Fighter): TurnState | null {
  return isUnderWay(table) ? (fighter.combatant?.system.darkWoods ?? null) : null;
}

export function editTurnState(fight: Fight, fighter: Fighter, darkWoods: Partial<TurnState>): void {
  if (fighter.combatant) fight.ledger.edit(fighter.combatant, { system: { darkWoods } });
}

export function isActive(table: Table, fighter: Fighter): boolean {
  return table.encounter?.system.active === fighter.uuid;
}

/** `recovery` is a standard action that the dying may take whatever their check gave. */
export type ActionKind = "standard" | "recovery" | "free" | "reaction" | "move";

function isTooNearDeath(fighter: Fighter, { dyingResult }: TurnState, kind: ActionKind): boolean {
  if (!isIn(fighter, "dying") || kind === "recovery" || dyingResult === "normal") return false;
  if (kind === "reaction") return true;
  // With no result, the fighter fell during this turn, and no check governs it yet.
  if (dyingResult === "") return false;
  return dyingResult !== "slow" || kind === "standard";
}

/** Why a fighter cannot take this kind of action now, or null if it can. */
export function whyCannot(table: Table, fighter: Fighter, kind: ActionKind): Phrase | null {
  const values = { who: nameOf(fighter) };
  if (isGone(fighter)) return tell("Refusal.Gone", values);
  const turn = turnStateOf(table, fighter);
  if (!turn) return null;

  if (kind !== "reaction" && !isActive(table, fighter)) return tell("Refusal.NotTheirTurn", values);
  if (isTooNearDeath(fighter, turn, kind)) return tell("Refusal.Dying", values);
  if (kind === "reaction") return turn.hasReaction ? null : tell("Refusal.NoReaction", values);
  if (kind === "free") return turn.hasFreeAction ? null : tell("Refusal.NoFreeAction", values);
  if (turn.hasStandardAction) return null;
  return tell(kind === "move" ? "Refusal.MovesAfterAction" : "Refusal.NoStandardAction", values);
}

export function takeAction(fight: Fight, fighter: Fighter, kind: ActionKind): void {
  const reason = whyCannot(fight.snapshot, fighter, kind);
  if (reason) fight.objection(reason);
  if (!turnStateOf(fight.snapshot, fighter)) return;

  if (kind === "reaction") editTurnState(fight, fighter, { hasReaction: false });
  else if (kind === "free") editTurnState(fight, fighter, { hasFreeAction: false });
  else if (kind !== "move") editTurnState(fight, fighter, { hasStandardAction: false });
}
