import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { STATES } from "../../src/games/dark-woods/rules/terms";
import { DIST } from "../../tools/paths";
import { readManifest, readPacks } from "../../tools/practice-table/compendium";
import INVENTORY from "../support/dark-woods-inventory.json" with { type: "json" };

let packs;

const namesIn = (pack) => packs[`dark-woods-${pack}`].map(({ name }) => name).sort();

beforeAll(async () => {
  packs = await readPacks(DIST);
});

test.each(Object.entries(INVENTORY))("the %s pack holds all that the book names", (pack, names) => {
  expect(namesIn(pack)).toEqual(expect.arrayContaining(names));
});

test("the states pack holds the states that the rules know", () => {
  expect(namesIn("states")).toEqual([...STATES]);
});

test("every item and actor, and all that an actor has, has a description and an icon that was drawn", () => {
  const { id } = readManifest(DIST);
  const documents = Object.values(packs)
    .flat()
    .filter(({ pages, results, scenes }) => !pages && !results && !scenes)
    .flatMap((one) => [one, ...(one.items ?? [])]);
  const isDrawn = ({ img }) =>
    img?.endsWith(".svg") && existsSync(join(DIST, img.replace(`systems/${id}/`, "")));
  const isDescribed = ({ system }) => /\w/.test(system.description?.replace(/<[^>]*>/g, "") ?? "");
  const namesWithout = (has) => documents.filter((one) => !has(one)).map(({ name }) => name);
  expect({ icon: namesWithout(isDrawn), description: namesWithout(isDescribed) }).toEqual({
    icon: [],
    description: [],
  });
});

test("every creature of The Dark Woods is marked as an estimate [DWR-01]", () => {
  const estimated = packs["dark-woods-creatures"].filter(({ system }) => system.isEstimated === true);
  expect(estimated).toHaveLength(INVENTORY.creatures.length);
  expect(estimated).toEqual(packs["dark-woods-creatures"]);
});

test("the creatures and what is for the GM alone are hidden from players", () => {
  const listed = readManifest(DIST).packs;
  const creatures = listed.filter(({ name }) =>
    /-(creatures|bestiary|adventure|(encounter|treasure)-tables)$/.test(name),
  );
  expect(creatures).not.toEqual([]);
  expect(listed.filter(({ ownership }) => ownership.PLAYER === "NONE")).toEqual(creatures);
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
