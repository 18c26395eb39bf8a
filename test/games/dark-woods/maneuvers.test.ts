import { describe, expect, test } from "vitest";
import { DarkWoodsTable, duel } from "../../support/dark-woods";
import { whyRefused } from "../../support/outcomes";

describe("sprinting [DWR-24, DWR-31]", () => {
  test("rushes, comes once, and leaves the standard action", () => {
    const table = duel();
    table.maneuver("Ann", "sprint");
    expect(() => table.maneuver("Ann", "sprint")).toThrow("Pace.sprint");
    table.use("Ann", "evade");
    expect(table.states("Ann")).toEqual(["defending", "evading", "rushed"]);
  });

  test("cannot follow the standard action", () => {
    const table = duel();
    table.use("Ann", "evade");
    expect(whyRefused(() => table.maneuver("Ann", "sprint"))).toBe("MovesAfterAction");
  });

  test.each([
    ["out of turn", () => duel().maneuver("Orc", "sprint"), "NotTheirTurn"],
    ["while immobilized", () => duel({ states: ["immobilized"] }).maneuver("Ann", "sprint"), "MustNotBe"],
    [
      "outside an encounter",
      () => new DarkWoodsTable([{ name: "Ann" }]).maneuver("Ann", "sprint"),
      "OnlyInEncounter",
    ],
  ])("is refused %s", (_, attempt, reason) => expect(whyRefused(attempt)).toBe(reason));
});

test("dropping prone and standing up each take the one free action [DWR-19]", () => {
  const table = duel();
  expect(whyRefused(() => table.maneuver("Ann", "standUp"))).toBe("MustBe");
  table.maneuver("Ann", "dropProne");
  expect(whyRefused(() => table.maneuver("Ann", "standUp"))).toBe("NoFreeAction");
  for (let turn = 0; turn < 4; turn++) table.turn();
  expect(table.states("Ann")).toEqual(["prone"]);
  table.maneuver("Ann", "standUp");
  expect(table.states("Ann")).toEqual([]);
});

describe("10 Action Points for 1d6 Hit Points [DW-20, DWR-28]", () => {
  test("work out of turn, on the dying and the healed", () => {
    const table = duel({}, { AP: 12, HP: 0, states: ["healed"] });
    table.willRoll(5).maneuver("Orc", "recover");
    expect([table.hp("Orc"), table.actionPoints("Orc")]).toEqual([5, 2]);
  });

  test("stop at Toughness, and leave no mark", () => {
    const table = duel({ AP: 10, HP: 18 });
    table.willRoll(6).maneuver("Ann", "recover");
    expect([table.hp("Ann"), table.states("Ann")]).toEqual([20, []]);
  });

  test.each([
    [{ AP: 9, HP: 5 }, "NoActionPoints"],
    [{ AP: 10 }, "Unhurt"],
    [{ AP: 10, HP: 0, states: ["dead"] }, "Gone"],
  ])("are refused for %j", (orc, reason) => {
    expect(whyRefused(() => duel({}, orc).maneuver("Orc", "recover"))).toBe(reason);
  });
});

test("an unknown maneuver is refused", () => {
  expect(whyRefused(() => duel().maneuver("Ann", "teleport"))).toBe("Malformed");
});
