import { isActive, rosterOf, type Creature, type Snapshot } from "../core/snapshot";
import { centerOf, placed, tokenPair } from "../map/battlefield";
import { isClear } from "../map/walls";
import type { ActionContext } from "./action-context";

export function isInSight(snapshot: Snapshot, viewer: Creature, other: Creature): boolean {
  const pair = tokenPair(snapshot, viewer, other);
  return (
    pair !== undefined && isClear(pair.map, centerOf(pair.from), centerOf(pair.to), "shot", pair.to.level)
  );
}

/**
 * Notes which creatures the other side has seen, so that one who ducks behind a wall is not forgotten. Sight changes
 * as someone moves, so only the acting creature is looked at, and everyone once as the fight begins.
 */
export function noteSightings({ snapshot, ledger }: ActionContext): void {
  const { encounter } = snapshot;
  if (!encounter?.system.seen || !snapshot.map?.walls.length) return;
  const seen = new Set(encounter.system.seen);
  const roster = rosterOf(snapshot).filter(
    (creature) => placed(snapshot, creature)?.token.isHidden === false,
  );
  for (const one of roster.filter((creature) => encounter.round === 0 || isActive(snapshot, creature))) {
    for (const other of roster) {
      const isNews = other.side !== one.side && !(seen.has(one.uuid) && seen.has(other.uuid));
      if (isNews && isInSight(snapshot, one, other)) seen.add(one.uuid).add(other.uuid);
    }
  }
  ledger.edit(encounter, { system: { seen: [...seen] } });
}
