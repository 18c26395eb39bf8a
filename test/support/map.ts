// Maps for the unit tests. Places are given in squares, on a grid that is padded and is not of 100 pixels.

import { NO_MOVEMENT } from "../../src/engine/core/map-data";
import { placed } from "../../src/engine/map/battlefield";
import { outlineOf } from "../../src/engine/map/lines";
import { walkOf } from "../../src/engine/map/paths";
import { ActionContext } from "../../src/engine/rules/action-context";

const SIZE = 70;
const PADDING = 3;
export const SCENE = "Scene.field";

const pixels = (squares) => (squares + PADDING) * SIZE;

export const cornerAt = ([column, row]) => ({ x: pixels(column), y: pixels(row) });

export const aimAt = ([column, row]) => ({ scene: SCENE, ...cornerAt([column + 0.5, row + 0.5]) });

export function mapToken(name, [column, row, size = 1], details = {}) {
  const [width, height] = [size * SIZE, size * SIZE];
  const at = [pixels(column), pixels(row)];
  const rest = { elevation: 0, level: "", stride: NO_MOVEMENT, isHidden: false, isFallen: false };
  return { uuid: `${SCENE}.Token.${name}`, at, width, height, ...rest, ...details };
}

/** Between two corners of the grid. */
export function wall(from, to, details = {}) {
  const usual = { stopsMoves: true, stopsSight: "always", threshold: 0, side: "both", levels: [] };
  return { from: cornerAt(from), to: cornerAt(to), ...usual, ...details };
}

export function patch(terrain, [column, row, width = 1, height = 1], target = null) {
  const outline = outlineOf({ ...cornerAt([column, row]), width: width * SIZE, height: height * SIZE });
  return { terrain, target, ground: { outlines: [outline], bottom: null, top: null, levels: [] } };
}

/** Each place is a column, a row, a size and anything else that is to be said of the token. */
export function battlefield(places, details = {}) {
  const tokens = Object.entries(places).map(([name, place]) => [
    `Actor.${name}`,
    mapToken(name, place, place[3]),
  ]);
  return {
    uuid: SCENE,
    grid: "square",
    diagonals: "alternating",
    size: SIZE,
    scale: 1,
    bounds: { x: pixels(-2), y: pixels(-2), width: 40 * SIZE, height: 40 * SIZE },
    tokens: new Map(tokens),
    walls: [],
    patches: [],
    lights: [],
    zones: [],
    ...details,
  };
}

export function onMap(table, places, details = {}) {
  table.snapshot.map = battlefield(places, details);
  return table;
}

const tokenOf = ({ snapshot }, name) => placed(snapshot, { uuid: `Actor.${name}` }).token;

export const squareOf = (table, name) => tokenOf(table, name).at.map((length) => length / SIZE - PADDING);

function pathFor(table, name, squares, way) {
  return [squareOf(table, name), ...squares].map((square) => ({ ...cornerAt(square), elevation: 0, way }));
}

/** A drag through these squares. */
export function moveIntent(table, name, squares, way = "walk") {
  return {
    kind: "move",
    actor: `Actor.${name}`,
    token: tokenOf(table, name).uuid,
    path: pathFor(table, name, squares, way),
  };
}

export const drag = (table, name, ...squares) => table.act(moveIntent(table, name, squares));

/** What the ruler says of a drag: its tone, and its phrases by the last word of their keys. */
export function ruler(table, name, squares, way = "walk") {
  const context = new ActionContext({ ...table.snapshot, idSeed: "" });
  const walk = walkOf(
    context.snapshot,
    context.snapshot.map,
    tokenOf(table, name),
    pathFor(table, name, squares, way),
  );
  const movePreview = table.ruleset.map.movePreview(context, table.get(name), walk);
  const phrases = movePreview?.texts.map(({ key, values }) => [
    key.split(".").at(-1),
    values?.length?.values.length ?? values ?? true,
  ]);
  return movePreview && { tone: movePreview.tone, ...Object.fromEntries(phrases) };
}

export const namesOf = (uuids) => uuids.map((uuid) => uuid.split(".").at(-1)).sort();

/** The area that an ability would have. */
export function areaFor(table, name, itemName, square, choices = {}) {
  const { uuid: actor, items } = table.get(name);
  const item = items.find((held) => held.name === itemName).uuid;
  const intent = { kind: "use", actor, item, targets: [], aim: aimAt(square), choices };
  return table.ruleset.map.aim(new ActionContext({ ...table.snapshot, idSeed: "" }), intent);
}

/** The squares that some ground covers, as rows of marks from its top left. */
export function pictureOf({ outlines }) {
  const runs = outlines.map(([left, top, right]) => [left, top, right].map((length) => length / SIZE));
  const [firstColumn, firstRow] = [0, 1].map((axis) => Math.min(...runs.map((run) => run[axis])));
  const rows = [];
  for (const [left, row, right] of runs)
    rows[row - firstRow] =
      (rows[row - firstRow] ?? "").padEnd(left - firstColumn, ".") + "#".repeat(right - left);
  return rows;
}
