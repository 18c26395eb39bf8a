// Which creatures belong together. What a group shares is for each game to say.

import { rosterOf, type Creature, type Snapshot } from "../core/snapshot";

export function isGrouped({ encounter }: Snapshot): boolean {
  return encounter?.system.isGrouped === true;
}

/** The same for copies of one actor that one person runs on one side. Undefined for a creature that is no copy. */
export function kindOf({ combatant, seat, side }: Creature): string | undefined {
  return combatant?.baseActor && `${combatant.baseActor}-${seat}-${side}`;
}

export function areAlike(one: Creature, other: Creature): boolean {
  return kindOf(one) !== undefined && kindOf(one) === kindOf(other);
}

export function hasLikeCreatures(snapshot: Snapshot): boolean {
  const kinds = rosterOf(snapshot).flatMap((creature) => kindOf(creature) ?? []);
  return new Set(kinds).size < kinds.length;
}
