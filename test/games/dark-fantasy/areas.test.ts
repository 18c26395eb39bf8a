import { expect, test } from "vitest";
import { ActionContext } from "../../../src/engine/rules/action-context";
import { WEAPON } from "../../../src/games/dark-fantasy/rules/shapes";
import { pair } from "../../support/dark-fantasy";
import { homemade } from "../../support/dark-fantasy-packed";
import { aimAt, areaFor, namesOf, onMap, pictureOf, wall } from "../../support/map";
import { whyRefused } from "../../support/outcomes";

const FLASK = { kind: "thrown", rangeIncrement: 5, quantity: 2 };
const IN_A_ROW = { Ann: [5, 5], Bo: [6, 5], Cy: [8, 5] };

function field(area, { fields = {}, places = IN_A_ROW, map = {} } = {}) {
  const blast = homemade(WEAPON, "Blast", {
    kind: "natural",
    damage: "1d10",
    addsStrength: false,
    area: { feet: 15, save: "fire", target: 12, ...area },
    ...fields,
  });
  const table = pair({ items: [blast] }, {}, { name: "Cy" }).begin(6, 2, 1);
  return onMap(table, places, { scale: 5, diagonals: "equal", ...map });
}

const blastAt = (table, square) => table.act({ ...table.using("Ann", "Blast"), aim: aimAt(square) });
const picture = (table, square) => pictureOf(areaFor(table, "Ann", "Blast", square).ground);
const caught = (table, square) => namesOf(areaFor(table, "Ann", "Blast", square).caught);

test("a cone is as wide as it is far, and a line is one square wide", () => {
  expect(picture(field({ shape: "cone", feet: 20 }), [9, 5])).toEqual([
    "...#",
    ".###",
    "####",
    ".###",
    "...#",
  ]);
  expect(picture(field({ shape: "line" }), [9, 5])).toEqual(["###"]);
  expect(picture(field({ shape: "line" }), [9, 9])).toEqual(["#", ".#", "..#"]);
});

test("a wall stops an area, and off a square grid a cone falls on the targets", () => {
  expect(caught(field({ shape: "line" }, { map: { walls: [wall([7, 0], [7, 9])] } }), [9, 5])).toEqual([
    "Bo",
  ]);
  expect(areaFor(field({ shape: "cone" }, { map: { grid: "gridless" } }), "Ann", "Blast", [9, 5])).toBeNull();
});

test("a burst with no range is around its user, and a thrown one can catch its thrower", () => {
  expect(caught(field({ shape: "burst", feet: 10 }), [20, 20])).toEqual(["Bo"]);
  expect(caught(field({ shape: "burst", feet: 5 }, { fields: FLASK }), [6, 5])).toEqual(["Ann", "Bo"]);
});

test("a thrown burst has its weapon's range, and uses one up though it catches nobody", () => {
  const table = field({ shape: "burst", feet: 5 }, { fields: FLASK });
  expect(whyRefused(() => blastAt(table, [5, 11]))).toBe("PointTooFar");
  blastAt(table, [5, 10]);
  expect(table.item("Ann", "Blast").system.quantity).toBe(1);
});

test("one action catches all, and a save halves the damage and avoids the rider", () => {
  const table = field({ shape: "line" });
  table.item("Ann", "Blast").system.rider.state = "prone";
  blastAt(table.willRoll(12, 7, 13, 7), [9, 5]);
  expect([table.hp("Bo"), table.states("Bo")]).toEqual([43, ["prone"]]);
  expect([table.hp("Cy"), table.states("Cy")]).toEqual([47, []]);
  expect(table.turnState("Ann").actionsSpent).toBe(1);
});

test("with no save each dodges at no cost, and the helpless take it all", () => {
  const table = field({ shape: "line", save: "" }).put("Cy", "stunned");
  blastAt(table.willRoll(18, 6, 6), [9, 5]);
  expect([table.hp("Bo"), table.hp("Cy"), table.turnState("Bo").actionsSpent]).toEqual([47, 44, 0]);
});

test("targets that are picked by hand must be within the area's length", () => {
  const table = field({ shape: "cone", feet: 10 });
  expect(whyRefused(() => table.use("Ann", "Blast", ["Cy"]))).toBe("OutOfRange");
  expect(whyRefused(() => table.use("Ann", "Blast"))).toBe("NeedsTarget");
  table.willRoll(2, 6).use("Ann", "Blast", ["Bo"]);
  expect(table.hp("Bo")).toBe(44);
});

test("an area is listed with no bonus to hit, and a burst around its user needs no target", () => {
  const listed = (shape) => {
    const table = field({ shape });
    const context = new ActionContext({ ...table.snapshot, idSeed: "" });
    return table.ruleset.actions(context, table.get("Ann")).find(({ label }) => label === "Blast");
  };
  expect(listed("cone")).toMatchObject({ targets: "other", bonus: undefined, amount: "1d10", whyNot: null });
  expect(listed("burst").targets).toBe("none");
});

test("the drake's breath is a line of 30 feet", () => {
  const table = pair({}, {}, { name: "Drake", sample: "Eastland Drake" });
  onMap(table, { Drake: [0, 0, 3], Ann: [8, 1], Bo: [9, 1] }, { scale: 5 });
  expect(namesOf(areaFor(table, "Drake", "Fiery Breath", [5, 1]).caught)).toEqual(["Ann"]);
});
