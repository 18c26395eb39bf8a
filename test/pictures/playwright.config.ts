import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

// The manual's pictures are taken as the browser tests are run, on a laptop's screen.
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.pictures.ts",
  use: { ...tests.use, viewport: { width: 1366, height: 768 } },
  projects: tests.projects.filter(({ name }) => name === "v13"),
});
