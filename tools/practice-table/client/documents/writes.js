import { connection } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { deepClone, diffObject, expandObject, mergeObject, randomID } from "../core/utils.js";
import { fromUuidSync, WORLD_COLLECTIONS } from "./uuid.js";

function locate({ documentName, parentUuid }, id) {
  return fromUuidSync([parentUuid, documentName, id].filter(Boolean).join("."));
}

async function send(action, document, data, options) {
  if (document.pack) throw new Error(`The compendium ${document.pack} is locked.`);
  const operation = {
    action,
    documentName: document.documentName,
    parentUuid: document.parent?.uuid ?? null,
    documents: [data],
    options,
  };
  await connection.write(operation);
  return locate(operation, data._id);
}

// Each write asks the document and then the hooks, on this client only. A `false` from either ends it quietly.

export async function create(DocumentClass, given, { parent = null, ...options }) {
  const data = expandObject({ ...given, _id: options.keepId ? given._id : null });
  const document = new DocumentClass(data, { parent });
  if ((await document._preCreate(data, options, game.user)) === false) return undefined;
  if (!Hooks.call(`preCreate${document.documentName}`, document, data, options, game.user.id))
    return undefined;
  return send("create", document, { ...document.toObject(), _id: document.id ?? randomID() }, options);
}

export async function update(document, given, options) {
  const changes = expandObject(deepClone(given));
  if ((await document._preUpdate(changes, options, game.user)) === false) return undefined;
  if (!Hooks.call(`preUpdate${document.documentName}`, document, changes, options, game.user.id))
    return undefined;

  const next = document.constructor.cleanData(mergeObject(document.toObject(), changes));
  const difference = diffObject(document._source, next);
  if (Object.keys(difference).length === 0) return undefined;
  return send("update", document, { ...difference, _id: document.id }, options);
}

export async function remove(document, options) {
  if ((await document._preDelete(options, game.user)) === false) return undefined;
  if (!Hooks.call(`preDelete${document.documentName}`, document, options, game.user.id)) return undefined;
  await send("delete", document, { _id: document.id }, options);
  return document;
}

/** Runs on every client, the writer's too, once the server has made a write. */
export function onWritten({ operation, userId, rootName, roots }) {
  const { action, documentName, documents, options } = operation;
  const before = documents.map(({ _id }) => locate(operation, _id));
  for (const { id, source } of roots) game[WORLD_COLLECTIONS[rootName]].receive(rootName, id, source);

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
      shown.render();
  }
}
