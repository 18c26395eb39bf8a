// The benchmark is bundled, as the system is. Run through tsx, every function that the rules make would be named at a cost.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "./paths";

const FOLDER = join(ROOT, "test/bench");

await build({
  configFile: false,
  logLevel: "error",
  build: {
    ssr: true,
    outDir: FOLDER,
    emptyOutDir: false,
    rolldownOptions: {
      input: ["cli", "memory", "pool-worker", "threats"].map((name) => join(FOLDER, `${name}.ts`)),
      external: (id) => id.includes("/tools/"),
      output: { entryFileNames: "[name].generated.mjs", chunkFileNames: "[name].generated.mjs" },
    },
  },
});

const [script, ...options] = process.argv.slice(2);
const command = ["--import", "tsx", join(FOLDER, `${script}.generated.mjs`), ...options];
process.exitCode = spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
