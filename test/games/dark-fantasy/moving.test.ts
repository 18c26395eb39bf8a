import { expect, test } from "vitest";
import { spaceOf } from "../../../src/engine/map/battlefield";
import { circumstancesOf, restoreCircumstances } from "../../../src/engine/referee/circumstances";
import { movementOf, rangeOf } from "../../../src/games/dark-fantasy/rules/map/movement";
import { pointsMoved } from "../../../src/games/dark-fantasy/rules/map/speed";
import { pair } from "../../support/dark-fantasy";
import { skill, weapon } from "../../support/dark-fantasy-packed";
import { drag, mapToken, onMap, patch, ruler } from "../../support/map";
import { rollsOf, whyRefused } from "../../support/outcomes";

const BOW = [weapon("Shortbow", { hand: "both" }), weapon("Hunting Arrow", { quantity: 5 })];
const MUD = { patches: [patch("difficult", [1, 0, 2, 1])] };
const TWO_ACTIONS = 10;

/** Ann is up, with a Speed of 10, which is 30 feet or six squares. */
function field({ ann = {}, bo = {}, boAt = [20, 0], map = {}, initiative = 6 } = {}) {
  const table = pair(ann, bo).defending("none").begin(initiative, 2);
  return onMap(table, { Ann: [0, 0], Bo: boAt }, { scale: 5, diagonals: "equal", ...map });
}

const movement = (table, name = "Ann") => movementOf(table.snapshot, table.get(name), table.snapshot.map);
const budget = (table) => movement(table).budget;
const said = ({ report }) => report.lines.map(({ text }) => text.key.split(".").at(-1));

function shotParts(table, name, target, choices = {}) {
  const [{ modifiers }] = rollsOf(table.willRoll(1).use(name, "Shortbow", [target], choices));
  return Object.fromEntries(modifiers.map(({ label, value }) => [label.key?.split(".").at(-1), value]));
}

/** A Longsword that rolls 1 deals 3, or 6 in a charge. */
function blow(table, choices = {}) {
  const before = table.hp("Bo");
  table.dice = { roll: ({ count, faces }) => Array(count).fill(faces === 20 ? 15 : 1) };
  table.use("Ann", "Longsword", ["Bo"], choices);
  return before - table.hp("Bo");
}

test("a point of Speed is 3 feet, unless the GM sets another", () => {
  const table = field();
  expect(movement(table)).toMatchObject({ budget: 6, sprint: 12, provokes: false, engagedFactor: 1 });
  table.snapshot.options = { feetAPoint: 5 };
  expect(budget(table)).toBe(10);
});

test("a load slows it, any Speed moves one square, and a Speed of 0 none", () => {
  expect([budget(field({ ann: { load: "heavy" } })), budget(field({ ann: { speed: 1 } }))]).toEqual([3, 1]);
  expect(ruler(field({ ann: { speed: 1 }, map: MUD }), "Ann", [[1, 0]]).tone).toBe("good");
  const rooted = field({ ann: { speed: 0 } });
  expect([movement(rooted), said(drag(rooted, "Ann", [1, 0]))]).toEqual([null, ["TooFar"]]);
  expect(rooted.turnState("Ann").actionsSpent).toBe(0);
});

test("a free move changes only the token, and so needs no card", () => {
  const outcome = drag(field(), "Ann", [6, 0]);
  expect([said(outcome), outcome.changes.map(({ path }) => path)]).toEqual([[], ["at", "stride"]]);
});

test("movement is split among a round's turns, and comes back with the next round", () => {
  const table = field({ initiative: TWO_ACTIONS });
  drag(table, "Ann", [4, 0]);
  table.turn("next");
  table.turn("next");
  expect(budget(table)).toBe(2);
  table.willRoll(6, 2).turn("next");
  expect(budget(table)).toBe(6);
});

test("a drag past the free amount gives up an action, and one past all of them is warned of", () => {
  const table = field();
  expect(ruler(table, "Ann", [[7, 0]])).toEqual({ tone: "neutral", Costs: { count: 1 }, Left: 25 });
  expect(ruler(table, "Ann", [[13, 0]])).toEqual({ tone: "bad", Over: 5 });
  expect([said(drag(table, "Ann", [7, 0])), table.turnState("Ann").actionsSpent]).toEqual([["GivesUp"], 1]);
  expect(movement(table)).toMatchObject({ budget: 5, sprint: 5 });
  expect([said(drag(table, "Ann", [12, 0])), movement(table)]).toEqual([[], null]);
  expect(said(drag(table, "Ann", [13, 0]))).toEqual(["TooFar"]);
});

test("difficult ground costs double, unless it is flown over", () => {
  const table = field({ map: MUD });
  const costs = [1, 3].map((column) => movement(table).costAt(spaceOf(mapToken("Ann", [column, 0]))));
  expect(costs).toEqual([2, 1]);
  expect(ruler(table, "Ann", [[2, 0]])).toEqual({ tone: "good", Left: 10, Difficult: true });
  expect(ruler(table, "Ann", [[2, 0]], "fly")).toEqual({ tone: "good", Left: 20 });
});

