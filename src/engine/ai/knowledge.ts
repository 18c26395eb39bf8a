import type { Creature, Snapshot } from "../core/snapshot";
import { placed } from "../map/battlefield";
import { isInSight } from "../rules/sightings";
import type { Tactics } from "./tactics";

/** A creature knows of its own side, and of the enemies that its side has seen. A hidden token is not there for it. */
export function viewOf(snapshot: Snapshot, tactics: Tactics, viewer: Creature): Snapshot {
  const where = tactics.isMapless?.(snapshot) ? undefined : placed(snapshot, viewer);
  const isAlly = (creature: Creature): boolean => tactics.sideOf(creature) === tactics.sideOf(viewer);
  const watchers = snapshot.creatures.filter(
    (creature) => isAlly(creature) && creature.combatant && !tactics.isDown(creature),
  );
  const isKnown = (creature: Creature): boolean => {
    if (isAlly(creature)) return true;
    if (placed(snapshot, creature)?.token.isHidden) return false;
    const hasBeenSeen = snapshot.encounter?.system.seen?.includes(creature.uuid) === true;
    return (
      !where ||
      hasBeenSeen ||
      !creature.combatant ||
      watchers.some((watcher) => isInSight(snapshot, watcher, creature))
    );
  };

  const creatures = snapshot.creatures.filter(isKnown);
  const known = new Set(creatures.map(({ uuid }) => uuid));
  const map = where && {
    ...where.map,
    tokens: new Map([...where.map.tokens].filter(([uuid]) => known.has(uuid))),
    zones: where.map.zones.filter(({ system }) => !system.isSecret || known.has(system.source)),
  };
  return { ...snapshot, creatures, map, otherMaps: undefined };
}
