// How far a creature can move and strike, for whoever plans its turn.

import type { Movement } from "../../../../engine/ai/movement";
import type { Battlefield } from "../../../../engine/core/map-data";
import { isActive } from "../../../../engine/core/snapshot";
import { areaSpaces, isArea, isBurstAtRange, meleeReach, mostFeetOf, strikesAfar } from "../combat/reach";
import { advanceOf } from "../encumbrance";
import { turnOf } from "../fighters";
import type { Fighter, Snapshot, Weapon } from "../shapes";
import { actionsLeft } from "../turns/order";
import { spacesLeft, whyCannotMove } from "./moving";
import { EPSILON, groundCost, spacesFor } from "./speed";
import { tallyOf } from "./tally";

/**
 * Null if it cannot move now. Its sprint gives up every action that it has left in the round. A stance that
 * slows its advance is taken to slow it in every direction, so that any path within these figures is allowed.
 */
export function movementOf(snapshot: Snapshot, fighter: Fighter, map: Battlefield): Movement | null {
  const turn = turnOf(snapshot, fighter);
  const token = map.tokens.get(fighter.uuid);
  if (!turn || !token || !isActive(snapshot, fighter) || whyCannotMove(snapshot, fighter)) return null;
  const tally = tallyOf(snapshot, token);
  const spaces = spacesFor(snapshot, map, advanceOf(fighter));
  const sprint = spacesLeft(tally, spaces, actionsLeft(turn));
  if (sprint <= 0) return null;
  return {
    way: "walk",
    budget: Math.max(0, spacesLeft(tally, spaces, 0)),
    sprint,
    costAt: (space) => groundCost(map, space),
    factor: 1,
    engagedFactor: 1,
    provokes: false,
  };
}

/** The most spaces at which a weapon can be used, or a burst be centered. Infinite for a missile with no increment. */
export function rangeOf(fighter: Fighter, weapon: Weapon, map: Battlefield): number {
  if (isArea(weapon) && !isBurstAtRange(weapon)) return areaSpaces(map, weapon);
  if (!strikesAfar(weapon)) return meleeReach(map, weapon);
  const spaces = Math.floor(mostFeetOf(fighter, weapon) / map.scale + EPSILON);
  const isAlsoForMelee = weapon.system.kind === "thrown" && !isArea(weapon);
  return isAlsoForMelee ? Math.max(spaces, meleeReach(map, weapon)) : spaces;
}
