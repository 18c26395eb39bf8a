import { existsSync, lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CALLER, DIST } from "./paths";

function usualPlaces(): string[] {
  const home = homedir();
  if (process.platform === "win32") return [join(process.env.LOCALAPPDATA ?? home, "FoundryVTT")];
  if (process.platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [
    join(process.env.XDG_DATA_HOME ?? join(home, ".local", "share"), "FoundryVTT"),
    join(home, "foundrydata"),
  ];
}

function link(dataPath: string | undefined): string {
  const places = dataPath ? [resolve(CALLER, dataPath)] : usualPlaces();
  const found = places.find((place) => existsSync(join(place, "Data")));
  if (!found) {
    throw new Error(
      `There is no Data folder in ${places.join(" or ")}.\nName the folder that holds it: npm run link -- --data-path DIR`,
    );
  }

  const systems = join(found, "Data", "systems");
  const target = join(systems, "trivium");
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink())
    throw new Error(`${target} is an installed copy. Remove it first; it was left untouched.`);
  if (existing) unlinkSync(target);

  mkdirSync(systems, { recursive: true });
  // On Windows a junction needs no administrator. Elsewhere the type is ignored.
  symlinkSync(DIST, target, "junction");
  return target;
}

try {
  const { values } = parseArgs({ options: { "data-path": { type: "string" } } });
  console.log(`Linked ${link(values["data-path"])}. Restart Foundry to see Trivium among its systems.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