test("a token that is dragged outside its turn pays nothing", () => {
  const table = field();
  expect([ruler(table, "Bo", [[5, 5]]), movement(table, "Bo")]).toEqual([null, null]);
  expect(drag(table, "Bo", [5, 5]).changes.map(({ path }) => path)).toEqual(["at"]);
});

test("someone who is held cannot move", () => {
  const table = field().put("Ann", "held");
  expect([movement(table), said(drag(table, "Ann", [1, 0]))]).toEqual([null, ["InHold"]]);
});

test("a defensive stance slows an advance, and not a retreat", () => {
  const table = field({ ann: { items: [skill("Defensive Stance", 1, { isOn: true })] }, boAt: [5, 0] });
  const tones = [
    [2, 0],
    [0, 6],
  ].map((square) => ruler(table, "Ann", [square]).tone);
  expect([budget(table), tones]).toEqual([1, ["neutral", "good"]]);
});

test("30 feet is 10 points: -10 to shoot, and -2 to be shot", () => {
  const table = field({ ann: { items: BOW }, bo: { items: BOW }, boAt: [8, 0] });
  drag(table, "Ann", [6, 0]);
  expect(shotParts(table, "Ann", "Bo").moving).toBe(-10);
  table.turn("next");
  const parts = shotParts(table, "Bo", "Ann");
  expect([parts.targetMoving, parts.moving]).toEqual([-2, undefined]);
});

test("a typed movement takes the place of the measured one", () => {
  const table = field({ ann: { items: BOW }, boAt: [8, 0] });
  drag(table, "Ann", [6, 0]);
  expect(shotParts(table, "Ann", "Bo", { ownMovement: 1 }).moving).toBe(-1);
});

test("a replayed attack does not count a move that came after it", () => {
  const table = field({ ann: { items: BOW } });
  const circumstances = circumstancesOf(table.snapshot, table.using("Ann", "Shortbow", ["Bo"]));
  drag(table, "Ann", [6, 0]);
  restoreCircumstances(table.snapshot, circumstances);
  expect(pointsMoved(table.snapshot, table.get("Ann"))).toBe(0);
});

test.each([
  ["15 feet straight", [4, 0], [[[3, 0]]], 6],
  ["15 feet on a slant", [4, 1], [[[3, 1]]], 6],
  ["15 feet in three drags", [4, 0], [[[1, 0]], [[2, 0]], [[3, 0]]], 6],
  [
    "a corner and then 15 feet",
    [4, 2],
    [
      [
        [0, 2],
        [3, 2],
      ],
    ],
    6,
  ],
  ["10 feet", [3, 0], [[[2, 0]]], 3],
  [
    "20 feet around a corner",
    [2, 3],
    [
      [
        [2, 0],
        [2, 2],
      ],
    ],
    3,
  ],
  ["a run past the target", [2, 1], [[[3, 0]]], 3],
])("the damage of a blow after %s", (_name, boAt, drags, damage) => {
  const table = field({ boAt });
  for (const squares of drags) drag(table, "Ann", ...squares);
  expect(blow(table)).toBe(damage);
});

test("a charge shows on the ruler, can be declined, and serves one blow", () => {
  const run = () => {
    const table = field({ boAt: [4, 0], initiative: TWO_ACTIONS });
    expect(ruler(table, "Ann", [[3, 0]])).toEqual({ tone: "good", Left: 15, CanCharge: true });
    drag(table, "Ann", [3, 0]);
    return table;
  };
  expect(blow(run(), { charge: "no" })).toBe(3);
  const table = run();
  expect(blow(table)).toBe(6);
  table.turn("next");
  table.turn("next");
  expect(blow(table)).toBe(3);
});

test("unused movement does not keep a turn from being spent", () => {
  const table = field({ boAt: [1, 0] });
  blow(table);
  expect([budget(table), table.ruleset.isTurnSpent(table.snapshot, table.get("Ann"))]).toEqual([6, true]);
});

test.each([
  ["Longsword", {}, 1],
  ["Longsword", { grip: "pole" }, 2],
  ["Dagger", { rangeIncrement: 10 }, 10],
  ["Shortbow", { rangeIncrement: 10, missile: "" }, 20],
])("a %s with %o can be used at %i spaces and no more", (name, fields, spaces) => {
  const at = (column) =>
    field({ ann: { items: [weapon(name, { hand: "both", ...fields })] }, boAt: [column, 0] });
  const table = at(spaces);
  expect(rangeOf(table.get("Ann"), table.item("Ann", name), table.snapshot.map)).toBe(spaces);
  expect(rollsOf(table.willRoll(1).use("Ann", name, ["Bo"]))).toHaveLength(1);
  expect(whyRefused(() => at(spaces + 1).use("Ann", name, ["Bo"]))).toMatch(/^OutOf/);
});
