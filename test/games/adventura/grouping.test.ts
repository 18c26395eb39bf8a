import { describe, expect, test } from "vitest";
import { AdventuraTable } from "../../support/adventura";
import { rollsOf } from "../../support/outcomes";

const ORCS = ["Orc1", "Orc2", "Orc3"];

function crowd(isGrouped = true) {
  const foes = [...ORCS, "Imp"].map((name) => ({ name, type: "NPC" }));
  const table = new AdventuraTable([{ name: "Ann" }, ...foes]);
  for (const { name } of foes) table.get(name).combatant.baseActor = name.slice(0, 3);
  table.snapshot.encounter.system.isGrouped = isGrouped;
  return table;
}

const initiatives = (table) => table.snapshot.creatures.map(({ combatant }) => combatant.initiative);

describe("like creatures", () => {
  test("roll one by one until the GM groups them", () => {
    const table = crowd(false).willRoll(1, 2, 3, 4, 5);
    table.turn("start");
    expect(initiatives(table)).toEqual([1, 2, 3, 4, 5]);
  });

  test("share one roll, are each listed with it, act one after another, and lose it to an Undo", () => {
    const table = crowd().willRoll(5, 12, 9);
    const before = structuredClone(table.snapshot);
    const outcome = table.turn("start");
    expect([initiatives(table), rollsOf(outcome).length]).toEqual([[5, 12, 12, 12, 9], 5]);
    table.undo(outcome);
    expect(table.snapshot).toEqual(before);

    table.willRoll(5, 12, 9).turn("start");
    expect([table.active, ...ORCS.map(() => table.turn() && table.active)]).toEqual([...ORCS, "Imp"]);
  });

  test("take an Initiative that was typed for one of them", () => {
    const table = crowd().willRoll(5, 9);
    table.get("Orc3").combatant.initiative = 17;
    table.turn("start");
    expect(initiatives(table)).toEqual([5, 17, 17, 17, 9]);
  });

  test("leave out one whose modifier differs, and one that somebody else runs", () => {
    const table = crowd();
    table.give("Orc2", "slowed", { rounds: 2 });
    table.get("Orc3").seat = "Ann";
    table.willRoll(5, 12, 10, 3, 9).turn("start");
    expect(initiatives(table)).toEqual([5, 12, 8, 3, 9]);
  });

  test("are joined by a latecomer", () => {
    const table = crowd().willRoll(5, 12, 9);
    table.turn("start");
    table.get("Orc2").combatant.initiative = null;
    table.willRoll().check("Orc2", "initiative");
    expect(initiatives(table)).toEqual([5, 12, 12, 12, 9]);
  });
});
