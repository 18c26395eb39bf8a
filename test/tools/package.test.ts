import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DIST } from "../../tools/paths";
import { readPacks } from "../../tools/practice-table/compendium";

let zip, manifest;

const textOf = (path) => strFromU8(zip[path]);
const missing = (paths) => paths.filter((path) => !Object.hasOwn(zip, path));
const allIn = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** A file names a template in full, or names a folder and picks from it by a list of tabs or a `render("name")`. */
function templatesNamedIn(source) {
  const inFull = allIn(
    source,
    /(?:templatePath\(|\btemplate\(|Overlay\(|template: )"(?!templates\/)([\w/-]+)"/g,
  );
  const folders = allIn(source, /templatePath\(`([\w/-]+\/)\$\{[\w.]+\}`\)/g);
  const tabs = allIn(source, /const \w*TABS\b[^=]*= \[([^\]]*)\]/g).flatMap((list) =>
    allIn(list, /"([\w-]+)"/g),
  );
  const picked = [...tabs, ...allIn(source, /\brender\("([\w-]+)"/g)];
  return [...inFull, ...folders.flatMap((folder) => picked.map((name) => folder + name))];
}

// An address that a test made up must not be left where it could be published.
afterAll(() => rmSync("release", { recursive: true }));

beforeAll(() => {
  execFileSync(process.execPath, ["--import", "tsx", "tools/package.ts"]);
  zip = unzipSync(readFileSync("release/trivium.zip"));
  manifest = JSON.parse(textOf("system.json"));
});

test("the zip holds everything that its manifest names", () => {
  expect(JSON.parse(readFileSync("release/system.json", "utf8"))).toEqual(manifest);
  const named = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
    ...allIn(textOf("trivium.css"), /url\("?([^")]+)/g),
  ];
  expect(missing(named)).toEqual([]);
});

test("addresses are in the manifest only when they are given", () => {
  const pack = (...options) =>
    spawnSync(process.execPath, ["--import", "tsx", "tools/package.ts", ...options], { encoding: "utf8" });
  expect([manifest.manifest, manifest.download]).toEqual([undefined, undefined]);
  expect(pack("--base-url", "example.org/t")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("http or https"),
  });

  pack("--base-url", "https://example.org/my games/");
  const written = readFileSync("release/system.json", "utf8");
  expect(JSON.parse(written)).toMatchObject({
    manifest: "https://example.org/my%20games/system.json",
    download: "https://example.org/my%20games/trivium.zip",
  });
  expect(strFromU8(unzipSync(readFileSync("release/trivium.zip"))["system.json"])).toBe(written);
});

test("the manifest claims no version as verified, and the zip holds no test bench", () => {
  expect(manifest.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect(Object.keys(manifest.compatibility)).toEqual(["minimum"]);
  expect(Object.keys(zip).filter((path) => /practice(?!-table\.md)|(?<!^api\.d)\.ts$/.test(path))).toEqual(
    [],
  );
});

test("every template that the source names, and every picture in a pack, is there in the same case", async () => {
  const templates = Object.keys(zip)
    .filter((path) => path.endsWith(".map"))
    .flatMap((path) => JSON.parse(textOf(path)).sourcesContent.flatMap(templatesNamedIn));
  const shipped = Object.keys(zip).filter((path) => path.endsWith(".hbs"));
  expect(new Set(templates.map((name) => `templates/${name}.hbs`))).toEqual(new Set(shipped));

  const pictures = allIn(JSON.stringify(await readPacks(DIST)), /"systems\/trivium\/([^"\\]+)/g);
  expect(pictures.length).toBeGreaterThan(60);
  expect(missing(pictures)).toEqual([]);
});
