import { describe, expect, test } from "vitest";
import { camp, duel, power } from "../../support/adventura";
import { said, tnsOf, totalsOf } from "../../support/adventura-cards";
import { rollsOf, whyRefused } from "../../support/outcomes";

describe("Rally", () => {
  function fallen() {
    const table = duel({ level: 3, primary: 2 });
    table.harm("Ann", 114);
    return table;
  }

  test("it is rolled as the turn ends, and wakes one Staggered until the next Damage", () => {
    const table = fallen();
    expect(whyRefused(() => table.take("Ann", "move"))).toBe("Because");
    expect(tnsOf(table.willRoll(7).turn())).toEqual([12]);
    expect([table.hp("Ann"), table.effects("Ann"), table.states("Ann")]).toEqual([
      -11,
      { staggered: null },
      [],
    ]);
    table.turn();
    expect(said(table.take("Ann", "move"))).toContain("Moves");
    table.harm("Ann", 1);
    expect(table.states("Ann")).toEqual(["down"]);
  });

  test("each failure makes the Bleeding worse", () => {
    const table = fallen();
    table.willRoll(6).turn();
    table.willRoll(4).turn();
    table.willRoll(6).turn();
    table.willRoll(6).turn();
    expect(table.hp("Ann")).toBe(-24);
  });

  test("a fallen enemy's turn plays itself", () => {
    const table = duel();
    table.harm("Orc", 100);
    table.willRoll(2).turn();
    expect([table.active, table.effects("Orc")]).toEqual(["Ann", { bleeding: null }]);
  });
});

describe("Final Chance", () => {
  test.each([
    [9, "down"],
    [8, "dead"],
  ])("3 past half of Max is TN 10, and a %i leaves one %s", (face, state) => {
    const table = duel();
    expect(tnsOf(table.willRoll(face).harm("Ann", 153))).toEqual([10]);
    expect(table.states("Ann")).toEqual([state]);
  });

  test("there is none short of it, and no healing after it", () => {
    const table = duel();
    expect(tnsOf(table.harm("Ann", 149))).toEqual([]);
    table.willRoll(1).harm("Ann", 1);
    table.harm("Ann", 80, "healing");
    expect(table.hp("Ann")).toBe(-50);
  });

  test("two at the same Health on one card have dice of their own", () => {
    const table = duel({}, { health: -49 });
    table.give("Orc", "poisoned", { power: 2 });
    table.give("Orc", "rejuvenated", { power: 2, level: 0 });
    table.get("Orc").system.isStabilized = true;
    table.get("Orc").combatant.initiative = 9;
    const { script } = table.willRoll(20, 1, 19, 1).turn();
    expect(new Set(script.dice.map(({ label }) => label)).size).toBe(4);
  });
});

describe("rests", () => {
  function weary() {
    const table = camp([{ name: "Ann", health: 40, mends: 2, items: [power("Bolt", { usesSpent: 1 })] }]);
    for (const key of ["fatigued", "exhausted", "marked"]) table.give("Ann", key);
    table.give("Ann", "dazzled", { rounds: 240 });
    return table;
  }

  test("a Short Rest lifts Fatigued and lets an hour pass", () => {
    const table = weary();
    table.procedure("shortRest", { by: "Ann" });
    expect([table.effects("Ann"), table.hp("Ann")]).toEqual([{ exhausted: null, marked: null }, 40]);
  });

  test("a Full Rest lifts Exhausted, and restores Health, Powers and Mends", () => {
    const table = weary();
    table.procedure("fullRest", { targets: ["Ann"] });
    expect([table.effects("Ann"), table.hp("Ann")]).toEqual([{ marked: null }, 100]);
    expect([table.get("Ann").system.mends, table.item("Ann", "Bolt").system.usesSpent]).toEqual([0, 0]);
  });

  test("nobody rests in a fight", () => {
    expect(whyRefused(() => duel().procedure("fullRest", { by: "Ann" }))).toBe("RestsInFight");
  });
});

describe("Morale", () => {
  test.each([
    [false, 10, 10],
    [true, 10, 8],
  ])("with the option %s, it makes a PC's 10 %i and an enemy's %i", (enemyMorale, ...totals) => {
    const table = duel({ morale: 0 }, { morale: 0 }, { enemyMorale });
    expect(["Ann", "Orc"].flatMap((name) => totalsOf(table.willRoll(10).check(name, "dodge")))).toEqual(
      totals,
    );
  });

  test.each([
    [false, "Orc", []],
    [true, "Ann", []],
    [true, "Orc", ["bad"]],
  ])("with the option %s, a loss by %s calls for these d4 checks: %o", (enemyMorale, name, tones) => {
    const table = duel({ morale: 4 }, { morale: 4 }, { enemyMorale });
    expect(rollsOf(table.willRoll(4).give(name, "nervous")).map(({ verdict }) => verdict.tone)).toEqual(
      tones,
    );
    expect(table.get(name).system.morale).toBe(3);
  });
});
