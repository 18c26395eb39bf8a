import { describe, expect, test } from "vitest";
import { DarkWoodsTable, effectItem } from "../../support/dark-woods";

const FORCED = { isForced: true };
const ABILITIES = [
  "taunt (action; target: rushed 1 turn)",
  "curse (action; target: rushed 2 turns)",
  "hex (action; target: rushed permanently)",
];

/** Ann, Bob and the GM's Orc take turns in that order. */
function tableAt(name) {
  const fighters = [{ name: "Ann" }, { name: "Bob" }, { name: "Orc", side: "NPC", seat: "gm" }];
  const table = new DarkWoodsTable(fighters.map((given) => ({ ...given, abilities: ABILITIES }))).begin();
  while (table.active !== name) table.turn();
  return table;
}

/** The turns during which the bearer has an effect, from the one in progress. Gives up after nine. */
function turnsHeld(table, bearer) {
  const turns = [];
  while (table.get(bearer).effects.length > 0 && turns.length < 9) {
    turns.push(table.active);
    table.turn();
  }
  return turns.join(" ");
}

const dropped = (details) => (table) => table.drop(effectItem({ until: "turnEnd", ...details }), "Bob");
const bonuses = [{ stat: "defense", value: 1 }];

describe.each([
  ["before", "Ann", "Ann Bob"],
  ["during", "Bob", "Bob Orc Ann Bob"],
  ["after", "Orc", "Orc Ann Bob"],
])("counted on Bob's turns and applied %s his turn [DWR-15]", (_, now, oneTurn) => {
  test.each([
    ["his ability", "Orc", (table) => table.use("Bob", "taunt", ["Orc"], {}, FORCED)],
    ["his ability on himself", "Bob", (table) => table.use("Bob", "evade", [], {}, FORCED)],
    ["a state set by hand", "Bob", (table) => table.setState("Bob", "rushed")],
    ["a dropped state", "Bob", dropped({ state: "stunned" })],
    ["a dropped bonus", "Bob", dropped({ bonuses })],
  ])("one turn of %s ends with the next that he begins", (_, bearer, apply) => {
    const table = tableAt(now);
    apply(table);
    expect(turnsHeld(table, bearer)).toBe(oneTurn);
  });

  test.each([
    ["his ability", "Orc", (table) => table.use("Bob", "curse", ["Orc"], {}, FORCED)],
    ["a dropped state", "Bob", dropped({ state: "stunned", turns: 2 })],
    ["a dropped bonus", "Bob", dropped({ bonuses, turns: 2 })],
  ])("two turns of %s last one more pass", (_, bearer, apply) => {
    const table = tableAt(now);
    apply(table);
    expect(turnsHeld(table, bearer)).toBe(`${oneTurn} Orc Ann Bob`);
  });
});

describe("an anchor who takes no more turns", () => {
  function taunted(user) {
    const table = tableAt(user);
    table.use(user, "taunt", ["Ann"]);
    return table;
  }

  test("dead in his own turn: it lapses where his next would have been", () => {
    const table = taunted("Bob");
    table.setState("Bob", "dead");
    expect(turnsHeld(table, "Ann")).toBe("Bob Orc Ann");
  });

  test("escaped: likewise", () => {
    const table = taunted("Bob");
    table.setState("Bob", "evading");
    table.use("Bob", "escape", [], {}, FORCED);
    expect(turnsHeld(table, "Ann")).toBe("Bob Orc Ann");
  });

  test("dying and skipped: likewise", () => {
    const table = taunted("Orc");
    table.snapshot.options.skipFallen = true;
    table.harm("Orc", 20);
    expect(turnsHeld(table, "Ann")).toBe("Orc Ann Bob");
  });

  test.each([
    ["taken out of the tracker", (table) => (table.get("Orc").combatant = null)],
    ["deleted", (table) => table.snapshot.creatures.pop()],
  ])("%s: it lapses when play passes the GM's seat", (_, removeOrc) => {
    const table = taunted("Orc");
    table.turn();
    removeOrc(table);
    expect(turnsHeld(table, "Ann")).toBe("Ann Bob");
  });
});

test("a creature that joins mid-round neither shortens nor lengthens an effect, and counts its own", () => {
  const table = tableAt("Orc");
  table.use("Orc", "taunt", ["Ann"]);
  table.join({ name: "Rat", side: "NPC", seat: "gm" });
  table.setState("Rat", "exposed");
  expect(turnsHeld(table, "Rat")).toBe("Orc Rat");
  table.turn();
  table.turn();
  table.turn("pick", "Rat");
  expect(turnsHeld(table, "Ann")).toBe("Rat Orc");
});

test("a state from two sources holds until the last lapses [DWR-16]", () => {
  const table = tableAt("Ann");
  table.use("Ann", "taunt", ["Orc"]);
  table.turn();
  table.use("Bob", "taunt", ["Orc"]);
  expect(turnsHeld(table, "Orc")).toBe("Bob Orc Ann Bob");
});

test("a shorter renewal does not cut a state short", () => {
  const table = tableAt("Ann");
  table.use("Ann", "curse", ["Orc"]);
  table.use("Ann", "taunt", ["Orc"], {}, FORCED);
  expect(turnsHeld(table, "Orc")).toBe("Ann Bob Orc Ann Bob Orc Ann");
});

test("the encounter's end takes timed and permanent states, and leaves the rest [DWR-20]", () => {
  const table = tableAt("Ann");
  table.use("Ann", "hex", ["Orc"]);
  table.setState("Orc", "healed");
  for (let turn = 0; turn < 9; turn++) table.turn();
  table.setState("Orc", "exposed");
  expect(table.states("Orc")).toEqual(["exposed", "healed", "rushed"]);
  table.turn("end");
  expect(table.states("Orc")).toEqual(["healed"]);
});
