import { connection } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { deepClone, diffObject, expandObject, mergeObject, randomID } from "../core/utils.js";
import { fromUuidSync, WORLD_COLLECTIONS } from "./uuid.js";

function locate({ documentName, parentUuid }, id) {
  return fromUuidSync([parentUuid, documentName, id].filter(Boolean).join("."));
}

/** As in Foundry, a batch of one kind with one parent is one request. Each write is a document and its data. */
async function send(action, writes, options) {
  if (writes.length === 0) return [];
  const [{ document }] = writes;
  if (document.pack) throw new Error(`The compendium ${document.pack} is locked.`);
  const operation = {
    action,
    documentName: document.documentName,
    parentUuid: document.parent?.uuid ?? null,
    documents: writes.map(({ data }) => data),
    options,
  };
  await connection.write(operation);
  return operation.documents.map(({ _id }) => locate(operation, _id));
}

// Each write asks the document and then the hooks, on this client only. A `false` from either leaves it out quietly.

export async function create(DocumentClass, list, { parent = null, ...options }) {
  const writes = [];
  for (const given of list) {
    const data = expandObject({ ...given, _id: options.keepId ? given._id : null });
    const document = new DocumentClass(data, { parent });
    document._requireValidChildren();
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${document.documentName}`, document, data, options, game.user.id)) continue;
    writes.push({ document, data: { ...document.toObject(), _id: document.id ?? randomID() } });
  }
  return send("create", writes, options);
}

/** An update that is not recursive replaces each field that it names. */
function differenceOf(document, changes, { recursive = true }) {
  if (!recursive) return document.constructor.cleanData({ ...document.toObject(), ...changes });
  return diffObject(
    document._source,
    document.constructor.cleanData(mergeObject(document.toObject(), changes)),
  );
}

/** Takes pairs of a document and its changes. */
export async function update(pairs, options) {
  const writes = [];
  for (const [document, given] of pairs) {
    const changes = expandObject(deepClone(given));
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${document.documentName}`, document, changes, options, game.user.id)) continue;

    const difference = differenceOf(document, changes, options);
    if (Object.keys(difference).length > 0)
      writes.push({ document, data: { ...difference, _id: document.id } });
  }
  return send("update", writes, options);
}

export async function remove(documents, options) {
  const writes = [];
  for (const document of documents) {
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (!Hooks.call(`preDelete${document.documentName}`, document, options, game.user.id)) continue;
    writes.push({ document, data: { _id: document.id } });
  }
  await send("delete", writes, options);
  return writes.map(({ document }) => document);
}

/** Runs on every client, the writer's too, once the server has made a write. */
export function onWritten({ operation, userId, rootName, roots }) {
  const { action, documentName, documents, options } = operation;
  const before = documents.map(({ _id }) => locate(operation, _id));
  for (const { id, source, token } of roots) {
    if (token) game.scenes.get(id)._receiveToken(token);
    else game[WORLD_COLLECTIONS[rootName]].receive(rootName, id, source);
  }

  const changed = new Set();
  for (const [index, data] of documents.entries()) {
    const document = before[index] ?? locate(operation, data._id);
    if (action === "create") document._onCreate(data, options, userId);
    if (action === "update") document._onUpdate(data, options, userId);
    if (action === "delete") document._onDelete(options, userId);
    Hooks.callAll(
      `${action}${documentName}`,
      document,
      ...(action === "update" ? [data] : []),
      options,
      userId,
    );
    for (let shown = action === "delete" ? document.parent : document; shown; shown = shown.parent)
      changed.add(shown);
  }
  for (const document of changed) document.render();
}
