import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import manifest from "../../../system.json" with { type: "json" };
import { Layout } from "../../starters/layout";
import { pictureOf } from "../../starters/picture";
import { slugOf, type PackSource } from "../pack";
import { readAdventures } from "../sources";
import type { AdventureSource, SceneSource } from "./shapes";

function fileOf(gameId: string, scene: SceneSource): string {
  return `adventures/${gameId}/${slugOf(scene.name)}.svg`;
}

export function mapPathOf(gameId: string, scene: SceneSource): string {
  return `systems/${manifest.id}/${fileOf(gameId, scene)}`;
}

export function scenesOf({ scenes }: AdventureSource, { read }: Pick<PackSource, "read">): SceneSource[] {
  return scenes.map((name) => parse(read(`scenes/${name}.yaml`)) as SceneSource);
}

/** Writes the picture of each scene in a game's adventure. */
export function drawMaps(dist: string, gameId: string): void {
  const sources = readAdventures(gameId) as PackSource<AdventureSource>[];
  const scenes = sources.flatMap((source) => source.entries.flatMap((entry) => scenesOf(entry, source)));
  for (const scene of scenes) {
    const file = join(dist, fileOf(gameId, scene));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, pictureOf(new Layout(scene.map), scene.colors));
  }
}
