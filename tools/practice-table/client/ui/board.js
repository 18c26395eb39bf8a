import { dragData } from "../apps/sheets.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { renderView } from "../core/templates.js";
import { fromUuid } from "../documents/uuid.js";
import { doorsOf, listenToDoors } from "./doors.js";
import { closeHud, openHud } from "./hud.js";
import { hideRuler, showRuler } from "./ruler.js";
import { Token } from "./token.js";

const board = document.querySelector("#board");
const placeables = new Map();
const MARKED_MS = 2000;

export const canvas = strict("canvas", {
  ready: false,
  scene: null,
  tokens: undefined,
  interface: strict("canvas.interface", { createScrollingText }),
  /** The whole map is always in view, so panning only marks the place. A ping shows on this client alone. */
  animatePan: (point) => markPoint(point, "panned"),
  ping: (point) => markPoint(point, "pinged"),
  canvasCoordinatesFromClient: ({ x, y }) => scenePoint({ clientX: x, clientY: y }),
  clientCoordinatesFromCanvas({ x, y }) {
    const { left, top, width } = board.firstElementChild.getBoundingClientRect();
    const { sceneX, sceneY } = this.scene.dimensions;
    const scale = width / this.scene.width;
    return { x: left + (x - sceneX) * scale, y: top + (y - sceneY) * scale };
  },
});

let dragged;

