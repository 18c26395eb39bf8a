import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { DIST, ROOT } from "./paths";

const RELEASE = join(ROOT, "release");

const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const entries = files.map(({ parentPath, name }) => {
  const file = join(parentPath, name);
  return [relative(DIST, file).replaceAll(sep, "/"), readFileSync(file)] as const;
});

mkdirSync(RELEASE, { recursive: true });
writeFileSync(join(RELEASE, "trivium.zip"), zipSync(Object.fromEntries(entries)));
copyFileSync(join(DIST, "system.json"), join(RELEASE, "system.json"));
console.log("Wrote release/trivium.zip and release/system.json");
