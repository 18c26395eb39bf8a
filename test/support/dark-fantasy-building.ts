import { documentsOf } from "../../tools/packs/build";
import { catalogFrom } from "../../tools/packs/dark-fantasy/characters";
import { readSources } from "../../tools/packs/sources";

let catalog;

/** The packs as the creator sees them. */
export function packedCatalog() {
  if (catalog) return catalog;
  const sources = readSources("dark-fantasy");
  const library = (kind) =>
    sources
      .filter((source) => source.kind === kind)
      .flatMap(({ slug }) => documentsOf(`dark-fantasy-${slug}`));
  return (catalog = catalogFrom(library));
}

export function packedEntry(query) {
  const [entry] = packedCatalog().find(query);
  if (!entry) throw new Error(`No pack holds ${query}.`);
  return entry;
}

export function lowestFaces({ count }) {
  return Array(count).fill(1);
}
