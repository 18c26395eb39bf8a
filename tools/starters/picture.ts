import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { SQUARE, type Layout } from "./layout";
import { PROPS, SURFACES, type Ground } from "./legend";

export type Colors = Partial<Record<"grass" | "road" | "tree" | "leaves" | "water" | "rock", string>>;

const USUAL_COLORS: Required<Colors> = {
  grass: "#56693d",
  road: "#8a7551",
  tree: "#24401f",
  leaves: "#cfe89a",
  water: "#3f6f82",
  rock: "#4b4944",
};

const SPREAD: Ground[] = ["mud", "water", "ice", "masonry", "rock"];
const STANDING: Ground[] = [...Object.values(PROPS), "pillar"];
const ON_SURFACES: Ground[] = ["rubble", ...STANDING, "door", "lockedDoor"];

function templateOf(name: string): Handlebars.TemplateDelegate {
  return Handlebars.compile(readFileSync(join(import.meta.dirname, `${name}.hbs`), "utf8"));
}

/** An angle that looks random and is the same in every build. */
function turnAt({ x, y }: { x: number; y: number }): number {
  return Math.round(Math.abs(Math.sin(x * 12.9898 + y * 78.233)) * 43_758) % 360;
}

function outlineOf(layout: Layout, surface: Ground): string {
  const isSpread = SPREAD.includes(surface);
  const rectangles = isSpread ? layout.rectanglesOf(surface) : layout.rectanglesUnder(surface, ON_SURFACES);
  return rectangles.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
}

function stampsOf(layout: Layout, grounds: readonly Ground[]): object[] {
  return grounds.flatMap((ground) =>
    layout.squaresOf(ground).map((square) => ({ ground, ...square, turn: turnAt(square) })),
  );
}

function linesOf(walls: number[][]): string {
  return walls.map((ends) => `M${ends.join(" ")}`).join("");
}

/** A map as an SVG picture. */
export function pictureOf(layout: Layout, given: Colors = {}): string {
  const colors = { ...USUAL_COLORS, ...given };
  const surfaces = [...Object.values(SURFACES), ...SPREAD];
  return templateOf("map")({
    width: layout.columns * SQUARE,
    height: layout.rows * SQUARE,
    colors,
    textures: templateOf("textures")({ colors }),
    props: templateOf("props")({ colors }),
    ...Object.fromEntries(surfaces.map((surface) => [surface, outlineOf(layout, surface)])),
    rubble: stampsOf(layout, ["rubble"]),
    plants: stampsOf(layout, ["brush", "tree"]),
    standing: stampsOf(layout, STANDING),
    flames: stampsOf(layout, ["fire", "lamp"]),
    edges: linesOf(layout.walls(["masonry"])),
    doors: linesOf([...layout.doors("door"), ...layout.doors("lockedDoor")]),
  });
}
