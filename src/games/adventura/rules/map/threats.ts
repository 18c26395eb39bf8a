import type { Space } from "../../../../engine/core/map-data";
import { rosterOf } from "../../../../engine/core/snapshot";
import { placed, spaceOf, tokenPair } from "../../../../engine/map/battlefield";
import { boxAround, overlaps } from "../../../../engine/map/lines";
import { isWithinReach, withWallsIn } from "../../../../engine/map/walls";
import { posturesOf } from "../effects";
import { areAllies, editTurn, turnOf } from "../fighters";
import type { ActionContext, Fighter, Opening, Snapshot } from "../shapes";
import { acasLeft } from "../turns/economy";

// Who has whom in their Attack Area.

/** An enemy that may make an Advantage Caused Attack, and where its target was when it allowed that. */
export interface Threat {
  enemy: Fighter;
  space: Space;
}

export function isUnaware(fighter: Fighter): boolean {
  return posturesOf(fighter, "unaware").length > 0;
}

export function mayMakeAca(snapshot: Snapshot, enemy: Fighter): boolean {
  return !isUnaware(enemy) && acasLeft(snapshot, enemy) > 0;
}

export function canReach(snapshot: Snapshot, attacker: Fighter, target: Fighter): boolean {
  const pair = tokenPair(snapshot, attacker, target);
  return !pair || isWithinReach(pair, attacker.system.reach);
}

/** Each enemy once, with the first of the spaces that is in its Attack Area. */
export function threatsTo(
  snapshot: Snapshot,
  target: Fighter,
  spaces: readonly Space[],
  spared?: string,
): Threat[] {
  const map = placed(snapshot, target)?.map;
  if (!map || spaces.length === 0 || !turnOf(snapshot, target)) return [];
  const route = boxAround(spaces);
  const nearby = rosterOf(snapshot).flatMap((enemy) => {
    const token = map.tokens.get(enemy.uuid);
    const from = token && spaceOf(token);
    const isNear = from && overlaps(route, boxAround([from], (enemy.system.reach + 1) * map.size));
    return isNear && enemy.uuid !== spared && !areAllies(enemy, target) ? [{ enemy, from }] : [];
  });
  const near = withWallsIn(map, boxAround([route, ...nearby.map(({ from }) => from)]));
  return nearby.flatMap(({ enemy, from }) => {
    const space = spaces.find((to) => isWithinReach({ map: near, from, to }, enemy.system.reach));
    return space && mayMakeAca(snapshot, enemy) ? [{ enemy, space }] : [];
  });
}

function turnNumber({ encounter }: Snapshot): number {
  return encounter?.system.turn ?? 0;
}

/** Stores where the target was, for the attack that comes after it has gone. */
export function leaveOpening(
  context: ActionContext,
  { enemy, space: { x, y } }: Threat,
  target: Fighter,
): void {
  const turn = turnNumber(context.snapshot);
  const open = turnOf(context.snapshot, enemy)?.openings.filter((opening) => opening.turn === turn) ?? [];
  editTurn(context, enemy, {
    openings: [...open, { target: target.uuid, turn, x: Math.round(x), y: Math.round(y) }],
  });
}

export function openingOn(snapshot: Snapshot, attacker: Fighter, target: Fighter): Opening | undefined {
  return turnOf(snapshot, attacker)?.openings.find(
    (opening) => opening.target === target.uuid && opening.turn === turnNumber(snapshot),
  );
}

export function closeOpening(context: ActionContext, attacker: Fighter, target: Fighter): void {
  const used = openingOn(context.snapshot, attacker, target);
  const openings = turnOf(context.snapshot, attacker)?.openings ?? [];
  if (used) editTurn(context, attacker, { openings: openings.filter((opening) => opening !== used) });
}
