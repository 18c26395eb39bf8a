import type { Light } from "../../../engine/core/map-data";
import { centerOf, type Placed } from "../../../engine/map/battlefield";
import { bestLightOn } from "../../../engine/map/ground";
import { lightOf } from "../../../engine/rules/parts/holders";
import { hasEnvironment } from "./environment";
import { placeOf } from "./map/reach";
import { holdersOf } from "./parts/holders";
import type { Fighter, Snapshot } from "./shapes";
import { isIn } from "./states";

/** From where their bearers stand now, which in a forecast is not where the scene has them. */
function carriedLights(snapshot: Snapshot, { map }: Placed): Light[] {
  return snapshot.creatures.flatMap((bearer) => {
    const spaces = lightOf(holdersOf(bearer)) / map.scale;
    const where = spaces > 0 && placeOf(snapshot, bearer);
    if (!where || where.map !== map || where.token.isHidden) return [];
    return [{ ...centerOf(where.space), level: where.space.level, bright: spaces, dim: spaces }];
  });
}

/** With no map, a light reaches only its bearer. Dim light is still darkness. */
function isLit(snapshot: Snapshot, fighter: Fighter): boolean {
  if (lightOf(holdersOf(fighter)) > 0) return true;
  const where = placeOf(snapshot, fighter);
  if (!where) return false;
  const lights = [...where.map.lights, ...carriedLights(snapshot, where)];
  return lights.length > 0 && bestLightOn({ ...where.map, lights }, where.space) === "bright";
}

/** No light helps against the state, which is in its bearer's eyes. */
export function isInDarkness(snapshot: Snapshot, fighter: Fighter): boolean {
  return isIn(fighter, "darkness") || (hasEnvironment(snapshot, "darkness") && !isLit(snapshot, fighter));
}
