export const WORLD_COLLECTIONS = {
  User: "users",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Folder: "folders",
  Setting: "storedSettings",
};

function descend(start, parts) {
  let document = start;
  for (let index = 0; document && index < parts.length; index += 2) {
    document = document.getEmbeddedDocument(parts[index], parts[index + 1]);
  }
  return document ?? null;
}

export function fromUuidSync(uuid) {
  const [documentName, id, ...rest] = uuid.split(".");
  if (documentName === "Compendium") throw new Error(`${uuid} cannot be found synchronously.`);
  return Object.hasOwn(WORLD_COLLECTIONS, documentName)
    ? descend(game[WORLD_COLLECTIONS[documentName]].get(id), rest)
    : null;
}

export async function fromUuid(uuid) {
  const [first, systemId, packName, , id, ...rest] = uuid.split(".");
  if (first !== "Compendium") return fromUuidSync(uuid);
  return descend(await game.packs.get(`${systemId}.${packName}`)?.getDocument(id), rest);
}
