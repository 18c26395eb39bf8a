import { requireWithin } from "../../engine/core/limits";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import { nearestFree, type Footprint } from "../../engine/map/placement";
import { isClear } from "../../engine/map/walls";
import { levelOf, viewedLevelData } from "../base/compat";
import type { Point } from "../base/games";
import { wallsIn } from "./map/battlefield";
import { writable } from "./store";

type Placed = TokenDocument.Implementation;

export function requireViewedScene(): Scene.Implementation {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) throw new Refusal(phrase("Refusal.NoScene"));
  return scene;
}

export function centerOf(scene: Scene.Implementation): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
}

export function tokensOn(scene: Scene.Implementation, actors: readonly string[]): Placed[] {
  return scene.tokens.filter(({ actor }) => actors.includes(actor?.uuid ?? ""));
}

function freePointFor(
  scene: Scene.Implementation,
  near: Point,
  { width, height }: Placed,
  level: string,
): Point {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const inSquares = ({ x, y }: Point, across: number, down: number): Footprint => ({
    column: x / size,
    row: y / size,
    width: across,
    height: down,
  });
  const wanted = { column: Math.floor(near.x / size), row: Math.floor(near.y / size), width, height };
  const taken = scene.tokens.map((token) => inSquares(token, token.width, token.height));
  const map = inSquares({ x: sceneX, y: sceneY }, sceneWidth / size, sceneHeight / size);
  const walled = { walls: wallsIn(scene), size };
  const inPixels = ({ x, y }: Point): Point => ({ x: x * size, y: y * size });
  const { column, row } = nearestFree(wanted, taken, map, {
    origin: { x: near.x / size, y: near.y / size },
    isOpen: (from, to) => isClear(walled, inPixels(from), inPixels(to), "move", level),
  });
  return { x: column * size, y: row * size };
}

/**
 * Places a token for each actor on the free squares nearest a point, on its side of the walls. One at a time, so
 * that each gets its number.
 */
export async function placeTokens(
  scene: Scene.Implementation,
  actors: readonly Actor.Implementation[],
  near: Point,
  changes: object = {},
): Promise<Placed[]> {
  requireWithin("placedTokens", actors.length);
  const placed: Placed[] = [];
  for (const actor of actors) {
    const token = await actor.getTokenDocument();
    const source = foundry.utils.mergeObject(token.toObject(), { ...viewedLevelData(scene), ...changes });
    const data = { ...source, ...freePointFor(scene, near, token, levelOf({ _source: source })) };
    const options = { keepId: "_id" in changes };
    placed.push(...((await writable(scene).createEmbeddedDocuments("Token", [data], options)) as Placed[]));
  }
  return placed;
}

/** Adds tokens to the encounter that the tracker shows, or to a new one. Those that are in it already are skipped. */
export async function addToTracker(tokens: Placed[], combat?: Combat.Implementation): Promise<void> {
  await TokenDocument.createCombatants(tokens, { combat });
}
