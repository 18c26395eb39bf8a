import { expect, test } from "vitest";
import { pair, swordplay } from "../../support/dark-fantasy";
import { weapon } from "../../support/dark-fantasy-packed";
import { onMap, squareOf, wall } from "../../support/map";
import { rollsOf, whyRefused } from "../../support/outcomes";

const ITEMS = [
  weapon("Shortbow", { hand: "both" }),
  weapon("Hunting Arrow", { quantity: 5 }),
  weapon("Dagger"),
];

/** Cy is on Ann's side. */
function field(places, details = {}, items = swordplay()) {
  const table = pair({ items }, {}, { name: "Cy" }).defending("none").begin(6, 2, 1);
  table.get("Cy").side = "party";
  return onMap(table, { Cy: [20, 20], ...places }, { scale: 5, diagonals: "equal", ...details });
}

function partsOf(table, name, choices = {}) {
  const [{ modifiers }] = rollsOf(table.willRoll(1).use("Ann", name, ["Bo"], choices));
  return Object.fromEntries(modifiers.map(({ label, value }) => [label.key?.split(".").at(-1), value]));
}

test("a blow needs reach, and any ally in reach of the target flanks [MAP-05]", () => {
  expect(whyRefused(() => partsOf(field({ Ann: [0, 0], Bo: [2, 0] }), "Longsword"))).toBe("OutOfReach");
  const flanked = () => field({ Ann: [0, 0], Bo: [1, 0], Cy: [0, 1] });
  expect([
    partsOf(flanked(), "Longsword").flanking,
    partsOf(flanked(), "Longsword", { flanking: "no" }).flanking,
  ]).toEqual([3, undefined]);
});

test("a shot takes its increments, a melee and a wall's corners from the map [DF-69, MAP-07]", () => {
  const { rangeIncrement } = ITEMS[0].system;
  const column = rangeIncrement / 5 + 1;
  const table = field(
    { Ann: [0, 0], Bo: [column, 0], Cy: [column + 1, 0] },
    { walls: [wall([column, -3], [column, 0.5])] },
    ITEMS,
  );
  expect(partsOf(table, "Shortbow")).toMatchObject({ range: -2, intoMelee: -8, cover: -10 });
});

test("a dagger is thrown only at someone out of reach", () => {
  const left = (column) => {
    const table = field({ Ann: [0, 0], Bo: [column, 0] }, {}, [weapon("Dagger")]);
    partsOf(table, "Dagger");
    return table.item("Ann", "Dagger").system.quantity;
  };
  expect([left(1), left(2)]).toEqual([1, 0]);
});

test("a push moves the token [MAP-02]", () => {
  const ram = weapon("Longsword", { hand: "both" });
  ram.system.rider.push = "10";
  const table = field({ Ann: [0, 0], Bo: [1, 0] }, {}, [ram]);
  table.dice = { roll: ({ count, faces }) => Array(count).fill(faces === 20 ? 18 : 1) };
  table.use("Ann", "Longsword", ["Bo"]);
  expect(squareOf(table, "Bo")).toEqual([3, 0]);
});
