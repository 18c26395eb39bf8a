import type { Point } from "../../../../engine/core/map-data";
import { areaAround, shapedArea, areaOrigin, type Area } from "../../../../engine/map/areas";
import { centeredOn, centerOf, placed, type Placed } from "../../../../engine/map/battlefield";
import { headingTo, turnedRight } from "../../../../engine/map/headings";
import { distanceTo, snap } from "../../../../engine/map/measuring";
import { whyNotAimed } from "../../../../engine/map/reach";
import { cube, diagonalsIn, isDiagonal, rayStart, ray, slab } from "../../../../engine/map/shapes";
import { storedParts } from "../../../../engine/rules/parts/part";
import { harmsTarget } from "../parts/holders";
import { effectNamed } from "../effects";
import { areAllies } from "../fighters";
import { isDead } from "../health/bands";
import type { ActionContext, Fighter, Options, Power, PowerData, Snapshot } from "../shapes";

/** A Beam or a Line starts beside its user, and runs to the nearest point of the compass. */
function rayArea({ map, space }: Placed, aim: Point, { area, size, secondSize }: PowerData): Area {
  const { heading, first } = rayStart(map, space, snap(map, aim));
  const diagonal = (area === "line" && secondSize) || diagonalsIn(map, size);
  const spread = area === "beam" ? 1 : 0;
  const shape = ray(map, first, heading, isDiagonal(heading) ? diagonal : size, spread);
  return shapedArea(
    map,
    areaOrigin(centerOf(space), space, Math.max(size, diagonal) + space.width / map.size, spread + 0.5),
    shape,
  );
}

function placedArea(
  where: Placed,
  user: Fighter,
  power: PowerData,
  { aim, choices }: Options & { aim: Point },
): Area {
  const { map, space } = where;
  const { area, size, secondSize, range, distance } = power;
  const point = snap(map, aim);
  const most = range === "ranged" && area !== "trap" ? distance || Infinity : user.system.reach;
  const fault = whyNotAimed(where, point, { away: Math.round(distanceTo(map, space, point)), most }, "sq");
  if (area === "trap") {
    const spot = centeredOn({ ...space, width: map.size, height: map.size }, point);
    return { ...areaAround(map, spot, Math.max(size, user.system.reach)), caught: [], fault };
  }
  if (area === "cube")
    return { ...shapedArea(map, areaOrigin(point, space, size, size / 2), cube(map, aim, size)), fault };
  const heading = headingTo(centerOf(space), point);
  const shape = slab(map, point, choices?.lengthwise === true ? heading : turnedRight(heading), size, 1);
  return { ...shapedArea(map, areaOrigin(point, space, size, Math.max(1, secondSize) - 0.5), shape), fault };
}

/** Only a Trap is round, and so has a shape off a square grid. */
function shapeOf(where: Placed, user: Fighter, { system }: Power, { aim, choices }: Options): Area | null {
  const { map, space } = where;
  const { area, size, range } = system;
  if (!area || (area !== "trap" && (map.grid !== "square" || size < 1))) return null;
  if (area === "cube" && range === "personal") {
    const around = shapedArea(
      map,
      areaOrigin(centerOf(space), space, size, size / 2),
      cube(map, centerOf(space), size),
    );
    return { ...around, caught: around.caught.filter((uuid) => uuid !== user.uuid) };
  }
  if (aim?.scene !== map.uuid) return null;
  return area === "beam" || area === "line"
    ? rayArea(where, aim, system)
    : placedArea(where, user, system, { aim, choices });
}

/** A Power that can only help falls on allies alone. */
export function isMeantFor(snapshot: Snapshot, user: Fighter, { system }: Power, other: Fighter): boolean {
  const { defense, damage, effects, grants } = system;
  const givesBoons = effects.every(
    ({ key, on }) => on === "user" || effectNamed(snapshot, key)?.definition.kind === "boon",
  );
  const harms = Boolean(defense || damage) || storedParts({ system }).some(harmsTarget);
  const isKindly = !harms && givesBoons && grants.every(({ value }) => value >= 0);
  return !isDead(other) && (!isKindly || areAllies(other, user));
}

/** Where a Power falls on the map. Null for one that falls on the targets that it is given. */
export function areaOf(context: ActionContext, user: Fighter, power: Power, options: Options): Area | null {
  const where = placed(context.snapshot, user);
  const area = where && shapeOf(where, user, power, options);
  if (!area) return null;
  const caught = area.caught.filter((uuid) => {
    const other = context.find(uuid);
    return other && isMeantFor(context.snapshot, user, power, other);
  });
  return { ...area, caught };
}
