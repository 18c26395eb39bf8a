// A recorded fight as SVG path data, in the scene's pixels.

import type { Box, Outline, Point, Wall } from "../../../engine/core/map-data";
import type { Scenery, Step } from "../../../engine/forecast/recording";
import { outlineOf } from "../../../engine/map/lines";

/** The squares that are shown around the fight. */
const MARGIN = 2;

export interface SceneryShapes {
  viewBox: string;
  floor: string;
  squares: string;
  terrain: string[];
  bystanders: string;
  walls: string;
  /** The walls that can be walked through. */
  screens: string;
}

function line(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${x} ${y}`).join("");
}

function polygons(outlines: readonly Outline[]): string {
  return outlines.map((outline) => `M${outline.join(" ")}Z`).join("");
}

function wallLines(walls: readonly Wall[]): string {
  return walls.map(({ from, to }) => line([from, to])).join("");
}

function squaresOf({ size, bounds: { x, y, width, height } }: Scenery): string {
  const lines: string[] = [];
  for (let across = size; across < width; across += size) lines.push(`M${x + across} ${y}v${height}`);
  for (let down = size; down < height; down += size) lines.push(`M${x} ${y + down}h${width}`);
  return lines.join("");
}

/** A scene may be far larger than its fight, so the view is of the ground that anyone sets foot on. */
function viewOf({ size, bounds }: Scenery, steps: readonly Step[]): Box {
  const stood = new Set(steps.flatMap(({ figures }) => figures.flatMap(({ box }) => box ?? [])));
  if (stood.size === 0) return bounds;
  const passed = steps.flatMap(({ trail }) =>
    trail.map((point) => ({ ...point, width: size, height: size })),
  );
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of [...stood, ...passed]) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  const margin = MARGIN * size;
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

export function sceneryShapes(scenery: Scenery, steps: readonly Step[]): SceneryShapes {
  const { x, y, width, height } = viewOf(scenery, steps);
  return {
    viewBox: [x, y, width, height].join(" "),
    floor: polygons([outlineOf(scenery.bounds)]),
    squares: squaresOf(scenery),
    terrain: scenery.patches.map(({ ground }) => polygons(ground.outlines)),
    bystanders: polygons(scenery.bystanders.map(outlineOf)),
    walls: wallLines(scenery.walls.filter(({ stopsMoves }) => stopsMoves)),
    screens: wallLines(scenery.walls.filter(({ stopsMoves }) => !stopsMoves)),
  };
}

function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** By the class of the path that shows each. */
export function stepShapes(step: Step): Record<"zones" | "trail" | "aims", string> {
  const boxOf = (who: string | undefined): Box | undefined =>
    step.figures.find(({ uuid }) => uuid === who)?.box;
  const zones = polygons(step.zones.flat());
  const actor = boxOf(step.actor);
  if (!actor) return { zones, trail: "", aims: "" };
  const targets = step.targets.flatMap((uuid) => boxOf(uuid) ?? []);
  return {
    zones,
    trail: line(step.trail.map((corner) => middleOf({ ...actor, ...corner }))),
    aims: targets.map((target) => line([middleOf(actor), middleOf(target)])).join(""),
  };
}

/** The first letter, and then the number or the first letter of the last word: "Goblin (12)" is G12. */
export function initialsOf(name: string): string {
  const [first = "", ...rest] = name.match(/\p{L}[\p{L}\p{M}']*|\d{1,2}/gu) ?? [];
  const shortened = (word: string): string => (/^\d/.test(word) ? word : ([...word][0] ?? ""));
  return (shortened(first) + shortened(rest.at(-1) ?? "")).toUpperCase();
}
