import type { Battlefield, Point } from "../../../../engine/core/map-data";
import { centerOf, placed, type TokenPair } from "../../../../engine/map/battlefield";
import type { Heading } from "../../../../engine/map/headings";
import { inUnits, measure } from "../../../../engine/map/measuring";
import type { Walk } from "../../../../engine/map/paths";
import type { Fighter, Snapshot } from "../shapes";
import { EPSILON } from "./speed";
import { runOf } from "./tally";

const CHARGE_FEET = 15;

function offsetOf(from: Point, to: Point): Heading {
  return { x: to.x - from.x, y: to.y - from.y };
}

function isAhead(heading: Heading, offset: Heading): boolean {
  return heading.x * offset.x + heading.y * offset.y > 0;
}

function startOf(run: Heading, end: Point): Point {
  return { x: end.x - run.x, y: end.y - run.y };
}

/** A slanting line on a grid is a staircase, which never strays from the line by a whole space. */
function isStraight({ size }: Battlefield, start: Point, later: readonly Point[], end: Point): boolean {
  const line = offsetOf(start, end);
  const most = (size - EPSILON) * Math.max(Math.abs(line.x), Math.abs(line.y));
  let previous = start;
  for (const point of later) {
    const { x, y } = offsetOf(start, point);
    if (Math.abs(x * line.y - y * line.x) >= most || !isAhead(line, offsetOf(previous, point))) return false;
    previous = point;
  }
  return true;
}

export function isLongEnough(map: Battlefield, run: Heading, end: Point): boolean {
  return inUnits(map, measure(map, startOf(run, end), end)) >= CHARGE_FEET;
}

/** The straight end of a move, as far back as a charge needs. It may go on from the run before it. */
export function runAfter(snapshot: Snapshot, mover: Fighter, { map, token, steps }: Walk): Heading {
  let run = { x: 0, y: 0 };
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return run;
  const earlier = runOf(snapshot, mover, token);
  const starts = steps.map(({ from }) => centerOf(from));
  if (earlier) starts.unshift(startOf(earlier, centerOf(first.from)));

  const end = centerOf(last.to);
  const later = [end];
  for (const start of starts.reverse()) {
    if (!isStraight(map, start, later, end)) break;
    run = offsetOf(start, end);
    if (isLongEnough(map, run, end)) break;
    later.unshift(start);
  }
  return run;
}

/** It has just run far enough, and its target lies ahead of it. */
export function isCharging(snapshot: Snapshot, attacker: Fighter, { map, from, to }: TokenPair): boolean {
  const where = placed(snapshot, attacker);
  const run = where && runOf(snapshot, attacker, where.token);
  if (!run) return false;
  const end = centerOf(from);
  return isLongEnough(map, run, end) && isAhead(run, offsetOf(end, centerOf(to)));
}
