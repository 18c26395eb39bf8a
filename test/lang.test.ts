import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { valueAt } from "../src/engine/core/changes/paths";
import { readLanguage } from "../tools/language";

const english = readLanguage("en");

function keysIn(folder, pattern, prefix) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(ts|hbs)$/.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return texts.flatMap((text) => [...text.matchAll(pattern)].map(([, key]) => prefix + key));
}

test("every key that the source or a template spells out is in the language file", () => {
  const keys = [
    ...keysIn("src", /\bphrase\(\s*"([\w.]+)"/g, "TRIVIUM."),
    ...keysIn("src/games/dark-woods", /\bgamePhrase\(\s*"([\w.]+)"/g, "TRIVIUM.DarkWoods."),
    ...keysIn("src/games/adventura", /\bgamePhrase\(\s*"([\w.]+)"/g, "TRIVIUM.Adventura."),
    ...keysIn("src/games/dark-fantasy", /\bgamePhrase\(\s*"([\w.]+)"/g, "TRIVIUM.DarkFantasy."),
    ...keysIn("src", /\bbanesPhrase\(\s*"([\w.]+)"/g, "TRIVIUM.BanesAndBoons."),
    ...keysIn("src", /\bpartyPhrase\(\s*"([\w.]+)"/g, "TRIVIUM.Party."),
    ...keysIn("templates", /["'](TRIVIUM[\w.]+\w)["']/g, ""),
  ];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => typeof valueAt(english, key) !== "string")).toEqual([]);
});

function textIn(folder, pattern) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => pattern.test(file));
  return files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

function keysOf(words, path = []) {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === "string" ? [[...path, key]] : keysOf(value, [...path, key]),
  );
}

const SOURCE =
  textIn("src", /(?<!generated)\.(ts|peggy)$/) +
  textIn("templates", /\.hbs$/) +
  textIn("tours", /\.json$/) +
  textIn("tools/starters", /\.ts$/) +
  textIn("tools/packs", /\.ts$/);
const allIn = (pattern) => new Set(SOURCE.match(pattern));
const QUOTED = allIn(/(?<=["'`]|\}\.?)[A-Za-z][\w.]*?(?=\.?(["'`]|\$\{))|\b[A-Z]\w*(?=: )/g);
const IDS = allIn(/\b[a-z\d]\w*/g);

/** An id, or two things that are joined into one, such as `fire` and `Resistance`. */
function isSpelled(part) {
  const isKnown = (piece) => IDS.has(piece) || QUOTED.has(piece);
  const cuts = [...part.matchAll(/[A-Z]/g)].map(({ index }) => [part.slice(0, index), part.slice(index)]);
  return [part.split("_"), ...cuts].some((pieces) => pieces.every(isKnown));
}

/** Many keys are put together from a family and an id, so one counts as used if the source has all its pieces. */
function isMadeOfPieces(parts, isStart = true) {
  return (
    parts.length === 0 ||
    parts.some((_, last) => {
      const piece = parts.slice(0, last + 1).join(".");
      return (
        (QUOTED.has(piece) || (!isStart && isSpelled(piece))) && isMadeOfPieces(parts.slice(last + 1), false)
      );
    })
  );
}

function isUsed(key) {
  const hasOwnPrefix = ["DarkWoods", "Adventura", "DarkFantasy", "BanesAndBoons"].includes(key[0]);
  return [["TRIVIUM", ...key], key, ...(hasOwnPrefix ? [key.slice(1)] : [])].some((parts) =>
    isMadeOfPieces(parts),
  );
}

test("no key is unused", () => {
  expect(keysOf(english.TRIVIUM).filter((key) => !isUsed(key))).toEqual([]);
  expect(
    [
      ["Refusal", "Forgotten"],
      ["DarkWoods", "State", "sleepy"],
    ].filter(isUsed),
  ).toEqual([]);
});

test("templates hold no words of their own", () => {
  const bare = textIn("templates", /\.hbs$/).replace(/\{\{[^]*?\}\}+/g, "");
  const labels = [
    ...bare.matchAll(/\b(?:aria-label|placeholder|title|alt|data-tooltip-text)="([^"]*)"/g),
  ].map(([, text]) => text);
  expect([bare.replace(/<[^>]*>|&\w+;/g, " "), ...labels].join(" ").match(/[A-Za-z]{2,}/g)).toBeNull();
});
