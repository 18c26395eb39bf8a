import { defineConfig } from "vite";

// Foundry stores a sheet choice by its class's name.
const keepNames = { class: true, function: false };

/** The `trivium` command. It lies in tools/, so that it finds the package's root as the other tools do. */
const command = {
  publicDir: false,
  logLevel: "error",
  build: {
    ssr: "tools/commands/trivium.ts",
    outDir: "tools",
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "trivium.generated.mjs" } },
  },
};

/** The modes that build a Web Worker: the forecast's and the importer's. */
const WORKERS = ["worker", "reader"];

/** The system, or a worker, which shares no chunk with it. */
const forBrowsers = (mode) => ({
  base: "./",
  publicDir: false,
  logLevel: "error",
  build: {
    emptyOutDir: false,
    sourcemap: true,
    minify: false,
    cssMinify: true,
    // The first with light-dark(). For older ones it would be rewritten in a way that ignores Foundry's theme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    lib: {
      entry: WORKERS.includes(mode) ? `src/${mode}.ts` : "src/main.ts",
      formats: ["es"],
      fileName: () => (WORKERS.includes(mode) ? `${mode}.mjs` : "trivium.mjs"),
      cssFileName: "trivium",
    },
    rolldownOptions: {
      output: {
        // Many small files compress badly, so all that every world needs is one.
        codeSplitting: !WORKERS.includes(mode) && { groups: [{ name: "shared", tags: ["$initial"] }] },
        chunkFileNames: "chunks/[name]-[hash].mjs",
        minify: { compress: { keepNames }, mangle: { keepNames } },
      },
    },
  },
});

export default defineConfig(({ mode }) => (mode === "command" ? command : forBrowsers(mode)));
