import manifest from "../../system.json" with { type: "json" };
import { idOf, type PackDocument, type PackKind } from "./pack";

type DocumentName = PackKind["documentName"];

export const SORT_STEP = 100_000;
const COLLECTIONS: Record<DocumentName, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
};

/** Foundry migrates a document that is stamped as older than itself, and refuses one that is newer. */
export const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

/** The compiler silently skips a document that has no `_key`. */
function stamp(collection: string, ids: string[], place: number): object {
  return { _id: ids.at(-1), _key: `!${collection}!${ids.join(".")}`, sort: place * SORT_STEP, _stats: STATS };
}

function keyedDocument(pack: string, collection: string, document: PackDocument, place: number): object {
  const { name, folder, items, pages, results } = document;
  const id = idOf(pack, name);
  const keyedChildren = (field: string, children: PackDocument[]): object[] =>
    children.map(({ folder: _, ...child }, index) => {
      // Two forms of one creature may each have an ability of the same name.
      const earlier = children.slice(0, index).filter((other) => other.name === child.name).length;
      const childId = idOf(pack, name, child.name, ...(earlier > 0 ? [String(earlier)] : []));
      return { ...child, ...stamp(`${collection}.${field}`, [id, childId], index) };
    });
  return {
    ...document,
    ...stamp(collection, [id], place),
    folder: folder ? idOf(pack, "folder", folder) : null,
    ...(items && { items: keyedChildren("items", items) }),
    ...(pages && { pages: keyedChildren("pages", pages) }),
    ...(results && { results: keyedChildren("results", results) }),
  };
}

/** A pack's documents and their folders, as the compiler takes them. */
export function keyed(pack: string, documentName: DocumentName, documents: PackDocument[]): object[] {
  const folders = [...new Set(documents.flatMap(({ folder }) => folder ?? []))].map((name, place) => ({
    name,
    type: documentName,
    folder: null,
    sorting: "a",
    ...stamp("folders", [idOf(pack, "folder", name)], place),
  }));
  const collection = COLLECTIONS[documentName];
  return [
    ...folders,
    ...documents.map((document, place) => keyedDocument(pack, collection, document, place)),
  ];
}
