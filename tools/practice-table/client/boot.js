// Loads the built system in Foundry's order. Each part of `game` appears only at the hook that brings it.

import { Keybindings } from "./core/keybindings.js";
import { Tours } from "./ui/tours.js";
import { checkConfiguration, installGlobals } from "./api.js";
import { connection } from "./core/connection.js";
import { listenToContentLinks } from "./core/content-links.js";
import { Hooks } from "./core/hooks.js";
import { Localization } from "./core/localization.js";
import { Settings } from "./core/settings.js";
import { strict } from "./core/strict.js";
import { GameTime } from "./core/time.js";
import { debounce } from "./core/utils.js";
import { Collection, Users } from "./documents/collection.js";
import { Pack } from "./documents/packs.js";
import { WORLD_COLLECTIONS } from "./documents/uuid.js";
import { onWritten } from "./documents/writes.js";
import { setUpStarter } from "./starter.js";
import { drawBoard, listenToBoard } from "./ui/board.js";
import { ChatLog, registerRollMode } from "./ui/chat.js";
import { drawPacks, drawScenes, drawSettings, drawWorld, openDirectories } from "./ui/directories.js";
import { drawHotbar, listenToHotbar } from "./ui/hotbar.js";
import { Notifications, showTooltips } from "./ui/notifications.js";
import { Sidebar } from "./ui/sidebar.js";

const query = new URLSearchParams(location.search);
const hasCanvas = query.get("canvas") !== "off";
const welcome = await connection.open(query.get("user"));
const systemFile = (path) => new URL(`systems/${welcome.systemId}/${path}`, location.href).href;
const fetchJson = async (path) => (await fetch(systemFile(path))).json();
const manifest = await fetchJson("system.json");

function watchKeys() {
  const downKeys = new Set();
  addEventListener("keydown", ({ code }) => downKeys.add(code));
  addEventListener("keyup", ({ code }) => downKeys.delete(code));
  return strict("game.keyboard", { downKeys });
}

/** The page has no clipboard API, as over plain HTTP. */
async function copyPlainText(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
}

async function init() {
  installGlobals(welcome.generation);
  const style = document.createElement("style");
  style.textContent = manifest.styles
    .map(({ src, layer }) => `@import "${systemFile(src)}" layer(${layer});`)
    .join("");
  document.head.append(style);
  for (const path of manifest.esmodules) await import(systemFile(path));

  const { generation } = welcome;
  const release = strict("game.release", { generation, version: `${generation} (practice table)` });
  Object.assign(game, {
    release,
    system: manifest,
    modules: new Collection(),
    world: strict("game.world", { title: "Practice table" }),
    clipboard: strict("game.clipboard", { copyPlainText }),
    settings: new Settings(),
    keybindings: new Keybindings(),
    tours: new Tours(),
    i18n: new Localization(),
    socket: connection.publicSocket,
  });
  for (const setting of welcome.world.Setting ?? []) game.settings.receive(setting);
  registerRollMode();
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: {} });
  game.time = new GameTime();
  Hooks.callAll("init");

  game.i18n.load(await fetchJson(manifest.languages.find(({ lang }) => lang === "en").path));
  Hooks.callAll("i18nInit");
}

function setup() {
  checkConfiguration();
  for (const [documentName, field] of Object.entries(WORLD_COLLECTIONS)) {
    game[field] = documentName === "User" ? new Users() : new Collection();
    for (const source of welcome.world[documentName] ?? [])
      game[field].receive(documentName, source._id, source);
  }
  for (const user of game.users) user.active = welcome.online.includes(user.id);
  Object.assign(game, {
    user: game.users.get(welcome.userId),
    packs: new Collection(),
    keyboard: watchKeys(),
  });
  for (const pack of manifest.packs) game.packs.set(`${manifest.id}.${pack.name}`, new Pack(pack));
  Hooks.callAll("setup");
}

function onPresence({ online }) {
  for (const user of game.users.filter(({ id, active }) => active !== online.includes(id))) {
    user.active = !user.active;
    Hooks.callAll("userConnected", user, user.active);
  }
}

async function openInterface() {
  Object.assign(ui, {
    notifications: new Notifications(),
    sidebar: new Sidebar(),
    chat: new ChatLog(),
    combat: new CONFIG.ui.combat(),
    actors: strict("ui.actors", { render: drawWorld }),
    scenes: strict("ui.scenes", { render: drawWorld }),
    compendium: strict("ui.compendium", { render: drawPacks }),
  });
  await Promise.all([
    hasCanvas && drawBoard(),
    ui.chat.render({ force: true }),
    ui.combat.render({ force: true }),
    openDirectories(),
    drawHotbar(),
  ]);
  showTooltips();
  listenToHotbar();
  listenToContentLinks();
  if (hasCanvas) listenToBoard();

  const redraws = [
    [["Combat"], () => ui.combat.render()],
    [["Actor", "Item", "JournalEntry"], drawWorld],
    [["Scene"], drawScenes],
    [["Setting"], drawSettings],
    [["User", "Macro"], drawHotbar],
    [["Actor", "Scene", "Combat"], () => hasCanvas && drawBoard()],
  ].map(([roots, redraw]) => [roots, debounce(redraw, 0)]);
  const written = (message) => {
    onWritten(message);
    for (const [roots, redraw] of redraws) if (roots.includes(message.rootName)) redraw();
  };
  connection.listen({ written, presence: onPresence });
}

await init();
setup();
await openInterface();
game.ready = true;
Hooks.callAll("ready");
if (game.user.isActiveGM && game.scenes.size === 0 && welcome.starter) await setUpStarter(welcome.starter);
document.body.dataset.ready = "true";
