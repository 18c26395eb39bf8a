import { beforeAll, describe, expect, test } from "vitest";
import { valueAt } from "../../src/engine/core/changes/paths";
import { readLink } from "../../src/engine/core/links";
import { bareName } from "../../src/engine/core/text";
import { BANDS } from "../../src/engine/encounters/difficulty";
import { HABITATS } from "../../src/engine/rules/profile";
import { TERRAINS } from "../../src/games/adventura/rules/terms";
import { readLanguage } from "../../tools/language";
import { withLinks } from "../../tools/packs/adventures/links";
import { DIST } from "../../tools/paths";
import { readPacks } from "../../tools/practice-table/compendium";
import { Layout, SQUARE } from "../../tools/starters/layout";
import { adventureIn, fightsIn, forecastOf, tableFor } from "../support/adventures";
import { RULESETS } from "../support/battles";

const FIGHTS = 40;
const { TRIVIUM } = readLanguage("en");

let packs;

beforeAll(async () => {
  packs = await readPacks(DIST);
});

const allIn = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const wordsOf = (label) => (typeof label === "string" ? label : (label.name ?? valueAt(TRIVIUM, label.key)));

function packed(uuid) {
  const [, , pack, , id] = uuid.split(".");
  return packs[pack]?.find(({ _id }) => _id === id);
}

/** The squares that can be walked to from one, through any door. */
function reachableFrom(layout, start) {
  const reached = new Set([String(start)]);
  const queue = [start];
  for (const [column, row] of queue)
    for (const next of [
      [column - 1, row],
      [column + 1, row],
      [column, row - 1],
      [column, row + 1],
    ]) {
      if (!layout.at(...next) || layout.isSolid(...next) || reached.has(String(next))) continue;
      reached.add(String(next));
      queue.push(next);
    }
  return reached;
}

function squaresUnder({ x, y, width = 1 }) {
  const offsets = [...Array(Math.ceil(width)).keys()];
  return offsets.flatMap((across) => offsets.map((down) => String([x / SQUARE + across, y / SQUARE + down])));
}

test("a link that names nothing stops the build", () => {
  expect(() => withLinks("See @Actor[Nobody].", { Actor: new Map() })).toThrow(
    "@Actor[Nobody] names nothing",
  );
});

