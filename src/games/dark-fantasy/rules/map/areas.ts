import type { IntentOf } from "../../../../engine/core/intents";
import type { Point } from "../../../../engine/core/map-data";
import { areaAround, areaOrigin, roundArea, shapedArea, type Area } from "../../../../engine/map/areas";
import { centerOf, placed, type Placed } from "../../../../engine/map/battlefield";
import { headingTo } from "../../../../engine/map/headings";
import { distanceTo, inUnits, nearestSquareCenter, snap } from "../../../../engine/map/measuring";
import { whyNotAimed } from "../../../../engine/map/reach";
import type { Shape } from "../../../../engine/map/shapes";
import { areaSpaces, isArea, isAroundUser, isBurstAtRange, mostFeetOf } from "../combat/reach";
import { isIn } from "../fighters";
import type { ActionContext, Fighter, Weapon } from "../shapes";
import { EPSILON } from "./speed";

type Aim = IntentOf<"use">["aim"];

function burstAt(where: Placed, point: Point, radius: number, mostFeet: number): Area {
  const { map, space } = where;
  const away = inUnits(map, distanceTo(map, space, point));
  const area = roundArea(map, areaOrigin(point, space, radius));
  return { ...area, fault: whyNotAimed(where, point, { away, most: mostFeet }, "ft") };
}

/** It starts at the user's square that is nearest to the point. A cone is as wide as it is far, and a line one square. */
function pointedArea({ map, space }: Placed, point: Point, spaces: number, isCone: boolean): Area | null {
  if (map.grid !== "square") return null;
  const origin = nearestSquareCenter(map, space, point);
  const isOnUser = distanceTo(map, space, point) === 0;
  const { x, y } = headingTo(isOnUser ? centerOf(space) : origin, point);
  const halfSquare = (map.size * Math.max(Math.abs(x), Math.abs(y))) / 2;
  const shape: Shape = (spot) => {
    const [across, down] = [spot.x - origin.x, spot.y - origin.y];
    const ahead = across * x + down * y;
    const aside = Math.abs(across * y - down * x);
    const away = distanceTo(map, space, spot);
    return ahead > 0 && aside <= (isCone ? ahead / 2 : halfSquare) + EPSILON && away > 0 && away <= spaces;
  };
  return shapedArea(map, areaOrigin(origin, space, spaces, isCone ? spaces / 2 : 1), shape);
}

function shapeOf(where: Placed, user: Fighter, weapon: Weapon, aim: Aim): Area | null {
  const { map, space } = where;
  const spaces = areaSpaces(map, weapon);
  if (isAroundUser(weapon)) return areaAround(map, space, spaces);
  if (aim?.scene !== map.uuid) return null;
  const point = snap(map, aim);
  if (isBurstAtRange(weapon)) return burstAt(where, point, spaces, mostFeetOf(user, weapon));
  return pointedArea(where, point, spaces, weapon.system.area.shape === "cone");
}

/** Null for an attack that falls on the targets that it is given. Only a burst at range can catch its user. */
export function areaOf(context: ActionContext, user: Fighter, weapon: Weapon, aim: Aim): Area | null {
  const where = isArea(weapon) ? placed(context.snapshot, user) : undefined;
  const area = where && shapeOf(where, user, weapon, aim);
  if (!area) return null;
  const caught = area.caught.filter((uuid) => {
    const fighter = context.find(uuid);
    return fighter && !isIn(fighter, "dead") && (fighter !== user || isBurstAtRange(weapon));
  });
  return { ...area, caught };
}
