import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { iconPath } from "../../src/foundry/base/system";
import manifest from "../../system.json" with { type: "json" };
import { adventuraPacks } from "./adventura/kinds";
import { drawMaps } from "./adventures/maps";
import { banesAndBoonsPacks } from "./banes-and-boons";
import { withThreats } from "./bestiary/threats";
import { darkFantasyPacks } from "./dark-fantasy/kinds";
import { darkWoodsPacks } from "./dark-woods/kinds";
import { writeIcon } from "./icons";
import { keyed } from "./keys";
import {
  slugOf,
  uuidOf,
  type Located,
  type Draw,
  type GamePacks,
  type PackDocument,
  type PackKind,
  type PackSource,
} from "./pack";
import { readArt, readSources } from "./sources";

const GAMES = [darkWoodsPacks, adventuraPacks, darkFantasyPacks, banesAndBoonsPacks];

/** One game's packs as plain data, each built when it is first asked for, and the icons that they need. */
class GameBuild {
  readonly sources: PackSource[];
  readonly icons = new Map<string, { icon: string; color: string }>();
  readonly #built = new Map<PackSource, PackDocument[]>();

  constructor(readonly game: GamePacks) {
    this.sources = readSources(game.id);
  }

  nameOf({ slug }: PackSource): string {
    return `${this.game.id}-${slug}`;
  }

  kindOf({ slug, kind }: PackSource): PackKind {
    const found = this.game.kinds[kind];
    if (!found) throw new Error(`${slug}: there is no kind of pack called "${kind}".`);
    return found;
  }

  locate(documentName: "Actor" | "Item", wanted: string): Located {
    const found = this.sources
      .filter((source) => this.kindOf(source).documentName === documentName)
      .flatMap((source) =>
        this.documentsOf(source)
          .filter(({ name }) => [name, `${source.slug}: ${name}`].includes(wanted))
          .map((document) => ({ uuid: uuidOf(this.nameOf(source), documentName, document.name), document })),
      );
    const [first] = found;
    if (first && found.length === 1) return first;
    throw new Error(
      `${this.game.title} has ${found.length} of the ${documentName} "${wanted}", and needs one.`,
    );
  }

  documentsOf(source: PackSource): PackDocument[] {
    const draw: Draw = (names, icon, color = source.color) => {
      const name = [this.game.id, source.slug, ...names.map(slugOf)].join("/");
      this.icons.set(name, { icon, color });
      return iconPath(name);
    };
    const ofKind = (kind: string): PackDocument[] =>
      this.sources.filter((other) => other.kind === kind).flatMap((other) => this.documentsOf(other));
    const library = Object.assign(ofKind, { locate: this.locate.bind(this) });

    const known = this.#built.get(source);
    if (known) return known;
    const kind = this.kindOf(source);
    const built = kind.build(source as PackSource<never>, draw, library);
    const documents = kind.hasThreats ? withThreats(this.game.id, built) : built;
    this.#built.set(source, documents);
    return documents;
  }
}

/** The documents of one pack, such as `dark-woods-weapons`, without compiling it. */
export function documentsOf(packName: string): PackDocument[] {
  const game = GAMES.find(({ id }) => packName.startsWith(`${id}-`));
  const build = game && new GameBuild(game);
  const source = build?.sources.find((candidate) => build.nameOf(candidate) === packName);
  if (!build || !source) throw new Error(`There is no pack called "${packName}".`);
  return build.documentsOf(source);
}

export async function compile(documents: object[], destination: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "trivium-pack-"));
  try {
    for (const [index, document] of documents.entries())
      writeFileSync(join(folder, `${index}.json`), JSON.stringify(document));
    await compilePack(folder, destination);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function buildPack(dist: string, build: GameBuild, source: PackSource): Promise<object> {
  const name = build.nameOf(source);
  const type = build.kindOf(source).documentName;
  await compile(keyed(name, type, build.documentsOf(source)), join(dist, "packs", name));
  const ownership = { PLAYER: source.hidden ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" };
  return { name, label: source.label, type, path: `packs/${name}`, system: manifest.id, ownership };
}

/** Compiles every game's packs and icons into `dist`, and gives their part of the manifest. */
export async function buildPacks(dist: string): Promise<{ packs: object[]; packFolders: object[] }> {
  const packs: object[] = [];
  const packFolders: object[] = [];
  for (const game of GAMES) {
    const build = new GameBuild(game);
    for (const source of build.sources) packs.push(await buildPack(dist, build, source));
    for (const [name, { icon, color }] of build.icons) writeIcon(dist, name, icon, color);
    drawMaps(dist, game.id);

    const { color, icons } = readArt(game.id);
    for (const [type, icon] of Object.entries(icons)) writeIcon(dist, `types/${type}`, icon, color);
    const names = build.sources.map((source) => build.nameOf(source));
    packFolders.push({ name: game.title, sorting: "a", color, packs: names });
  }
  return { packs, packFolders };
}
