import { expect, test } from "vitest";
import { attacksOf, isSpent, listed, whyNot } from "../../support/listed-actions";
import { camp, duel, swordplay } from "../../support/dark-fantasy";
import { weapon } from "../../support/dark-fantasy-packed";

test("the weapon in hand is the attack, and one that is stowed says why it is not", () => {
  const table = duel({ items: [weapon("Dagger", { equipped: false }), ...swordplay(3)] });
  expect(attacksOf(table, "Ann")).toEqual(["Longsword"]);
  expect(listed(table, "Ann", "Longsword")).toMatchObject({ bonus: 3, amount: "1d8+2", whyNot: null });
  expect([whyNot(table, "Ann", "Dagger"), whyNot(table, "Bo", "Longsword")]).toEqual([
    "NotInHand",
    "NotTheirTurn",
  ]);
});

test("a bow counts its arrows, and an empty one is loaded without a target", () => {
  const table = duel({ sample: "Hobgoblin Archer" });
  const [bow, arrows] = ["Horn Bow", "Barbed Arrow"].map((name) => table.item("Ann", name));
  expect(listed(table, "Ann", bow.uuid).usesLeft).toBe(arrows.system.quantity);

  bow.system.isLoaded = false;
  expect(listed(table, "Ann", bow.uuid)).toMatchObject({
    targets: "none",
    label: { key: "DarkFantasy.Listed.Reload" },
  });

  bow.system.isLoaded = true;
  arrows.system.quantity = 0;
  expect(whyNot(table, "Ann", bow.uuid)).toBe("NoAmmunition");
});

test("manoeuvres come with the situations that they are for", () => {
  const table = camp();
  for (const absent of ["standUp", "breakFree", "release", "berserk", "rest"])
    expect(listed(table, "Ann", absent), absent).toBeUndefined();
  expect(whyNot(table.put("Ann", "prone"), "Ann", "standUp")).toBeNull();
  expect(whyNot(table.put("Ann", "stunned"), "Ann", "grab")).toBe("CannotAct");
});

test("a turn is spent with the action that began it", () => {
  const table = duel();
  expect([isSpent(table, "Ann"), isSpent(table, "Bo")]).toEqual([false, false]);
  table.willRoll(2).use("Ann", "Longsword", ["Bo"]);
  expect(isSpent(table, "Ann")).toBe(true);
});

test("a turn is not spent while the second weapon has its attack", () => {
  const items = [weapon("Dagger", { hand: "main" }), { ...weapon("Dagger", { hand: "off" }), name: "Dirk" }];
  const table = duel({ items, style: "attackOnly" });
  table.willRoll(2).use("Ann", "Dagger", ["Bo"]);
  expect([isSpent(table, "Ann"), whyNot(table, "Ann", "Dirk")]).toEqual([false, null]);
  table.willRoll(2).use("Ann", "Dirk", ["Bo"]);
  expect(isSpent(table, "Ann")).toBe(true);
});
