import { describe, expect, test } from "vitest";
import { owedBy } from "../../../src/games/dark-woods/rules/points/value";
import { armorItem, camp, duel, effectItem } from "../../support/dark-woods";
import { saidIn, whyRefused } from "../../support/outcomes";

const SLING = "sling 3 (1 use/rank; ranged vs Per)";
const LATE = { name: "Late", HP: 0, states: ["dead"] };

describe("a rest [DW-54]", () => {
  test("mends the absent and companions too, but not the dead or strangers", () => {
    const table = camp([
      { name: "Ann", HP: 5, away: true, companions: ["Dog"] },
      { name: "Dog", side: "ally", Tgh: 5, HP: 1 },
      { name: "Whole" },
      { name: "Orc", side: "NPC", HP: 5 },
      LATE,
    ]);
    table.willRoll(1, 2, 3, 2).procedure("rest");
    expect(["Ann", "Dog", "Orc", "Late"].map((name) => table.hp(name))).toEqual([11, 3, 5, 0]);
  });

  test("counts armor in the Rest Dice [DWR-07]", () => {
    const table = camp([{ name: "Ann", HP: 1, armor: [armorItem(4)] }]);
    table.willRoll(1, 1, 1, 1).procedure("rest");
    expect(table.dice.left).toEqual([]);
  });

  test("clears burns, and restores no uses [DWR-23, DWR-27]", () => {
    const table = camp([{ name: "Ann", abilities: [SLING] }, { name: "Bo" }]);
    table.willRoll(2).use("Ann", "sling", ["Bo"]);
    table.harm("Ann", 3, "damage", "fire");
    table.willRoll(1, 1, 1).procedure("rest");
    expect([table.get("Ann").system.burns, table.usesLeft("Ann", "sling")]).toEqual([0, 2]);
  });
});

test.each(["rest", "reset"])("%s waits for the encounter to end", (id) => {
  expect(whyRefused(() => duel().procedure(id))).toBe("EncounterUnderWay");
});

test("a resupply restores the uses of the party, or of those named [DW-18]", () => {
  const table = duel({ abilities: [SLING] }, { abilities: [SLING] });
  const left = () => ["Ann", "Orc"].map((name) => table.usesLeft(name, "sling"));
  table.willRoll(2).use("Ann", "sling", ["Orc"]);
  table.turn();
  table.willRoll(2).use("Orc", "sling", ["Ann"]);
  table.procedure("resupply");
  expect(left()).toEqual([3, 2]);
  table.procedure("resupply", { targets: ["Orc"] });
  expect(left()).toEqual([3, 3]);
});

describe("an award [DW-04]", () => {
  test("raises the Action Points and budget of every member, and of no companion", () => {
    const table = camp([
      { name: "Ann", AP: 4, companions: ["Dog"] },
      { name: "Away", away: true },
      LATE,
      { name: "Dog", side: "ally" },
    ]);
    table.procedure("award", { choices: { amount: 2 } });
    const figures = table.snapshot.creatures.map(({ system }) => [system.actionPoints, system.budget]);
    expect(figures).toEqual([
      [6, 102],
      [2, 102],
      [2, 102],
      [0, 100],
    ]);
  });

  test.each([0, -1, "2", undefined])("of %j is refused", (amount) => {
    expect(whyRefused(() => camp([{ name: "Ann" }]).procedure("award", { choices: { amount } }))).toBe(
      "Malformed",
    );
  });
});

describe("the time between adventures [DW-55]", () => {
  test("restores Hit Points, uses and Action Points, and ends states and timed effects but not curses or death", () => {
    const table = camp([
      { name: "Ann", HP: 2, AP: 1, abilities: [SLING], states: ["healed", "stunned"] },
      LATE,
    ]);
    table.ability("Ann", "sling").system.usesSpent = 3;
    table.drop(effectItem({ bonuses: [{ stat: "coordination", value: -1 }] }), "Ann");
    table.drop(
      { ...effectItem({ until: "turnEnd", bonuses: [{ stat: "damage", value: 1 }] }), name: "Brief" },
      "Ann",
    );
    table.procedure("reset");
    expect([table.hp("Ann"), table.usesLeft("Ann", "sling"), table.actionPoints("Ann")]).toEqual([20, 3, 27]);
    expect(table.get("Ann").effects.map(({ name }) => name)).toEqual(["Charm"]);
    expect([table.hp("Late"), table.states("Late")]).toEqual([0, ["dead"]]);
  });

  test("leaves a character who is over budget with no Action Points, and owing the rest", () => {
    const table = camp([{ name: "Ann", AP: 3, budget: 66 }]);
    expect(saidIn(table.procedure("reset"), "note")).toEqual(["OverBudget"]);
    expect([table.actionPoints("Ann"), owedBy(table.get("Ann"))]).toEqual([0, 4]);
  });
});

test.each([
  ["feast", undefined],
  ["constructor", undefined],
  ["rest", "Ann"],
  ["recruit", undefined],
])("the procedure %s by %s is refused", (id, by) =>
  expect(whyRefused(() => camp([{ name: "Ann" }]).procedure(id, { by }))).toBe("Malformed"),
);
