import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { valueAt } from "../src/engine/changes/paths";
import { readLanguage } from "../tools/language";

const english = readLanguage("en");

function keysIn(folder, pattern, prefix) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(ts|hbs)$/.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return texts.flatMap((text) => [...text.matchAll(pattern)].map(([, key]) => prefix + key));
}

test("every key that the source or a template spells out is in the language file", () => {
  const keys = [
    ...keysIn("src", /\bsay\(\s*"([\w.]+)"/g, "TRIVIUM."),
    ...keysIn("src/games/dark-woods", /\btell\(\s*"([\w.]+)"/g, "TRIVIUM.DarkWoods."),
    ...keysIn("src/games/adventura", /\btell\(\s*"([\w.]+)"/g, "TRIVIUM.Adventura."),
    ...keysIn("src/games/dark-fantasy", /\btell\(\s*"([\w.]+)"/g, "TRIVIUM.DarkFantasy."),
    ...keysIn("src", /\bspeak\(\s*"([\w.]+)"/g, "TRIVIUM.BanesAndBoons."),
    ...keysIn("templates", /["'](TRIVIUM[\w.]+\w)["']/g, ""),
  ];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => typeof valueAt(english, key) !== "string")).toEqual([]);
});
