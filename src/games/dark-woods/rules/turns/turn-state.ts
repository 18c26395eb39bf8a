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

/**
 * `recovery` is a standard action that the dying may take whatever their check gave.
 * `instant` may be taken at any moment, and uses nothing up.
 */
export type ActionKind = "standard" | "recovery" | "free" | "reaction" | "move" | "instant";

/** Marks a recovery from 0 Hit Points, the one standard action that movement may follow. */
const ROSE = "rose";

export function needsOwnTurn(kind: ActionKind): boolean {
  return kind !== "reaction" && kind !== "instant";
}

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

  if (needsOwnTurn(kind) && !isActive(table, fighter)) return tell("Refusal.NotTheirTurn", values);
  if (isTooNearDeath(fighter, turn, kind)) return tell("Refusal.Dying", values);
  if (kind === "instant") return null;
  if (kind === "reaction") return turn.hasReaction ? null : tell("Refusal.NoReaction", values);
  if (kind === "free") return turn.hasFreeAction ? null : tell("Refusal.NoFreeAction", values);
  if (turn.hasStandardAction || (kind === "move" && turn.usedThisTurn.includes(ROSE))) return null;
  return tell(kind === "move" ? "Refusal.MovesAfterAction" : "Refusal.NoStandardAction", values);
}

export function takeAction(fight: Fight, fighter: Fighter, kind: ActionKind): void {
  const reason = whyCannot(fight.snapshot, fighter, kind);
  if (reason) fight.objection(reason);
  const turn = turnStateOf(fight.snapshot, fighter);
  if (!turn || kind === "move" || kind === "instant") return;

  if (kind === "recovery" && isIn(fighter, "dying"))
    editTurnState(fight, fighter, { usedThisTurn: [...turn.usedThisTurn, ROSE] });
  if (kind === "reaction") editTurnState(fight, fighter, { hasReaction: false });
  else if (kind === "free") editTurnState(fight, fighter, { hasFreeAction: false });
  else editTurnState(fight, fighter, { hasStandardAction: false });
}
