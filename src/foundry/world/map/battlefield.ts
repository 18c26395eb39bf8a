import {
  NO_MOVEMENT,
  type Battlefield,
  type Diagonals,
  type Light,
  type MapToken,
  type MovementSpent,
  type Wall,
} from "../../../engine/core/map-data";
import { scaleIn } from "../../../engine/map/scale";
import { levelOf, levelsOf } from "../../base/compat";
import { gameOf, type GameModule } from "../../base/games";
import { SYSTEM_ID } from "../../base/system";
import { patchesIn, zonesIn } from "./regions";
import { warnOfUnknownUnit } from "./units";

// Reads a scene's documents, and never the canvas: the GM may be looking at another scene, or at none.

type TokenData = TokenDocument.Implementation;

// Foundry's constants, by value.
const GRID = { gridless: 0, square: 1 };
const DIAGONALS: Diagonals[] = [
  "equal",
  "exact",
  "approximate",
  "rectilinear",
  "alternating",
  "alternatingDear",
  "rectilinear",
];
const SIGHT: Record<number, Wall["stopsSight"]> = {
  0: "never",
  10: "second",
  20: "always",
  30: "fromAfar",
  40: "fromNearby",
};
const SIDES: Wall["side"][] = ["both", "left", "right"];
const OPEN_DOOR = 1;

export function wallsIn(scene: Scene.Implementation): Wall[] {
  const standing = scene.walls.filter(({ door, ds }) => !door || ds !== OPEN_DOOR);
  return standing.map((wall) => {
    const [fromX, fromY, toX, toY] = wall.c;
    return {
      from: { x: fromX, y: fromY },
      to: { x: toX, y: toY },
      stopsMoves: Boolean(wall.move),
      stopsSight: SIGHT[wall.sight ?? 0] ?? "always",
      threshold: (wall.threshold.sight ?? 0) / scene.grid.distance,
      side: SIDES[wall.dir ?? 0] ?? "both",
      levels: levelsOf(wall),
    };
  });
}

/** From its stored data, since its shown place may be in the middle of an animation. */
export function placeOfToken(token: TokenData): Pick<MapToken, "at" | "stride"> {
  const { x, y } = token._source;
  return {
    at: [x, y],
    stride: (token.getFlag(SYSTEM_ID, "stride") as MovementSpent | undefined) ?? NO_MOVEMENT,
  };
}

function mapTokenOf(token: TokenData, { grid }: Scene.Implementation): MapToken {
  return {
    uuid: token.uuid,
    ...placeOfToken(token),
    ...token.getSize(),
    elevation: token._source.elevation / grid.distance,
    level: levelOf(token),
    isHidden: token.hidden,
    isFallen: token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false,
  };
}

/** One token of a linked actor is the creature, and the rest only take up space. The first is chosen if none has been. */
function mapTokensIn(
  gameDef: GameModule,
  scene: Scene.Implementation,
  chosen: Map<string, TokenData>,
): Map<string, MapToken> {
  const byCreature = new Map<string, MapToken>();
  for (const token of scene.tokens) {
    const creature = token.actor && gameOf(token.actor) === gameDef ? token.actor.uuid : token.uuid;
    if (!chosen.has(creature)) chosen.set(creature, token);
    byCreature.set(chosen.get(creature) === token ? creature : token.uuid, mapTokenOf(token, scene));
  }
  return byCreature;
}

function lightsIn(scene: Scene.Implementation): Light[] {
  const lamp = (x: number, y: number, light: { bright: number; dim: number }, level: string): Light => {
    return { x, y, level, bright: light.bright / scene.grid.distance, dim: light.dim / scene.grid.distance };
  };
  const fixed = scene.lights.filter(({ hidden, config }) => !hidden && !config.negative);
  const carried = scene.tokens.filter(
    ({ hidden, light }) => !hidden && !light.negative && light.dim + light.bright > 0,
  );
  return [
    ...fixed.map(({ x, y, config }) => lamp(x, y, config, "")),
    ...carried.map((token) => {
      const { width, height } = token.getSize();
      return lamp(token._source.x + width / 2, token._source.y + height / 2, token.light, levelOf(token));
    }),
  ];
}

function gridOf({ grid }: Scene.Implementation): Battlefield["grid"] {
  if (grid.type === GRID.square) return "square";
  if (grid.type === GRID.gridless) return "gridless";
  return {
    measure: (from, to) =>
      grid.measurePath(
        [
          { x: from.x, y: from.y },
          { x: to.x, y: to.y },
        ],
        {},
      ).spaces,
    snap: ({ x, y }) => grid.getCenterPoint({ x, y }),
  };
}

function diagonalsOf({ grid }: Scene.Implementation): Diagonals {
  return ("diagonals" in grid && DIAGONALS[Number(grid.diagonals)]) || "equal";
}

/** `chosen` has the token that stands for each creature, and gains those that it lacks. */
export function battlefieldOf(
  gameDef: GameModule,
  scene: Scene.Implementation,
  chosen: Map<string, TokenData>,
): Battlefield {
  warnOfUnknownUnit(gameDef, scene);
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return {
    uuid: scene.uuid,
    grid: gridOf(scene),
    diagonals: gameDef.diagonals?.() ?? diagonalsOf(scene),
    size,
    scale: scaleIn(gameDef.scale, scene.grid),
    bounds: { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight },
    tokens: mapTokensIn(gameDef, scene, chosen),
    walls: wallsIn(scene),
    patches: patchesIn(scene),
    lights: lightsIn(scene),
    zones: zonesIn(scene),
  };
}
