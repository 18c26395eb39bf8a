import { beforeAll, expect, test } from "vitest";
import { STATES } from "../../src/games/dark-woods/rules/terms";
import { DIST } from "../../tools/paths";
import { readManifest, readPacks } from "../../tools/practice-table/compendium";

let packs;

const namesIn = (pack) => packs[`dark-woods-${pack}`].map(({ name }) => name).sort();

beforeAll(async () => {
  packs = await readPacks(DIST);
}, 60_000);

test("the compiled packs hold the weapons, the basic actions, the states and creatures", () => {
  expect(namesIn("weapons")).toHaveLength(27);
  expect(namesIn("basic-actions")).toHaveLength(9);
  expect(namesIn("states")).toEqual([...STATES]);
  expect(namesIn("creatures").length).toBeGreaterThanOrEqual(6);
});

test("every document has a well-formed id of its own, and a core version that the oldest Foundry accepts", () => {
  const { compatibility } = readManifest(DIST);
  const documents = Object.values(packs).flatMap((pack) =>
    pack.flatMap((one) => [one, ...(one.items ?? [])]),
  );
  expect(new Set(documents.map(({ _id }) => _id)).size).toBe(documents.length);
  for (const { _id, _stats } of documents) {
    expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(_stats.coreVersion).toBe(compatibility.minimum);
  }
});
