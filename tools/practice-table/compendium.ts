import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Stored } from "./database";

export interface Manifest {
  id: string;
  socket?: boolean;
  documentTypes: Record<string, object | undefined>;
  packs: { name: string; path: string }[];
}

export function readManifest(dist: string): Manifest {
  return JSON.parse(readFileSync(join(dist, "system.json"), "utf8")) as Manifest;
}

/** Reads the compiled packs back, less their folders. It reads copies, because opening a pack locks it and writes to it. */
export async function readPacks(dist: string): Promise<Record<string, Stored[]>> {
  const scratch = mkdtempSync(join(tmpdir(), "trivium-table-"));
  const packs: Record<string, Stored[]> = {};
  try {
    for (const { name, path } of readManifest(dist).packs) {
      const [copy, extracted] = [join(scratch, name), join(scratch, `${name}-json`)];
      cpSync(join(dist, path), copy, { recursive: true });
      await extractPack(copy, extracted);
      packs[name] = readdirSync(extracted)
        .map((file) => JSON.parse(readFileSync(join(extracted, file), "utf8")) as Stored)
        .filter(({ _key }) => !String(_key).startsWith("!folders!"));
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return packs;
}
