import { backgroundOf } from "../../base/compat";
import { starterPath } from "../../base/system";
import { battlefieldOf, placeOfToken } from "../../world/map/battlefield";
import { patchesIn } from "../../world/map/regions";
import { forceToken } from "../../world/map/store";
import { TERRAIN_TYPE } from "../../world/map/terrain";
import { writable } from "../../world/store";
import { createScratchScene, expectSame, scratchName, SQUARE, type ScratchScene } from "./scratch-scene";

// Foundry's constants, by value.
const HEXAGON_ROWS = 2;
const LEFT = 1;
const [DOOR, OPEN] = [1, 1];

function rectangleAt(column: number, row: number): object {
  return { type: "rectangle", x: column * SQUARE, y: row * SQUARE, width: SQUARE, height: SQUARE };
}

export async function checkScene({ gameDef, scene }: ScratchScene): Promise<void> {
  const picture = starterPath(`${gameDef.id}.svg`);
  expectSame(
    {
      picture: backgroundOf(scene),
      isServed: (await fetch(picture)).ok,
      tokens: battlefieldOf(gameDef, scene, new Map()).tokens.size,
    },
    { picture, isServed: true, tokens: 2 },
  );
}

export async function checkWalls({ gameDef, scene }: ScratchScene): Promise<void> {
  const walls = [{ dir: LEFT }, { door: DOOR, ds: OPEN }].map((wall) => ({
    c: [0, 5 * SQUARE, SQUARE, 5 * SQUARE],
    ...wall,
  }));
  await writable(scene).createEmbeddedDocuments("Wall", walls, {});
  expectSame(
    battlefieldOf(gameDef, scene, new Map()).walls.map(({ side, stopsMoves, stopsSight }) => ({
      side,
      stopsMoves,
      stopsSight,
    })),
    [{ side: "left", stopsMoves: true, stopsSight: "always" }],
  );
}

export async function checkRegion({ scene }: ScratchScene): Promise<void> {
  const region = { name: scratchName(), shapes: [rectangleAt(7, 3)], behaviors: [{ type: TERRAIN_TYPE }] };
  await writable(scene).createEmbeddedDocuments("Region", [region], {});
  const coordinates = patchesIn(scene).flatMap(({ ground }) => ground.outlines.flat());
  expectSame(
    [...new Set(coordinates)].sort((one, other) => one - other),
    [3, 4, 7, 8].map((line) => line * SQUARE),
  );
}

/** A Region that listens for movement lies in the way, so that the move has a checkpoint. */
export async function checkMove({ scene, foe }: ScratchScene): Promise<void> {
  const behavior = {
    type: "executeScript",
    system: { events: [CONST.REGION_EVENTS.TOKEN_MOVE_IN], source: "" },
  };
  const region = { name: scratchName(), shapes: [rectangleAt(3, 1)], behaviors: [behavior] };
  await writable(scene).createEmbeddedDocuments("Region", [region], {});
  for (const column of [5, 1]) {
    await forceToken(foe, [column * SQUARE, SQUARE]);
    expectSame(placeOfToken(foe).at, [column * SQUARE, SQUARE]);
  }
}

export async function checkHexagons({ gameDef }: ScratchScene): Promise<void> {
  const { grid } = battlefieldOf(
    gameDef,
    await createScratchScene({ grid: { type: HEXAGON_ROWS, size: SQUARE } }),
    new Map(),
  );
  const start = typeof grid === "object" && grid.snap({ x: 2 * SQUARE, y: 2 * SQUARE });
  expectSame(start && grid.measure(start, { x: start.x + 3 * SQUARE, y: start.y }), 3);
}
