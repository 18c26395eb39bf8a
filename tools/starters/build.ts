import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import type { Starter } from "../../src/foundry/world/starter";
import manifest from "../../system.json" with { type: "json" };
import { idOf } from "../packs/pack";
import { ROOT } from "../paths";
import { Layout, SQUARE } from "./layout";
import type { Ground } from "./legend";
import { pictureOf, type Colors } from "./picture";

const FOLDER = join(ROOT, "packs", "starters");

interface Side {
  pack: string;
  tokens: { name: string; column: number; row: number }[];
}

interface Source {
  name: string;
  colors: Colors;
  /** The game's terrain for each kind of ground. */
  terrains: Partial<Record<Ground, string>>;
  map: string;
  heroes: Side;
  opponents: Side;
  firstAttack: string;
}

function placesOf(gameId: string, side: Side): Starter["heroes"] {
  const pack = `${gameId}-${side.pack}`;
  return side.tokens.map(({ name, column, row }) => ({
    uuid: `Compendium.${manifest.id}.${pack}.Actor.${idOf(pack, name)}`,
    x: column * SQUARE,
    y: row * SQUARE,
  }));
}

function starterOf(gameId: string, source: Source, layout: Layout): Starter {
  return {
    name: source.name,
    width: layout.columns * SQUARE,
    height: layout.rows * SQUARE,
    size: SQUARE,
    walls: layout.walls(),
    patches: Object.entries(source.terrains).map(([ground, terrain]) => ({
      ground,
      terrain,
      rectangles: layout.rectanglesOf(ground as Ground),
    })),
    heroes: placesOf(gameId, source.heroes),
    opponents: placesOf(gameId, source.opponents),
    firstAttack: source.firstAttack,
  };
}

/** Writes each game's starter encounter, and the picture of its map. */
export function buildStarters(dist: string): void {
  mkdirSync(join(dist, "starters"));
  for (const file of readdirSync(FOLDER)) {
    const gameId = basename(file, ".yaml");
    const source = parse(readFileSync(join(FOLDER, file), "utf8")) as Source;
    const layout = new Layout(source.map);
    writeFileSync(
      join(dist, "starters", `${gameId}.json`),
      JSON.stringify(starterOf(gameId, source, layout)),
    );
    writeFileSync(join(dist, "starters", `${gameId}.svg`), pictureOf(layout, source.colors));
  }
}
