import type { Movement } from "../../../../engine/ai/movement";
import type { Battlefield, Way } from "../../../../engine/core/map-data";
import { patchesUnder } from "../../../../engine/map/ground";
import { movementSpentBy } from "../../../../engine/map/paths";
import { abilitiesOf, terrainNeededBy } from "../abilities/ability";
import { allows } from "../environment";
import { isImmobilized } from "../grabs";
import { isSlowing } from "../map/hazards";
import { slownessOfWholeMove } from "../map/slowness";
import { moveThisTurn, SLOW_COST, sprintingMove } from "../map/speed";
import type { Fighter, Snapshot } from "../shapes";
import type { Terrain } from "../terms";
import { turnOf, whyCannot } from "../turns/turn-state";

/** It flies or swims if it has an ability for that, and the environment allows it. */
function wayOf(snapshot: Snapshot, fighter: Fighter): Way {
  const can = (terrain: Terrain): boolean =>
    allows(snapshot, terrain) && abilitiesOf(fighter).some((ability) => terrainNeededBy(ability) === terrain);
  if (can("flying")) return "fly";
  return can("diving") ? "swim" : "walk";
}

export function movementOf(snapshot: Snapshot, fighter: Fighter, map: Battlefield): Movement | null {
  const token = map.tokens.get(fighter.uuid);
  if (!token || whyCannot(snapshot, fighter, "move") || isImmobilized(snapshot, fighter)) return null;
  const [, spent] = movementSpentBy(snapshot, token);
  const spacesIn = (meters: number): number => Math.max(0, meters - spent) / map.scale;
  const usual = moveThisTurn(snapshot, fighter);
  const maySprint = turnOf(snapshot, fighter)?.pace === "normal";
  const way = wayOf(snapshot, fighter);
  // Whoever can move at all can move one space, however slow it is.
  const least = spent === 0 && usual > 0 ? 1 : 0;
  const isSlowed = slownessOfWholeMove(snapshot, fighter) !== undefined;
  return {
    way,
    budget: Math.max(least, spacesIn(usual)),
    sprint: Math.max(least * SLOW_COST, spacesIn(maySprint ? sprintingMove(fighter) : usual)),
    costAt: (space) => (way === "walk" && patchesUnder(map, space).length > 0 ? SLOW_COST : 1),
    costIn: (zone) => (way === "walk" && isSlowing(zone) ? SLOW_COST : 1),
    factor: isSlowed ? SLOW_COST : 1,
    engagedFactor: SLOW_COST,
    provokes: false,
  };
}
