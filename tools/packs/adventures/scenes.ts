import manifest from "../../../system.json" with { type: "json" };
import { Layout, SQUARE } from "../../starters/layout";
import type { Ground } from "../../starters/legend";
import { STATS } from "../keys";
import type { PackDocument } from "../pack";
import type { Ids } from "./ids";
import { mapPathOf } from "./maps";
import type { AdventureGame, SceneSource, Square } from "./shapes";

// Foundry's constants by value.
const LIMITED = 10;
const DOOR = 1;
const LOCKED = 2;
const NEUTRAL = 0;

const FLICKER = { type: "torch", speed: 2, intensity: 3 };

/** Radii are in squares. */
const LIGHTS = {
  fire: { bright: 4, dim: 7, color: "#ff9329", animation: FLICKER },
  lamp: { bright: 3, dim: 6, color: "#ffb45e", animation: FLICKER },
  mushrooms: { bright: 0, dim: 2, color: "#8d63b8" },
};

export interface Cast {
  heroes: string[];
  actorNamed(name: string): PackDocument;
}

function wallsOf(layout: Layout): object[] {
  return [
    ...layout.walls(["masonry", "rock"]).map((c) => ({ c })),
    // A limited wall lets a token see the tree itself, and nothing behind it.
    ...layout.walls(["tree", "pillar"]).map((c) => ({ c, sight: LIMITED, light: LIMITED })),
    ...layout.doors("door").map((c) => ({ c, door: DOOR })),
    ...layout.doors("lockedDoor").map((c) => ({ c, door: DOOR, ds: LOCKED })),
  ];
}

function lightsOf(layout: Layout, { distance }: AdventureGame["scale"]): object[] {
  return Object.entries(LIGHTS).flatMap(([ground, { bright, dim, ...look }]) =>
    layout.squaresOf(ground as Ground).map(({ x, y }) => ({
      x: x + SQUARE / 2,
      y: y + SQUARE / 2,
      config: { bright: bright * distance, dim: dim * distance, alpha: 0.25, ...look },
    })),
  );
}

function regionsOf(scene: SceneSource, layout: Layout, ids: Ids): object[] {
  return Object.entries(scene.terrains).map(([ground, { name, ...system }]) => ({
    name,
    shapes: layout.rectanglesOf(ground as Ground).map((rectangle) => ({ type: "rectangle", ...rectangle })),
    behaviors: [{ _id: ids.of("Scene", scene.name, ground), _stats: STATS, name, type: "terrain", system }],
  }));
}

function tokensOf(scene: SceneSource, cast: Cast, ids: Ids): object[] {
  const tokenOf = (name: string, [column, row]: Square, changes: object = {}): object => {
    // Only a prototype has this field.
    const { appendNumber: _, ...prototype } = cast.actorNamed(name).prototypeToken as Record<string, unknown>;
    return { ...prototype, actorId: ids.of("Actor", name), x: column * SQUARE, y: row * SQUARE, ...changes };
  };
  const heroes = cast.heroes.map((name, place) => {
    const square = scene.arrival[place];
    if (!square) throw new Error(`${scene.name}: there is no square for ${name} to arrive on.`);
    return tokenOf(name, square);
  });
  const bystanders = Object.entries(scene.bystanders ?? {}).map(([name, square]) =>
    tokenOf(name, square, { disposition: NEUTRAL }),
  );
  const foes = (scene.fights ?? []).flatMap(({ creatures, hidden = false }) =>
    Object.entries(creatures).flatMap(([name, squares]) =>
      (typeof squares === "number" ? [] : squares).map((square, place, all) =>
        tokenOf(name, square, { hidden, name: all.length > 1 ? `${name} (${place + 1})` : name }),
      ),
    ),
  );
  return [...heroes, ...bystanders, ...foes];
}

/** A scene in the form that v13 stores. */
export function sceneOf(scene: SceneSource, game: AdventureGame, cast: Cast, ids: Ids): object {
  const layout = new Layout(scene.map);
  const src = mapPathOf(game.id, scene);
  const withIds = (field: string, children: object[]): object[] =>
    children.map((child, place) => ({ _id: ids.of("Scene", scene.name, field, String(place)), ...child }));
  return {
    name: scene.name,
    active: false,
    navigation: false,
    width: layout.columns * SQUARE,
    height: layout.rows * SQUARE,
    padding: 0,
    grid: { type: manifest.grid.type, size: SQUARE, ...game.scale },
    background: { src },
    thumb: src,
    tokenVision: true,
    // Even the darkest scene is dimly lit, so that a player with no torch does not face a black screen.
    environment: {
      darknessLevel: scene.darkness,
      globalLight: { enabled: true, bright: scene.darkness === 0 },
    },
    flags: { [manifest.id]: { ...scene.flags, map: src } },
    walls: withIds("walls", wallsOf(layout)),
    lights: withIds("lights", lightsOf(layout, game.scale)),
    regions: withIds("regions", regionsOf(scene, layout, ids)),
    tokens: withIds("tokens", tokensOf(scene, cast, ids)),
  };
}
