import { expect, test } from "vitest";
import { attacksOf, isSpent, listed, whyNot } from "../../support/listed-actions";
import { duel } from "../../support/dark-woods";

const SWORD = "sword (melee vs Agi; +1 Crd)";
const BOMB = "bomb (1 use; ranged vs Agi; -2 Crd, double Pwr)";
const FLY = "fly 1 (1 use/rank; free action; you: defending 1 turn)";

test("an attack that never runs out comes before a stronger one that does", () => {
  const table = duel({ Crd: 2, Pwr: "2d6+1", abilities: [BOMB, SWORD] });
  expect(attacksOf(table, "Ann")).toEqual(["sword", "bomb"]);
  expect(listed(table, "Ann", "sword")).toMatchObject({ bonus: 3, amount: "2d6+1", targets: "other" });
  expect(listed(table, "Ann", "bomb")).toMatchObject({ amount: "(2d6+1)×2", usesLeft: 1 });
});

test("strike is an attack only while no other is ready", () => {
  const table = duel({ abilities: [BOMB] });
  expect([attacksOf(table, "Ann"), attacksOf(table, "Orc")]).toEqual([["bomb"], ["strike"]]);
  table.willRoll(2).use("Ann", "bomb", ["Orc"]);
  expect([attacksOf(table, "Ann"), whyNot(table, "Ann", "bomb")]).toEqual([["strike", "bomb"], "NoUses"]);
});

test("what does not apply is left out, and what must wait says why", () => {
  const table = duel();
  for (const absent of ["standUp", "pullUp", "recover", "escape", "rearm", "coup de grace"])
    expect(listed(table, "Ann", absent), absent).toBeUndefined();
  expect([whyNot(table, "Ann", "strike"), whyNot(table, "Orc", "strike")]).toEqual([null, "NotTheirTurn"]);

  table.use("Ann", "evade");
  expect(whyNot(table, "Ann", "escape")).toBe("NoStandardAction");
});

test("a turn is spent with its standard action", () => {
  const table = duel();
  expect([isSpent(table, "Ann"), isSpent(table, "Orc")]).toEqual([false, false]);
  table.willRoll(2).use("Ann", "strike", ["Orc"]);
  expect(isSpent(table, "Ann")).toBe(true);
});

test("a turn is not spent while its free action has a use", () => {
  const flier = duel({ abilities: [FLY] });
  flier.willRoll(2).use("Ann", "strike", ["Orc"]);
  expect(isSpent(flier, "Ann")).toBe(false);
  flier.use("Ann", "fly");
  expect(isSpent(flier, "Ann")).toBe(true);

  const fallen = duel({ states: ["prone"] });
  fallen.willRoll(2).use("Ann", "strike", ["Orc"]);
  expect(isSpent(fallen, "Ann")).toBe(false);
});

test("a turn is not spent while a hit can still be made a smite", () => {
  const table = duel({ AP: 1, abilities: ["smite (free action; 1 AP; +½ Pwr to your attack)"] });
  const hit = table.willRoll(15, 3, 3).use("Ann", "strike", ["Orc"]);
  expect([listed(table, "Ann", "smite"), isSpent(table, "Ann")]).toEqual([undefined, false]);
  table.spend(hit, "smite");
  expect(isSpent(table, "Ann")).toBe(true);
});