function markPoint(point, kind) {
  const { x, y } = canvas.clientCoordinatesFromCanvas(point);
  const mark = Object.assign(document.createElement("div"), { className: `map-mark ${kind}` });
  Object.assign(mark.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(mark);
  setTimeout(() => mark.remove(), MARKED_MS);
}

async function createScrollingText(point, content, { fontSize, fill }) {
  const { x, y } = canvas.clientCoordinatesFromCanvas(point);
  const text = Object.assign(document.createElement("div"), {
    className: "scrolling-text",
    textContent: content,
  });
  const color = `#${fill.toString(16).padStart(6, "0")}`;
  Object.assign(text.style, { left: `${x}px`, top: `${y}px`, fontSize: `${0.6 * fontSize}px`, color });
  document.body.append(text);
  setTimeout(() => text.remove(), MARKED_MS);
}

const tokenLayer = strict("canvas.tokens", {
  get placeables() {
    return [...placeables.values()];
  },
  /** As in Foundry, a token that is being dragged has a copy, whose document is on no scene's list. */
  get previews() {
    const original = dragged?.document;
    return original ? [new CONFIG.Token.documentClass(original.toObject(), { parent: original.parent })] : [];
  },
  releaseAll() {
    for (const token of this.controlled) token.controlled = false;
    redrawSelection();
  },
  get controlled() {
    return this.placeables.filter(({ controlled }) => controlled);
  },
});

function syncPlaceables(scene) {
  for (const [id, token] of placeables) {
    if (!scene.tokens.has(id) || !token.visible) game.user.targets.delete(token);
    if (!scene.tokens.has(id)) placeables.delete(id);
  }
  for (const token of scene.tokens)
    if (!placeables.has(token.id)) placeables.set(token.id, new Token(token, redrawSelection));
}

function sceneryOf({ walls, regions, dimensions }) {
  // A Region of visibility 0 shows only on a layer that the table lacks.
  const shown = regions.filter(({ visibility }) => visibility === 2 || (visibility === 1 && game.user.isGM));
  return {
    ...dimensions,
    walls: walls.filter(({ ds }) => ds !== 1).map(({ c }) => c.join(" ")),
    regions: shown.flatMap(({ name, color, polygons }) =>
      polygons.map(({ points }) => ({ name, color, points: points.join(" ") })),
    ),
  };
}

/** The table always views a scene's first level. */
function viewedLevel({ levels: [level] }) {
  const elevation = { base: level?.elevation.bottom ?? 0 };
  return strict("canvas.level", { id: level?._id ?? "defaultLevel0000", elevation });
}

/** The scene that this user has gone to, and the one that was active then. */
let visit = {};

export function viewScene(scene) {
  visit = { scene, active: game.scenes.find(({ active }) => active) };
  return Promise.all([drawBoard(), ui.combat.render()]);
}

export async function drawBoard() {
  const active = game.scenes.find((candidate) => candidate.active);
  const scene = (visit.active === active && game.scenes.get(visit.scene?.id)) || active;
  const isNewScene = scene !== canvas.scene;
  if (isNewScene) {
    placeables.clear();
    game.user.targets.clear();
  }
  if (!scene) {
    Object.assign(canvas, { ready: false, scene: null, tokens: undefined });
    return board.replaceChildren();
  }
  Object.assign(canvas, { ready: true, scene, tokens: tokenLayer });
  if (game.release.generation >= 14) canvas.level = viewedLevel(scene);
  syncPlaceables(scene);
  const { size } = scene.grid;
  const tokens = tokenLayer.placeables.filter(({ visible }) => visible).map((token) => token.view());
  showMap(
    await renderView("map", {
      columns: scene.width / size,
      rows: scene.height / size,
      picture: (game.release.generation >= 14 ? scene.levels[0] : scene)?.background.src,
      tokens,
      doors: doorsOf(scene),
      ...sceneryOf(scene),
    }),
  );
  if (isNewScene) Hooks.callAll("canvasReady", canvas);
}

/** Only the tokens that changed are replaced, because the ground is slow to paint. */
function showMap(fresh) {
  const old = board.firstElementChild;
  const isSameMap =
    old?.style.cssText === fresh.style.cssText && old.children.length === fresh.children.length;
  if (!isSameMap) return board.replaceChildren(fresh);
  for (const [index, token] of [...fresh.children].entries()) {
    if (!token.isEqualNode(old.children[index])) old.children[index].replaceWith(token);
  }
}

/** Only classes change, so that a click does not replace the element that a double click needs. */
function redrawSelection() {
  for (const element of board.querySelectorAll(".token"))
    element.className = `token ${tokenOf(element).view().classes}`;
}

function tokenOf(element) {
  return placeables.get(element?.closest(".token")?.dataset.tokenId);
}

function scenePoint({ clientX, clientY }) {
  const { left, top, width } = board.firstElementChild.getBoundingClientRect();
  const { sceneX, sceneY } = canvas.scene.dimensions;
  const scale = canvas.scene.width / width;
  return { x: sceneX + (clientX - left) * scale, y: sceneY + (clientY - top) * scale };
}

function snapped({ x, y }) {
  const { size } = canvas.scene.grid;
  return { x: Math.floor(x / size) * size, y: Math.floor(y / size) * size };
}

export async function placeActor(actor, point) {
  const inWorld = actor.pack
    ? (game.actors.getName(actor.name) ?? (await Actor.create(game.actors.fromCompendium(actor))))
    : actor;
  const data = (await inWorld.getTokenDocument(point)).toObject();
  const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
  return token;
}

async function onDrop(event) {
  event.preventDefault();
  if (!canvas.ready) return;
  const data = { ...dragData(event), ...scenePoint(event) };
  if (data.type === "Token") return (await fromUuid(data.uuid)).move([snapped(data)], { method: "dragging" });
  if (!Hooks.call("dropCanvasData", canvas, data, event)) return;
  if (data.type === "Actor" && game.user.isGM) await placeActor(await fromUuid(data.uuid), snapped(data));
}

function select({ target, shiftKey }) {
  const token = tokenOf(target);
  closeHud();
  if (!canvas.ready) return;
  if (!shiftKey) for (const other of tokenLayer.controlled) other.controlled = false;
  if (token?.document.isOwner) token.controlled = true;
  redrawSelection();
}

function target({ code, shiftKey, target: focused }) {
  const token = tokenOf(board.querySelector(".token:hover"));
  if (code !== "KeyT" || !token || focused.matches("input, textarea, prose-mirror")) return;
  const { targets } = game.user;
  const wasTargeted = targets.delete(token);
  if (!shiftKey) targets.clear();
  if (!wasTargeted) targets.add(token);
  redrawSelection();
}

export function listenToBoard() {
  new ResizeObserver(() => Hooks.callAll("canvasPan", canvas)).observe(board);
  board.addEventListener("click", select);
  listenToDoors(board);
  board.addEventListener("dragover", (event) => {
    event.preventDefault();
    if (dragged) showRuler(dragged, snapped(scenePoint(event)), event);
  });
  for (const type of ["drop", "dragend"]) {
    board.addEventListener(type, () => {
      dragged = undefined;
      hideRuler();
    });
  }
  board.addEventListener("drop", onDrop);
  addEventListener("keydown", target);
  board.addEventListener("dblclick", (event) => {
    const actor = tokenOf(event.target)?.actor;
    if (actor?.testUserPermission(game.user, "LIMITED")) actor.sheet.render({ force: true });
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const token = tokenOf(event.target)?.document;
    if (token?.isOwner && token.actor) openHud(token, event);
  });
  board.addEventListener("dragstart", (event) => {
    const token = tokenOf(event.target);
    if (!token?.document.isOwner) return event.preventDefault();
    event.dataTransfer.setData("text/plain", JSON.stringify(token.document.toDragData()));
    dragged = token;
  });
}