describe.each(RULESETS)("the adventure of %s", (ruleset) => {
  const adventure = () => packs[`${ruleset}-adventure`][0];
  const text = () =>
    adventure()
      .journal[0].pages.map((page) => page.text.content)
      .join("");
  const linksOf = (kind) =>
    allIn(text(), new RegExp(`@${kind}\\[([^\\]]*)\\]`, "g")).map((typed) => readLink(kind, typed));
  const itemsOf = (prefix) =>
    Object.keys(packs)
      .filter((name) => name.startsWith(prefix))
      .flatMap((name) => packs[name]);

  test("is marked as model-written, and has only links that Foundry or Trivium draws", () => {
    expect(adventure().description).toContain("model-written");
    expect(adventure().journal[0].pages[0].text.content).toContain("model-written");
    expect(new Set(allIn(text(), /@(\w+)/g))).toEqual(
      new Set(["UUID", "Check", ...(linksOf("Effect").length ? ["Effect"] : [])]),
    );
  });

  test("links only to what it imports or to its own game's packs, and to every scene and fight", () => {
    const {
      actors,
      scenes,
      journal: [{ _id, pages }],
    } = adventure();
    const imported = [
      ...actors.map((actor) => `Actor.${actor._id}`),
      ...scenes.map((scene) => `Scene.${scene._id}`),
      ...pages.map((page) => `JournalEntry.${_id}.JournalEntryPage.${page._id}`),
    ];
    const linked = allIn(text(), /@UUID\[([^\]]*)\]/g);
    const isPacked = (uuid) => uuid.startsWith(`Compendium.trivium.${ruleset}-`) && packed(uuid);
    expect(linked.filter((uuid) => !imported.includes(uuid) && !isPacked(uuid))).toEqual([]);
    expect(imported.slice(0, -pages.length).filter((uuid) => !linked.includes(uuid))).toEqual([]);
    expect(pages.map((page) => page._id)).toEqual(
      expect.arrayContaining(scenes.map((scene) => scene.journalEntryPage)),
    );
  });

  // Dark Fantasy would roll a misspelled name as an unskilled check.
  test("calls only for checks that one of its heroes has", () => {
    const { ruleset: rules, snapshot } = tableFor(ruleset, fightsIn(ruleset)[0].name);
    const checks = snapshot.creatures.slice(0, 4).flatMap((hero) => rules.checksOf(hero));
    const known = checks.flatMap(({ id, label }) => [id, wordsOf(label)]).map(bareName);
    expect(linksOf("Check").length).toBeGreaterThan(6);
    expect(linksOf("Check").filter(({ name }) => !known.includes(bareName(name)))).toEqual([]);
  });

  test("applies only its game's states, and Banes and Boons for some Rounds", () => {
    const isKnown = ({ name, number }) =>
      itemsOf(number ? "banes-and-boons" : `${ruleset}-states`).some(
        (item) => bareName(item.name) === bareName(name),
      );
    expect(linksOf("Effect").filter((link) => !isKnown(link))).toEqual([]);
  });

  test("stands every token on squares of its own that the heroes can reach, with an actor", () => {
    const { actors, scenes } = adventure();
    for (const [place, source] of adventureIn(ruleset).scenes.entries()) {
      const { tokens } = scenes[place];
      const open = reachableFrom(new Layout(source.map), source.arrival[0]);
      const taken = tokens.flatMap(squaresUnder);
      expect(
        taken.filter((square, index) => !open.has(square) || taken.indexOf(square) < index),
        source.name,
      ).toEqual([]);
      expect(tokens.filter(({ name, texture }) => !name || !texture.src)).toEqual([]);
      expect(actors.map(({ _id }) => _id)).toEqual(
        expect.arrayContaining(tokens.map(({ actorId }) => actorId)),
      );
    }
  });

  test("gives every scene walls, light and its game's terrain, and every document an id of its own", () => {
    const { actors, scenes, journal, folders } = adventure();
    for (const { walls, lights, regions } of scenes) {
      expect(Math.min(walls.length, lights.length, regions.length)).toBeGreaterThan(0);
      for (const { shapes, behaviors } of regions) {
        expect(shapes).not.toEqual([]);
        expect(ruleset === "adventura" ? TERRAINS : ["difficult"]).toContain(behaviors[0].system.terrain);
      }
    }
    const ids = allIn(JSON.stringify([actors, scenes, journal, folders]), /"_id":"([^"]*)"/g);
    expect(new Set(ids.filter((id) => /^\w{16}$/.test(id))).size).toBe(ids.length);
  });

  test("has loot that can be taken", () => {
    const { source } = adventureIn(ruleset);
    const { party } = tableFor(ruleset, fightsIn(ruleset)[0].name).ruleset;
    const carried = source.creatures.flatMap(({ name, carries = [] }) =>
      adventure()
        .actors.find((actor) => actor.name === name)
        .items.filter((item) => carries.includes(item.name)),
    );
    const linked = allIn(text(), /@UUID\[(Compendium[^\]]*)\]/g).map(packed);
    const rolled = packs[`${ruleset}-treasure-tables`].flatMap(({ results }) =>
      results.flatMap(({ documentUuid }) => (documentUuid ? packed(documentUuid) : [])),
    );
    for (const items of [carried, linked, rolled]) {
      expect(items).not.toEqual([]);
      expect(items.filter((item) => !party.isThing(item)).map(({ name }) => name)).toEqual([]);
    }
  });

  test("has a purse for every creature, and coin in some", () => {
    const tables = fightsIn(ruleset).map(({ name }) => tableFor(ruleset, name));
    const purses = tables.flatMap(({ ruleset: { party }, snapshot }) =>
      snapshot.creatures.slice(4).map(party.purseOf),
    );
    expect(purses.filter((purse) => !Number.isInteger(purse))).toEqual([]);
    expect(Math.max(...purses)).toBeGreaterThan(0);
  });

  // So few fights only show that it is near its band: within two standard errors.
  test.each(fightsIn(ruleset))("has $name as a fight that is $difficulty", ({ name, difficulty }) => {
    const { wins, party } = forecastOf(tableFor(ruleset, name), FIGHTS);
    const { least, most } = BANDS[difficulty];
    const error = (chance) => 2 * Math.sqrt((chance * (1 - chance)) / FIGHTS);
    expect(wins / FIGHTS).toBeGreaterThanOrEqual(least - error(least));
    expect(wins / FIGHTS).toBeLessThanOrEqual(most + error(most));
    expect(party.some(({ drops }) => drops > 0)).toBe(true);
  });
});

describe.each(RULESETS)("the roll tables of %s", (ruleset) => {
  test("are marked, and have one result for each face of their die", () => {
    const tables = [...packs[`${ruleset}-encounter-tables`], ...packs[`${ruleset}-treasure-tables`]];
    expect(tables).toHaveLength(HABITATS.length + 3);
    for (const { description, formula, results } of tables) {
      const faces = results.flatMap(({ range: [from, to] }) =>
        Array.from({ length: to - from + 1 }, (_, step) => from + step),
      );
      expect(description).toContain("model-written");
      expect(faces.sort((one, other) => one - other)).toEqual(
        Array.from({ length: Number(formula.slice(2)) }, (_, face) => face + 1),
      );
    }
  });

  test.each(HABITATS)("have so many of what lives in the %s", (habitat) => {
    const { results } = packs[`${ruleset}-encounter-tables`].find(({ name }) => name.endsWith(habitat));
    for (const { name, documentUuid, description } of results) {
      expect(documentUuid).toContain(`.${ruleset}-`);
      expect(packed(documentUuid).system.profile.habitats, name).toContain(habitat);
      expect(description).toMatch(/How many: (1|\[\[\/r \dd\d( \+ \d)?\]\])\./);
    }
  });
});
