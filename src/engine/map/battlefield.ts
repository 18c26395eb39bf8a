import type { Battlefield, Box, MapToken, Point, Space } from "../core/map-data";
import type { Snapshot } from "../core/snapshot";

export function spaceOf({ at: [x, y], width, height, elevation, level }: MapToken): Space {
  return { x, y, width, height, elevation, level };
}

export function centerOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function centeredOn(space: Space, { x, y }: Point): Space {
  return { ...space, x: x - space.width / 2, y: y - space.height / 2 };
}

export function isOnLevel({ levels }: { levels: string[] }, level: string): boolean {
  return levels.length === 0 || levels.includes(level);
}

export interface Placed {
  map: Battlefield;
  token: MapToken;
  space: Space;
}

type Maps = Pick<Snapshot, "map" | "otherMaps">;

/** Undefined without a map, and for a creature that has no token on any. */
export function placed(maps: Maps, { uuid }: { uuid: string }): Placed | undefined {
  const map = maps.otherMaps?.find(({ tokens }) => tokens.has(uuid)) ?? maps.map;
  const token = map?.tokens.get(uuid);
  return map && token ? { map, token, space: spaceOf(token) } : undefined;
}

/** Two creatures on one map. */
export interface TokenPair {
  map: Battlefield;
  from: Space;
  to: Space;
}

export function tokenPair(
  snapshot: Maps,
  one: { uuid: string },
  other: { uuid: string },
): TokenPair | undefined {
  const [from, to] = [placed(snapshot, one), placed(snapshot, other)];
  return from && from.map === to?.map ? { map: from.map, from: from.space, to: to.space } : undefined;
}
