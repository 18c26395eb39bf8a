import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import manifest from "../system.json" with { type: "json" };
import { readLanguage } from "./language";
import { buildManual } from "./manual/build";
import { textOnlyAbilities } from "./packs/bestiary/pack";
import { buildPacks } from "./packs/build";
import { DIST, ROOT } from "./paths";
import { buildStarters } from "./starters/build";

const COPIES = {
  templates: "templates",
  tours: "tours",
  LICENSE: "LICENSE",
  "docs/credits.md": "CREDITS.md",
  "src/foundry/base/api-types.ts": "api.d.ts",
  "node_modules/@fontsource/cinzel/files/cinzel-latin-700-normal.woff2": "fonts/cinzel.woff2",
  "node_modules/@fontsource/cinzel/LICENSE": "fonts/LICENSE",
};

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const mode of ["production", "worker", "reader", "command"]) await build({ root: ROOT, mode });
for (const [from, to] of Object.entries(COPIES))
  cpSync(join(ROOT, from), join(DIST, to), { recursive: true });
buildStarters(DIST);
mkdirSync(join(DIST, "lang"));
for (const { lang, path } of manifest.languages)
  writeFileSync(join(DIST, path), JSON.stringify(readLanguage(lang), null, 2));
const content = await buildPacks(DIST);
const packs = [...content.packs, await buildManual(DIST)];
writeFileSync(join(DIST, "system.json"), `${JSON.stringify({ ...manifest, ...content, packs }, null, 2)}\n`);
console.log(`Text only in Adventura and Dark Fantasy: ${textOnlyAbilities().join("; ")}.`);
console.log("Built dist/");
