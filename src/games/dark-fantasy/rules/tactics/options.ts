import type { TacticalOption } from "../../../../engine/ai/tactics";
import { rosterOf } from "../../../../engine/core/snapshot";
import { tokenPair } from "../../../../engine/map/battlefield";
import { distanceOf } from "../../../../engine/map/measuring";
import { itemActionsOf } from "../checks/item-actions";
import { isArea, strikesAfar } from "../combat/reach";
import { ammunitionFor } from "../combat/weapons";
import { entriesOf, isDown, itemsOf } from "../fighters";
import { isTurnSpent } from "../listed/actions";
import { movementOf, rangeOf } from "../map/movement";
import {
  STATUS,
  WEAPON,
  type DarkFantasy,
  type Fighter,
  type OwnItem,
  type Snapshot,
  type Weapon,
} from "../shapes";

const BLOW = { charging: { charge: true }, engaged: { flanking: true } };
const SHOT = { engaged: { intoMelee: true }, moving: { ownMovement: 6 } };

function isAtHand({ system }: Weapon): boolean {
  return system.equipped || system.kind === "natural";
}

function isShootable(user: Fighter, weapon: Weapon): boolean {
  const { kind, missile, quantity } = weapon.system;
  if (kind === "thrown") return quantity > 0;
  return kind !== "launcher" || !missile || ammunitionFor(user, weapon) !== undefined;
}

function weaponOption(fighter: Fighter, item: Weapon): TacticalOption<DarkFantasy> {
  return {
    item,
    on: isArea(item) ? "area" : "enemy",
    edges: strikesAfar(item) ? SHOT : BLOW,
    rangeOn: (map) => rangeOf(fighter, item, map),
    isReady(snapshot, user) {
      const own = itemsOf(user, WEAPON).find(({ uuid }) => uuid === item.uuid);
      return own !== undefined && isAtHand(own) && !isTurnSpent(snapshot, user) && isShootable(user, own);
    },
  };
}

function entryOptions(item: OwnItem): TacticalOption<DarkFantasy>[] {
  return itemActionsOf(item).map(({ isOnOthers, targetFrom }, deed) => ({
    item,
    choices: { deed },
    on: isOnOthers || targetFrom !== "" ? "anyone" : "self",
    // The book gives these no range, so it keeps to those beside it.
    rangeOn: () => 1,
    isReady: (snapshot, user) => !isTurnSpent(snapshot, user),
  }));
}

export function weaponsOf(fighter: Fighter): Weapon[] {
  return itemsOf(fighter, WEAPON).filter(({ system }) => system.kind !== "ammunition");
}

function distanceToEnemy(snapshot: Snapshot, fighter: Fighter): number {
  const enemies = rosterOf(snapshot).filter((other) => other.side !== fighter.side && !isDown(other));
  const pairs = enemies.flatMap((enemy) => tokenPair(snapshot, fighter, enemy) ?? []);
  return Math.min(...pairs.map((pair) => distanceOf(pair)));
}

/** A stowed weapon, if none in its hands suits: a blade for an enemy beside it, a missile for one that it cannot get to. */
export function weaponToDraw(snapshot: Snapshot, fighter: Fighter): Weapon | undefined {
  const usable = weaponsOf(fighter).filter(
    (weapon) => weapon.system.kind !== "natural" && isShootable(fighter, weapon),
  );
  if (usable.every(isAtHand) || isTurnSpent(snapshot, fighter)) return undefined;
  if (!usable.some(isAtHand)) return usable[0];

  const { map } = snapshot;
  const distance = distanceToEnemy(snapshot, fighter);
  if (!map || distance === Infinity) return undefined;
  const isFar = distance > 1 + (movementOf(snapshot, fighter, map)?.budget ?? 0);
  if (!isFar && distance > 1) return undefined;
  const suited = usable.filter(
    (weapon) => strikesAfar(weapon) === isFar && rangeOf(fighter, weapon, map) >= distance,
  );
  return suited.some(isAtHand) ? undefined : suited[0];
}

export function optionsOf(fighter: Fighter): TacticalOption<DarkFantasy>[] {
  const entries = entriesOf(fighter).filter(({ type }) => type !== WEAPON && type !== STATUS);
  return [
    ...weaponsOf(fighter).map((weapon) => weaponOption(fighter, weapon)),
    ...entries.flatMap(entryOptions),
  ];
}
