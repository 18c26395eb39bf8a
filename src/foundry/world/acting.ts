// Whom this user is playing.
import { passTurnTo } from "../../engine/ai/next-turn";
import type { IntentOf } from "../../engine/core/intents";
import { GM_SEAT, type Snapshot } from "../../engine/core/snapshot";
import { gameOf, gameOfEncounter, requireGameOf } from "../base/games";
import { actorAt } from "./lookup";
import { seatOf, userAt } from "./seats";
import { ownActors, selectedActors } from "./selection";
import { snapshotOfFight } from "./snapshot";

/** A GM runs their own creatures, and those of players who are away. */
export function runs(uuid: string): boolean {
  const actor = actorAt(uuid);
  if (!game.user.isGM) return actor?.isOwner === true;
  return !actor || seatOf(actor) === GM_SEAT || !userAt(seatOf(actor));
}

/** The acting creature or, where a seat has yet to pick one, those that could go. */
export function creaturesToAct(combat: Combat.Implementation): string[] {
  const gameDef = gameOfEncounter(combat);
  if (!gameDef || combat.round === 0) return [];
  if (combat.marker.active) return [combat.marker.active];
  const rows = gameDef.rules.tracker(snapshotOfFight(gameDef, combat)).flatMap((group) => group.rows);
  return rows.filter(({ canBePicked, isOutOfOrder }) => canBePicked && !isOutOfOrder).map(({ who }) => who);
}

/** The selected creature, or else the acting one if this user runs it, or else a player's own character. */
export function playedActor(): Actor.Implementation | undefined {
  const { viewed } = ui.combat;
  const acting = viewed ? creaturesToAct(viewed).filter(runs) : [];
  const fighting = game.user.isGM
    ? []
    : (viewed?.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []) ?? []);
  return [...selectedActors(), ...acting, ...ownActors(), ...fighting]
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .find((actor) => actor.isOwner && gameOf(actor) !== undefined);
}

/**
 * Acting with the creature whose turn comes next ends the turn before it, if this user runs both.
 * This does so in a snapshot, and gives the intent that would do so at the table.
 */
export function passTurnIfNext(
  actor: Actor.Implementation,
  snapshot: Snapshot,
): IntentOf<"turn"> | undefined {
  const active = snapshot.encounter?.system.active;
  if (!active || !runs(active) || !runs(actor.uuid)) return undefined;
  return passTurnTo(requireGameOf(actor).rules, snapshot, actor.uuid);
}
