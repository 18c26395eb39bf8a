import { Hooks } from "../core/hooks.js";
import { renderView } from "../core/templates.js";
import { fromUuid } from "../documents/uuid.js";
import { configureOwnership } from "./ownership.js";

const sidebar = document.querySelector("#sidebar");

const byName = (one, other) => one.name.localeCompare(other.name);
const entries = (documents) =>
  documents.toSorted(byName).map(({ uuid, name, img, documentName }) => ({ uuid, name, img, documentName }));

/** In place of a dialog, the sidebar has a button for each type that the dialog would offer. */
async function creatableTypes(documentName) {
  const types = game.user.isGM ? await CONFIG[documentName].documentClass.createDialog() : [];
  return types.map((type) => ({
    documentName,
    type,
    label: game.i18n.localize(`TYPES.${documentName}.${type}`),
  }));
}

const sceneList = () => renderView("scenes", { scenes: game.user.isGM ? game.scenes.contents : [] });

/** Every move is a write to a scene, so the list is replaced only when it differs. */
export async function drawScenes() {
  const list = await sceneList();
  const shown = sidebar.querySelector("#scenes");
  if (shown && !shown.isEqualNode(list)) shown.replaceWith(list);
}

export async function drawWorld() {
  const visible = (collection) =>
    entries(collection.filter((document) => document.testUserPermission(game.user, "LIMITED")));
  const lists = [
    { label: "Actors", isOpen: true, entries: visible(game.actors), types: await creatableTypes("Actor") },
    { label: "Items", isOpen: true, entries: visible(game.items), types: await creatableTypes("Item") },
    { label: "Scenes", isOpen: true },
    { label: "Journals", isOpen: true, entries: visible(game.journal) },
  ];
  const view = await renderView("lists", { lists });
  const [actors, , scenes] = view.children;
  scenes.querySelector("ul").replaceWith(await sceneList());
  sidebar.querySelector("#world").replaceChildren(view);
  Hooks.callAll("renderActorDirectory", null, actors);
  Hooks.callAll("renderSceneDirectory", null, scenes);
}

async function listPack(list) {
  const documents = await game.packs.get(list.dataset.pack).getDocuments();
  const view = await renderView("lists", { lists: [{ entries: entries(documents) }] });
  list.querySelector("ul").replaceWith(view.querySelector("ul"));
}

/** A pack is read when its list is first opened. */
export async function drawPacks() {
  const lists = game.packs
    .filter(({ visible }) => visible)
    .map((pack) => ({ pack: pack.collection, label: pack.metadata.label }));
  const view = await renderView("lists", { lists });
  for (const list of view.children) list.addEventListener("toggle", () => listPack(list), { once: true });
  const actions = Object.assign(document.createElement("div"), { className: "header-actions" });
  sidebar.querySelector("#packs").replaceChildren(actions, view);
  Hooks.callAll("renderCompendiumDirectory", null, sidebar.querySelector("#packs"));
}

export async function drawSettings() {
  const shown = [...game.settings.registered.values()].filter(
    ({ config, scope }) => config && (game.user.isGM || scope === "client"),
  );
  const settings = shown.map(({ choices, ...setting }) => ({
    ...setting,
    value: game.settings.get(setting.namespace, setting.key),
    isBoolean: setting.type === Boolean,
    options:
      choices &&
      Object.entries(choices).map(([value, label]) => ({ value, label: game.i18n.localize(label) })),
  }));
  const menus = [...game.settings.menus]
    .filter(([, { restricted }]) => game.user.isGM || !restricted)
    .map(([id, menu]) => ({ id, ...menu }));
  const form = await renderView("settings", { settings, menus });
  form.addEventListener("change", async ({ target }) => {
    if (target.name === "theme") return void (document.body.className = target.value);
    const { namespace, key, type } = game.settings.registered.get(target.name);
    await game.settings.set(namespace, key, type === Boolean ? target.checked : type(target.value));
  });
  sidebar.querySelector("#settings").replaceChildren(form);
}

async function onClick({ target }) {
  const { tab, menu, scene, uuid, create, type } = target.closest("button")?.dataset ?? {};
  if (tab === "packs" && !sidebar.querySelector("#packs .lists")) await drawPacks();
  if (menu) new (game.settings.menus.get(menu).type)().render({ force: true });
  if (scene) await game.scenes.get(scene).activate();
  if (!target.closest(".lists")) return;
  if (create)
    (await CONFIG[create].documentClass.create({ type, name: target.textContent.trim() })).sheet.render({
      force: true,
    });
  else if (uuid) (await fromUuid(uuid)).sheet.render({ force: true });
}

export async function openDirectories() {
  sidebar.addEventListener("click", onClick);
  sidebar.querySelector("#world").addEventListener("contextmenu", async (event) => {
    const { uuid } = event.target.closest("[data-uuid]")?.dataset ?? {};
    if (!uuid || !game.user.isGM) return;
    event.preventDefault();
    await configureOwnership(await fromUuid(uuid));
  });
  sidebar.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const { type, uuid } = target.closest("li")?.querySelector("[data-uuid]")?.dataset ?? {};
    if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
  });
  await Promise.all([drawWorld(), drawSettings()]);
}
