import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "error",
  build: {
    emptyOutDir: false,
    sourcemap: true,
    // The first with light-dark(). For older ones it would be rewritten in a way that ignores Foundry's theme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "trivium.mjs", cssFileName: "trivium" },
    // Foundry stores a sheet choice by its class's name.
    rolldownOptions: { output: { codeSplitting: false, keepNames: true, minify: true } },
  },
});
