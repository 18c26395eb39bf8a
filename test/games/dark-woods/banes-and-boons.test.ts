import { describe, expect, test } from "vitest";
import { CATALOG } from "../../../src/banes-and-boons/rules/catalog/catalog";
import { countersOf } from "../../../src/banes-and-boons/rules/in-force";
import { effectItem } from "../../support/adventura";
import { totalsOf, valuesOf } from "../../support/adventura-cards";
import { camp, DarkWoodsTable, duel, uuidOf } from "../../support/dark-woods";
import { wordingFaultsIn } from "../../support/language";
import { rollsOf, whyRefused } from "../../support/outcomes";

const SOURCE = { power: 4, level: 3, primary: 2, wrestleRank: 1 };

function give(table, name, key, choices = SOURCE, source = undefined) {
  const dropped = effectItem(key);
  const intent = { kind: "drop", item: dropped.uuid, targets: [uuidOf(name)], choices, source };
  return table.act(intent, { dropped });
}

function bearing(name, key, figures = {}) {
  const table = duel(figures, figures);
  if (key) give(table, name, key);
  return table;
}

const roundsOn = (table, name) =>
  Object.fromEntries(countersOf(table.get(name)).map(({ system }) => [system.definition.key, system.rounds]));

/** Ann's attack on the Orc, whose defenses are too high to hit. */
const attackLine = (table, faces, ability = "strike") =>
  rollsOf(table.willRoll(...faces).use("Ann", ability, ["Orc"]))[0];
const HARD = { Agi: 40, Per: 40, Str: 40 };

function defensesUnder(key) {
  const totalAgainst = (ability) => attackLine(bearing("Orc", key, HARD), [5], ability).against.total - 40;
  return { Agi: totalAgainst("strike"), Per: totalAgainst("distract"), Str: totalAgainst("grab") };
}

describe("what each part of an effect changes", () => {
  test.each([
    ["dazzled", 9],
    ["vigilant", 12],
    ["fatigued", 9],
    ["disoriented", 10],
  ])("%s makes an attack check of 10 %i", (key, total) => {
    expect(attackLine(bearing("Ann", key, HARD), [10]).total).toBe(total);
  });

  test.each([
    ["dazzled", { Agi: -2, Per: 0, Str: 0 }],
    ["terrified", { Agi: 0, Per: -4, Str: 0 }],
    ["emboldened", { Agi: 0, Per: 0, Str: 2 }],
    ["stunned", { Agi: -3, Per: -3, Str: -3 }],
    ["energized", { Agi: 2, Per: 2, Str: 2 }],
  ])("%s changes the defenses by %o", (key, changes) => {
    expect(defensesUnder(key)).toEqual(changes);
  });

  test.each(["coordination", "agility", "focus"])(
    "all d20 rolls reach a %s check once, and Dodge does not",
    (stat) => {
      const totalUnder = (key) => totalsOf(bearing("Ann", key).willRoll(10).check("Ann", stat, 10))[0];
      expect([totalUnder("exhausted"), totalUnder("dazzled")]).toEqual([totalUnder() - 2, totalUnder()]);
    },
  );

  test.each([
    ["Ann", "precise", 15],
    ["Ann", "inaccurate", 4],
    ["Orc", "marked", 15],
    ["Orc", "defensive", 4],
  ])("with %s %s, an attack keeps the %i", (name, key, kept) => {
    expect(attackLine(bearing(name, key, HARD), [4, 15]).dice).toEqual([kept]);
  });

  test("the Enraged attack their Source with one die", () => {
    const table = bearing("Ann", undefined, HARD);
    give(table, "Ann", "enraged", {}, uuidOf("Orc"));
    expect(attackLine(table, [15]).dropped).toEqual([]);
  });

  test("Initiative", () => {
    const table = new DarkWoodsTable([{ name: "Ann" }, { name: "Orc", side: "NPC" }]);
    give(table, "Ann", "exhausted");
    give(table, "Orc", "swift");
    expect(totalsOf(table.willRoll(10, 10).turn("start"))).toEqual([16, 22]);
  });

  test.each([
    ["slowed", 5],
    ["swift", 18],
    ["invigorated", 11],
    ["immobilized", 0],
    ["dazzled", undefined],
  ])("%s makes a move of 9 m %s", (key, meters) => {
    expect(valuesOf(bearing("Orc", key, { Agi: 9 }).turn(), "Speed")?.meters).toBe(meters);
  });

  test("the Immobilized cannot sprint", () => {
    expect(whyRefused(() => bearing("Ann", "immobilized").maneuver("Ann", "sprint"))).toBe("MustNotBe");
  });

  test.each([
    ["poisoned", 8],
    ["ultraPoisoned", 5],
    ["bleeding", 9],
    ["rejuvenated", 19],
    ["galvanized", 19],
  ])("%s takes 12 Hit Points to %i as the turn starts", (key, hp) => {
    const table = bearing("Orc", key, { HP: 12 });
    table.willRoll(3).turn();
    expect(table.hp("Orc")).toBe(hp);
  });

  test("attacking ends Invisible", () => {
    const table = bearing("Ann", "invisible", HARD);
    attackLine(table, [5]);
    expect(roundsOn(table, "Ann")).toEqual({});
  });
});

describe("counters", () => {
  test("they stack and cancel", () => {
    const table = duel();
    for (const [key, rounds] of [
      ["slowed", 1],
      ["slowed", 2],
      ["swift", 4],
    ])
      give(table, "Orc", key, { rounds });
    expect(roundsOn(table, "Orc")).toEqual({ swift: 1 });
  });

  test("a Round is a pass round the seats, and the first is free", () => {
    const table = duel();
    give(table, "Orc", "dazzled", { rounds: 2 });
    const left = [1, 2, 3, 4, 5, 6].map(() => table.turn() && roundsOn(table, "Orc").dazzled);
    expect(left).toEqual([2, 2, 2, 1, 1, undefined]);
  });

  test.each([
    ["rest", { dazzled: 200, marked: null }],
    ["reset", { marked: null }],
  ])("a %s ends Bleeding, and leaves %o", (id, left) => {
    const table = camp([{ name: "Ann" }]);
    give(table, "Ann", "dazzled", { rounds: 5000 });
    for (const key of ["bleeding", "marked"]) give(table, "Ann", key);
    table.procedure(id);
    expect(roundsOn(table, "Ann")).toEqual(left);
  });

  test("a Source's figures must be typed, since its sheet has none", () => {
    expect(whyRefused(() => give(duel(), "Orc", "poisoned", {}, uuidOf("Ann")))).toBe("NeedsFigure");
  });

  test.each([-1, 1.5, "two"])("Rounds of %s are refused", (rounds) => {
    expect(whyRefused(() => give(duel(), "Orc", "dazzled", { rounds }))).toBe("BadRounds");
  });
});

describe("the reminder", () => {
  const partsOf = (key) =>
    valuesOf(give(duel(), "Orc", key), "Reminder")?.parts.map(({ key: part }) => part.split(".").at(-1));

  test("names only what has no counterpart", () => {
    expect(partsOf("dazzled")).toBeUndefined();
    expect(partsOf("nervous")).toEqual(["moraleOnGain"]);
    expect(partsOf("staggered")).toEqual(["oneAction"]);
  });

  test("all 61 can be dropped, worded and borne through a turn", () => {
    for (const key of CATALOG.keys()) {
      const table = duel();
      const reports = [give(table, "Orc", key).report, table.willRoll(1).turn().report];
      expect([wordingFaultsIn(reports), roundsOn(table, "Orc")]).toEqual([[], { [key]: null }]);
    }
  });
});
