import { expect, test } from "vitest";
import { attacksOf, isSpent, listed, whyNot } from "../../support/listed-actions";
import { ACTION } from "../../../src/games/adventura/rules/shapes";
import { duel, power, weapon } from "../../support/adventura";
import { drag, onMap } from "../../support/map";

test("a weapon shows its bonus, and its damage with the user's figures in it", () => {
  const items = [weapon("Knife", { damage: "1d4" }), weapon("Axe", { damage: "2d6 + STR", attackBonus: 1 })];
  const table = duel({ STR: 3, accuracy: 4, items });
  expect(attacksOf(table, "Ann")).toEqual(["Axe", "Knife"]);
  expect(listed(table, "Ann", "Axe")).toMatchObject({ bonus: 5, amount: "2d6+3", targets: "other" });
});

test("a Power says whom it is for, and a reaction is left out", () => {
  const kindly = { defense: "", damage: "", healing: "1d8" };
  const items = [
    power("Mend", { ...kindly, range: "melee", uses: 2, usesSpent: 2 }),
    power("Breathe", { ...kindly, range: "personal" }),
    power("Riposte", { isReaction: true }),
  ];
  const table = duel({ items });
  expect(listed(table, "Ann", "Mend")).toMatchObject({ targets: "anyone", amount: "1d8", usesLeft: 0 });
  expect([whyNot(table, "Ann", "Mend"), listed(table, "Ann", "Breathe").targets]).toEqual([
    "Expended",
    "none",
  ]);
  expect(listed(table, "Ann", "Riposte")).toBeUndefined();
});

test("a mistyped formula dims its weapon and no other", () => {
  const table = duel({ items: [weapon("Sword"), weapon("Junk", { damage: "lots" })] });
  expect([whyNot(table, "Ann", "Junk"), whyNot(table, "Ann", "Sword")]).toEqual(["BadAmount", null]);
});

test("out of turn, only a melee weapon is left, for an ACA", () => {
  const table = duel({}, { items: [weapon("Sword"), weapon("Bow", { range: "ranged" })] });
  expect(["Sword", "Bow", "shove"].map((id) => whyNot(table, "Orc", id))).toEqual([
    null,
    "NotTheirTurn",
    "NotTheirTurn",
  ]);
});

test("actions come with the situations that they are for", () => {
  const table = duel();
  for (const absent of ["standFromProne", "escape", "grapple", "spurMount", "throwNet", "foldNet"])
    expect(listed(table, "Ann", absent), absent).toBeUndefined();

  table.give("Ann", "grabbed", { from: "Orc" });
  expect(listed(table, "Ann", "escape")).toMatchObject({ targets: "none", whyNot: null });
  expect([whyNot(table, "Ann", "move"), whyNot(table, "Ann", "charge")]).toEqual(["Because", "Because"]);
  expect(listed(table, "Orc", "grapple").targets).toBe("none");
});

test("a net's actions need one on the sheet, and a mount's a larger ally underneath", () => {
  const items = [{ name: "Net", type: ACTION, system: { action: "throwNet" } }];
  const table = duel({ items }, {}, { others: [{ name: "Horse", type: "Companion" }] });
  onMap(table, { Ann: [0, 0], Horse: [0, 0, 2], Orc: [5, 5] });
  expect(["Net", "foldNet", "spurMount"].map((id) => listed(table, "Ann", id).kind)).toEqual([
    "use",
    "maneuver",
    "maneuver",
  ]);
});

test("a turn is spent with both actions and the squares that they paid for", () => {
  const table = onMap(duel(), { Ann: [0, 0], Orc: [9, 9] });
  table.take("Ann", "move");
  expect(isSpent(table, "Ann")).toBe(false);
  table.take("Ann", "drinkPotion");
  expect(isSpent(table, "Ann")).toBe(false);
  drag(table, "Ann", [table.turnState("Ann").squares, 0]);
  expect([isSpent(table, "Ann"), isSpent(table, "Orc")]).toEqual([true, false]);
});
