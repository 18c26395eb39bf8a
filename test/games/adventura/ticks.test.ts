import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AdventuraTable, duel } from "../../support/adventura";
import { FORCED, said, tnsOf } from "../../support/adventura-cards";

const NAMES = ["Ann", "Orc", "Bo"];

const tick = (table, name) => table.turn("tick", name);
const untick = (table, name) => table.turn("untick", name);
const roundOf = (table) => table.snapshot.encounter.round;
const ticked = (table) => NAMES.filter((name) => table.turnState(name).hasActed);
const trio = () => duel({}, {}, { others: [{ name: "Bo" }] });

describe("ticking the acting row", () => {
  test("ends its turn and begins the next", () => {
    const table = trio();
    table.give("Orc", "poisoned", { power: 3 });
    table.willRoll(1).use("Ann", "Sword", ["Orc"]);
    tick(table, "Ann");
    expect([table.active, table.turnState("Ann").spent, table.hp("Orc")]).toEqual(["Orc", [], 97]);
  });

  test("rolls the Rally of a hero at -2", () => {
    const table = trio();
    table.harm("Ann", 102);
    expect(tnsOf(tick(table.willRoll(10), "Ann"))).toEqual([10]);
    expect(table.states("Ann")).toEqual([]);
  });

  test("leaves the New Round to its button after the last row", () => {
    const table = trio();
    const cards = NAMES.map((name) => tick(table, name));
    expect([roundOf(table), table.active, ticked(table)]).toEqual([1, undefined, NAMES]);
    expect(cards.at(-1).report.title.key).toMatch(/Turn.AllActed$/);
    table.turn("round");
    expect([roundOf(table), table.active, ticked(table)]).toEqual([2, "Ann", []]);
  });

  test("can be undone", () => {
    const table = trio();
    const before = structuredClone(table.snapshot);
    table.undo(tick(table, "Ann"));
    expect(table.snapshot).toEqual(before);
  });
});

test("ticking another row plays its turn, and leaves the acting row its own", () => {
  const table = trio();
  table.give("Bo", "poisoned", { power: 3 });
  table.willRoll(1).use("Ann", "Sword", ["Orc"]);
  const marker = { ...table.snapshot.encounter.system };
  tick(table, "Bo");
  expect([table.hp("Bo"), ticked(table), table.turnState("Ann").spent]).toEqual([97, ["Bo"], ["primary"]]);
  expect(table.snapshot.encounter.system).toEqual(marker);
});

test("a tick starts an encounter whose Initiatives were typed", () => {
  const table = new AdventuraTable(NAMES.map((name, place) => ({ name, initiative: 9 - place })));
  table.give("Ann", "poisoned", { power: 3 });
  tick(table, "Ann");
  expect([roundOf(table), table.active, table.hp("Ann")]).toEqual([1, "Orc", 97]);
});

test("an unticked row gets the turn back, with no second poison or Rally", () => {
  const table = trio();
  table.give("Bo", "poisoned", { power: 102 });
  tick(table, "Ann");
  tick(table, "Orc");
  tick(table.willRoll(1), "Bo");
  untick(table, "Bo");
  expect([table.active, ticked(table)]).toEqual(["Bo", ["Ann", "Orc"]]);
  expect([tnsOf(tick(table, "Bo")), table.hp("Bo")]).toEqual([[], -2]);
});

test.each([
  ["ticks", (table) => [...NAMES.map((name) => tick(table, name)), table.turn("round")]],
  ["End turn", (table) => NAMES.map(() => table.turn())],
  ["New Round alone", (table) => [table.turn("round")]],
])("with %s, Poisoned 2 deals its Damage in this Round and the next two", (_way, playRound) => {
  const table = trio();
  table.give("Orc", "poisoned", { power: 3, rounds: 2 });
  const cards = [1, 2, 3, 4].flatMap(() => playRound(table));
  expect([table.hp("Orc"), table.effects("Orc"), roundOf(table)]).toEqual([91, {}, 5]);
  expect(cards.flatMap(said).filter((word) => word === "Takes")).toHaveLength(3);
});

test("in any mix of controls, each turn starts and ends once a Round", () => {
  const controls = [
    tick,
    untick,
    (table) => table.turn(),
    (table) => table.turn("round"),
    (table, name) => table.turn("pick", name, FORCED),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...controls), fc.constantFrom(...NAMES)), {
    maxLength: 25,
  });
  fc.assert(
    fc.property(steps, (played) => {
      // Each is poisoned as a turn starts, and fails a Rally as it ends.
      const fallen = { health: -1, maxHealth: 1000, isStabilized: true };
      const table = new AdventuraTable(NAMES.map((name) => ({ name, ...fallen })));
      table.dice = { roll: () => [1] };
      for (const name of NAMES) table.give(name, "poisoned", { power: 1 });
      table.begin();
      const cards = [...played.map(([control, name]) => control(table, name)), table.turn("round")];
      const rounds = roundOf(table) - 1;
      expect(NAMES.map((name) => -1 - table.hp(name))).toEqual([rounds + 1, rounds, rounds]);
      expect(cards.flatMap(tnsOf)).toHaveLength(rounds * NAMES.length);
    }),
    { numRuns: 40 },
  );
});
