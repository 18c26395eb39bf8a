import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "../paths";
import type { Filed, PackSource } from "./pack";

const ART_FILE = "art.yaml";
const HEAD_FILE = "pack.yaml";

export interface Art {
  color: string;
  icons: Record<string, string>;
}

type Part = Filed & Partial<Pick<PackSource<object>, "entries" | "glossary">>;

export function readYaml<Data>(file: string): Data {
  return parse(readFileSync(file, "utf8"), { maxAliasCount: -1 }) as Data;
}

function sourceOf(slug: string, folder: string, headFile: string, files: string[]): PackSource {
  const parts = files.map((file) => readYaml<Part>(join(folder, file)));
  return {
    ...readYaml<PackSource>(join(folder, headFile)),
    slug,
    entries: parts.flatMap(({ entries = [], ...part }) =>
      entries.map((entry) => ({ folder: part.folder, color: part.color, ...entry })),
    ),
    glossary: parts.flatMap(({ glossary = [] }) => glossary),
    read: (file) => readFileSync(join(folder, file), "utf8"),
  };
}

export function readArt(gameId: string): Art {
  return readYaml(join(ROOT, "packs", gameId, ART_FILE));
}

/** A pack is one file, or a folder of files with a pack.yaml among them. */
function readGameFolder(gameId: string): PackSource[] {
  const gameFolder = join(ROOT, "packs", gameId);
  const names = readdirSync(gameFolder).filter((name) => name !== ART_FILE);
  return names.sort().map((name) => {
    if (name.endsWith(".yaml")) return sourceOf(basename(name, ".yaml"), gameFolder, name, [name]);
    const folder = join(gameFolder, name);
    const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
    return sourceOf(name, folder, HEAD_FILE, files.sort());
  });
}

/** A game's adventure has a folder of its own, with the other games'. */
export function readAdventures(gameId: string): PackSource[] {
  const folder = join(ROOT, "packs", "adventures", gameId);
  return existsSync(folder) ? [sourceOf("adventure", folder, HEAD_FILE, [HEAD_FILE])] : [];
}

export function readSources(gameId: string): PackSource[] {
  return [...readGameFolder(gameId), ...readAdventures(gameId)];
}
