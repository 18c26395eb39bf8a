import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { parse } from "yaml";
import manifest from "../../system.json" with { type: "json" };
import { ROOT } from "../paths";
import { darkWoodsPacks } from "./dark-woods";
import { writeIcon } from "./icons";
import { idOf, slugOf, type Draw, type GamePacks, type PackDocument, type PackSource } from "./pack";

const GAMES = [darkWoodsPacks];
const ART_FILE = "art.yaml";
const SORT_STEP = 100_000;

/** Foundry migrates a document that is stamped as older than itself, and refuses one that is newer. */
const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

function readYaml<Data>(game: GamePacks, file: string): Data {
  return parse(readFileSync(join(ROOT, "packs", game.id, file), "utf8"), { maxAliasCount: -1 }) as Data;
}

/** The compiler silently skips a document that has no `_key`. */
function keyed(
  pack: string,
  collection: string,
  { items, ...document }: PackDocument,
  place: number,
): object {
  const _id = idOf(pack, document.name);
  const embedded = items?.map((item, index) => {
    const itemId = idOf(pack, document.name, item.name);
    return {
      ...item,
      _id: itemId,
      _key: `!actors.items!${_id}.${itemId}`,
      sort: index * SORT_STEP,
      _stats: STATS,
    };
  });
  return {
    ...document,
    _id,
    _key: `!${collection}!${_id}`,
    sort: place * SORT_STEP,
    _stats: STATS,
    ...(embedded && { items: embedded }),
  };
}

async function compile(documents: object[], destination: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "trivium-pack-"));
  try {
    for (const [index, document] of documents.entries())
      writeFileSync(join(folder, `${index}.json`), JSON.stringify(document));
    await compilePack(folder, destination);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function buildPack(
  dist: string,
  game: GamePacks,
  source: PackSource,
  siblings: PackSource[],
): Promise<{ name: string }> {
  const kind = game.kinds[source.kind];
  if (!kind) throw new Error(`${source.slug}: there is no kind of pack called "${source.kind}".`);
  const name = `${game.id}-${source.slug}`;
  const draw: Draw = (names, icon, color = source.color) =>
    writeIcon(dist, [game.id, source.slug, ...names.map(slugOf)].join("/"), icon, color);

  const collection = `${kind.documentName.toLowerCase()}s`;
  const documents = kind
    .build(source as PackSource<never>, draw, siblings)
    .map((document, place) => keyed(name, collection, document, place));
  await compile(documents, join(dist, "packs", name));

  const ownership = { PLAYER: source.hidden ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" };
  const listing = {
    name,
    label: source.label,
    type: kind.documentName,
    path: `packs/${name}`,
    system: manifest.id,
    ownership,
  };
  return listing;
}

/** Compiles every game's packs and icons into `dist`, and gives their part of the manifest. */
export async function buildPacks(dist: string): Promise<{ packs: object[]; packFolders: object[] }> {
  const packs: object[] = [];
  const packFolders: object[] = [];
  for (const game of GAMES) {
    const art = readYaml<{ color: string; icons: Record<string, string> }>(game, ART_FILE);
    for (const [type, icon] of Object.entries(art.icons)) writeIcon(dist, `types/${type}`, icon, art.color);

    const files = readdirSync(join(ROOT, "packs", game.id)).filter(
      (file) => file.endsWith(".yaml") && file !== ART_FILE,
    );
    const sources = files.map((file) => ({
      ...readYaml<PackSource>(game, file),
      slug: basename(file, ".yaml"),
    }));
    const listings = [];
    for (const source of sources) listings.push(await buildPack(dist, game, source, sources));
    packs.push(...listings);
    packFolders.push({
      name: game.title,
      sorting: "a",
      color: art.color,
      packs: listings.map(({ name }) => name),
    });
  }
  return { packs, packFolders };
}
