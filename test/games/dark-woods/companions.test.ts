import { expect, test } from "vitest";
import { isFightingFor } from "../../../src/games/dark-woods/rules/companions";
import { camp } from "../../support/dark-woods";
import { refusalOf, whyRefused } from "../../support/outcomes";

/** Ann is worth 70, and each animal 30. */
function menagerie(ann = {}, dog = {}) {
  const animal = { side: "ally", Tgh: 10, Pwr: "1d6" };
  return camp([
    { name: "Ann", AP: 30, companions: ["Dog", "Cat"], ...ann },
    { name: "Dog", ...animal, ...dog },
    { name: "Cat", ...animal },
  ]);
}

const recruit = (table, name, terms = {}) =>
  table.procedure("recruit", { by: "Ann", targets: [name] }, terms);
const fighting = (table) => ["Dog", "Cat"].filter((name) => isFightingFor(table.get("Ann"), table.get(name)));

test("a fighting companion costs what it adds to its leader's value [DW-64]", () => {
  const table = menagerie();
  recruit(table, "Dog");
  expect([table.actionPoints("Ann"), fighting(table)]).toEqual([16, ["Dog"]]);
  expect(whyRefused(() => recruit(table, "Dog"))).toBe("FightsAlready");
});

test("a second needs the GM's leave", () => {
  const table = menagerie();
  recruit(table, "Dog");
  expect(refusalOf(() => recruit(table, "Cat")).isOverridable).toBe(true);
  recruit(table, "Cat", { isForced: true });
  expect(fighting(table)).toEqual(["Dog", "Cat"]);
});

test("one that dies makes room for another", () => {
  const table = menagerie();
  recruit(table, "Dog");
  table.setState("Dog", "dead");
  recruit(table, "Cat");
  table.setState("Dog", "dead", false);
  expect(fighting(table)).toEqual(["Cat"]);
});

test("between adventures it stops fighting, and stays a companion [DW-55]", () => {
  const table = menagerie({}, { HP: 2 });
  recruit(table, "Dog");
  table.procedure("reset");
  expect(fighting(table)).toEqual([]);
  expect([table.get("Ann").system.companions.length, table.hp("Dog"), table.actionPoints("Dog")]).toEqual([
    2, 10, 0,
  ]);
});

test.each([
  [{ AP: 13 }, {}, "NoActionPoints"],
  [{ companions: [] }, {}, "NoCompanion"],
  [{}, { side: "NPC" }, "NoCompanion"],
  [{}, { HP: 0, states: ["dead"] }, "Gone"],
  [{ HP: 0, states: ["dead"] }, {}, "Gone"],
])("a leader with %j cannot recruit one with %j", (ann, dog, reason) => {
  expect(whyRefused(() => recruit(menagerie(ann, dog), "Dog"))).toBe(reason);
});

test("nobody is their own companion", () => {
  expect(whyRefused(() => recruit(menagerie({ companions: ["Ann"] }), "Ann"))).toBe("NoCompanion");
});
