import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const FOUNDRY_NAMES = [
  "Handlebars",
  "foundry",
  "game",
  "canvas",
  "ui",
  "CONFIG",
  "ActiveEffect",
  "Actor",
  "Item",
  "Hooks",
  "trivium",
  "ChatMessage",
  "Combat",
  "Scene",
];
const FOUNDRY_GLOBALS = Object.fromEntries(FOUNDRY_NAMES.map((name) => [name, "readonly"]));

export default defineConfig(
  { ignores: ["dist", "release", "test-results", "**/*.generated.*"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  // The Foundry types infer a model from its schema's function, so those carry no return type.
  {
    files: ["src/**/foundry/**/{,part-}fields.ts", "src/games/*/foundry/models/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  { files: ["*.js", "tools/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tools/practice-table/client/**", "test/worlds/*.js"],
    languageOptions: { globals: { ...globals.browser, ...FOUNDRY_GLOBALS } },
  },
);
