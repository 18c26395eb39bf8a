import { describe, expect, test } from "vitest";
import { isAvailable } from "../../../src/games/dark-woods/rules/overview";
import { armorItem, camp, uuidOf } from "../../support/dark-woods";
import { rollsOf, whyRefused } from "../../support/outcomes";

const WILD = "shift (action; AP varies; you: change form)";
const INBORN = "shift 2 (action; you: change form)";

/** With Ann worth 72, the bear would cost 43 AP as a companion, and the rat 9. */
const FORMS = [
  { name: "bear", Str: 15, Crd: 3, Tgh: 30, Pwr: "2d6", abilities: ["maul (melee vs Str)"] },
  { name: "rat", Agi: 5, Tgh: 7, Pwr: "1d6" },
];

function shifter(line, ann = {}) {
  return camp([
    { name: "Ann", AP: 60, HP: 12, abilities: [line, "staff (melee vs Agi)"], forms: FORMS, ...ann },
    { name: "Bo" },
  ]);
}

const become = (table, form, terms = {}) => table.use("Ann", "shift", [], { choices: { form } }, terms);
const formOf = (table) => table.get("Ann").system.form;

describe("a form [DW-67]", () => {
  test("has Hit Points of its own, which it keeps", () => {
    const table = shifter(INBORN);
    become(table, "bear");
    table.harm("Ann", 4);
    const seen = ["rat", "natural", "bear"].map((form) => become(table, form) && table.hp("Ann"));
    expect(seen).toEqual([7, 12, 26]);
    expect(table.actionPoints("Ann")).toBe(60);
  });

  test("attacks and defends with its own attributes", () => {
    const table = shifter(INBORN);
    become(table, "bear");
    expect(rollsOf(table.willRoll(4).use("Ann", "maul", ["Bo"]))[0].total).toBe(7);
    expect(rollsOf(table.willRoll(4).use("Bo", "grab", ["Ann"]))[0].against.total).toBe(15);
  });

  test("has its own abilities, the basic actions and the way back", () => {
    const table = shifter(INBORN);
    const available = () =>
      ["shift", "staff", "maul", "strike"].filter((name) =>
        isAvailable(table.snapshot, table.get("Ann"), table.ability("Ann", name)),
      );
    expect(available()).toEqual(["shift", "staff", "strike"]);
    expect(whyRefused(() => table.use("Ann", "maul", ["Bo"]))).toBe("OtherForm");
    become(table, "bear");
    expect(available()).toEqual(["shift", "maul", "strike"]);
    expect(whyRefused(() => table.use("Ann", "staff", ["Bo"]))).toBe("OtherForm");
  });

  test("keeps its abilities from anyone who lacks it", () => {
    const table = shifter(INBORN);
    expect(whyRefused(() => table.drop(table.ability("Ann", "maul"), "Bo"))).toBe("OtherForm");
  });

  test("wears no armor, and armor gained meanwhile waits for the natural form", () => {
    const table = shifter(INBORN);
    become(table, "rat");
    table.drop(armorItem(4), "Ann");
    expect(table.hp("Ann")).toBe(7);
    become(table, "natural");
    expect(table.hp("Ann")).toBe(16);
  });

  test("is marked on the token while it lasts", () => {
    const table = shifter(INBORN);
    const marks = ["bear", "rat", "natural"].map(
      (form) => become(table, form) && table.get("Ann").effects.map(({ name }) => name),
    );
    expect(marks).toEqual([["bear"], ["rat"], []]);
  });

  test("that falls gives way to the natural one with no damage carried over, and is lost for the adventure", () => {
    const table = shifter(INBORN);
    become(table, "rat");
    table.harm("Ann", 50);
    expect([formOf(table), table.hp("Ann"), table.get("Ann").effects]).toEqual(["", 12, []]);
    expect(whyRefused(() => become(table, "rat"))).toBe("FormLost");
    table.procedure("reset");
    become(table, "rat");
    expect(table.hp("Ann")).toBe(7);
  });

  test("does not outlast death", () => {
    const table = shifter(INBORN);
    become(table, "bear");
    table.setState("Ann", "dead");
    expect([formOf(table), table.hp("Ann")]).toEqual(["", 0]);
  });

  test.each([
    ["wolf", FORMS, "NoFormChosen"],
    ["natural", FORMS, "NoFormChosen"],
    ["bear", [], "NoForms"],
  ])("called %s is refused when it is not on offer", (form, forms, reason) =>
    expect(whyRefused(() => become(shifter(INBORN, { forms }), form))).toBe(reason),
  );
});

describe("a form whose Action Points vary", () => {
  test("costs half a companion's price, the first time", () => {
    const table = shifter(WILD);
    const left = ["bear", "natural", "bear", "rat"].map(
      (form) => become(table, form) && table.actionPoints("Ann"),
    );
    expect(left).toEqual([39, 39, 39, 35]);
  });

  test("shows its price until it is paid", () => {
    const table = shifter(WILD);
    const intent = {
      kind: "use",
      actor: uuidOf("Ann"),
      item: table.ability("Ann", "shift").uuid,
      targets: [],
    };
    const prices = () =>
      table.choicesFor(intent)[0].options.map(({ id, label }) => [id, label.values?.price]);
    expect(prices()).toEqual([
      ["bear", 21],
      ["rat", 4],
    ]);
    become(table, "bear");
    become(table, "rat");
    expect(prices()).toEqual([
      ["natural", undefined],
      ["bear", undefined],
    ]);
  });

  test("is bought again, whole, after it falls", () => {
    const table = shifter(WILD);
    become(table, "rat");
    table.harm("Ann", 7);
    become(table, "rat");
    expect([table.hp("Ann"), table.actionPoints("Ann")]).toEqual([7, 52]);
  });

  test("is bought again in the next adventure", () => {
    const table = shifter(WILD);
    become(table, "rat");
    table.procedure("reset");
    expect([formOf(table), table.hp("Ann"), table.actionPoints("Ann")]).toEqual(["", 20, 28]);
    become(table, "rat");
    expect(table.actionPoints("Ann")).toBe(24);
  });

  test("is refused to one who cannot pay", () => {
    expect(whyRefused(() => become(shifter(WILD, { AP: 20 }), "bear"))).toBe("NoActionPoints");
  });
});
