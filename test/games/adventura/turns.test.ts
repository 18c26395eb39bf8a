import { describe, expect, test } from "vitest";
import { AdventuraTable, duel, power } from "../../support/adventura";
import { FORCED, said, totalsOf, valuesOf } from "../../support/adventura-cards";
import { intentsOffered, rollsOf, whyRefused } from "../../support/outcomes";

const miss = (table, name, target) => table.willRoll(1).use(name, "Sword", [target]);

function actionsLeft(table, name) {
  const { actions } = table.ruleset.tracker(table.snapshot)[0].rows.find(({ who }) => who.endsWith(name));
  return actions.filter(({ isLeft }) => isLeft).map(({ label }) => label.key.split(".").at(-1));
}

describe("turn order", () => {
  test("a typed Initiative stands, ties go to the modifier and then to Heroes, and effects reorder nothing", () => {
    const fighters = [
      { name: "Orc", type: "NPC" },
      { name: "Ann" },
      { name: "Imp", type: "NPC", DEX: 2 },
      { name: "Bo", initiative: 15 },
    ];
    const table = new AdventuraTable(fighters).willRoll(10, 10, 8);
    table.turn("start");
    table.give("Orc", "accelerated");
    const order = [table.active, ...[1, 2, 3, 4].map(() => table.turn() && table.active)];
    expect([order, table.snapshot.encounter.round]).toEqual([["Bo", "Imp", "Ann", "Orc", "Bo"], 2]);
  });

  test("only the GM goes out of order", () => {
    const table = duel();
    expect(whyRefused(() => table.turn("next", "Orc"))).toBe("NotTheirTurn");
    expect(whyRefused(() => table.take("Orc", "move"))).toBe("NotTheirTurn");
    table.turn("pick", "Orc", FORCED);
    expect([table.active, table.turnState("Ann").hasActed]).toEqual(["Orc", true]);
  });
});

describe("New Round", () => {
  test("it unticks everyone, counts down, lists what ran out, and can be undone", () => {
    const table = duel();
    table.give("Ann", "dazzled", { rounds: 1 });
    table.give("Orc", "swift", { rounds: 2 });
    expect(said(table.turn("round"))).toContain("NothingRanOut");
    table.turn();
    const before = structuredClone(table.snapshot);
    const outcome = table.turn("round");
    expect(said(outcome).filter((word) => word === "Ends")).toHaveLength(1);
    expect(valuesOf(outcome, "Ends").effect.possession).toBe("dazzled");
    expect([table.effects("Ann"), table.effects("Orc"), table.turnState("Ann").hasActed]).toEqual([
      {},
      { swift: 1 },
      false,
    ]);
    table.undo(outcome);
    expect(table.snapshot).toEqual(before);
  });

  test("the end of the encounter takes short counters and stances with it", () => {
    const table = duel();
    table.take("Ann", "defenseStance");
    table.give("Ann", "dazzled", { rounds: 3 });
    table.give("Ann", "fatigued", { rounds: 240 });
    table.turn("end");
    expect([table.effects("Ann"), table.states("Ann")]).toEqual([{ fatigued: 240 }, []]);
  });
});

describe("the action economy", () => {
  test("a Primary and a Secondary, or two Secondaries", () => {
    const table = duel();
    miss(table, "Ann", "Orc");
    expect(actionsLeft(table, "Ann")).toEqual(["secondary", "aca"]);
    expect(whyRefused(() => miss(table, "Ann", "Orc"))).toBe("NoAction");
    table.turn("round");
    table.take("Ann", "move");
    table.take("Ann", "move");
    expect(actionsLeft(table, "Ann")).toEqual(["aca"]);
  });

  test("an ACA comes once, costs the next turn's Secondary, and returns as that turn starts", () => {
    const table = duel();
    const provoke = () => intentsOffered(table.take("Ann", "move", [], { threatened: true }));
    const [aca] = provoke();
    table.willRoll(20).act(aca);
    expect([table.hp("Ann"), provoke(), actionsLeft(table, "Orc")]).toEqual([94, [], ["primary"]]);
    table.turn();
    expect(actionsLeft(table, "Orc")).toEqual(["primary", "aca"]);
    expect(whyRefused(() => table.take("Orc", "sprint"))).toBe("NoAction");
    table.turn();
    expect(actionsLeft(table, "Orc")).toEqual(["primary", "secondary", "aca"]);
  });

  test("a Reaction Power costs its bracketed action from the next turn", () => {
    const table = duel({}, { items: [power("Riposte", { isReaction: true })] });
    table.willRoll(1).use("Orc", "Riposte", ["Ann"]);
    table.turn();
    expect(actionsLeft(table, "Orc")).toEqual(["secondary", "aca"]);
  });
});

describe("quick rows", () => {
  function withRow(figures = {}) {
    const table = duel({}, { isQuickRow: true, ...figures });
    // A write to its figures would throw.
    Object.freeze(table.get("Orc").system);
    Object.freeze(table.get("Orc").system.hp);
    return table;
  }

  test("one keeps its Morale on its row, and a blank one never changes", () => {
    const [counted, blank] = [withRow(), withRow({ morale: null })];
    for (const table of [counted, blank]) table.give("Orc", "terrified", { rounds: 1 });
    expect([counted.turnState("Orc").morale, blank.turnState("Orc").morale]).toEqual([5, null]);
  });

  test("its counters stack and run out", () => {
    const table = withRow();
    table.give("Orc", "slowed", { rounds: 3 });
    table.give("Orc", "swift", { rounds: 4 });
    table.turn("round");
    expect(table.effects("Orc")).toEqual({ swift: 1 });
    table.turn("round");
    expect(table.effects("Orc")).toEqual({});
  });

  test("Damage and checks are said, and left to the table", () => {
    const table = withRow();
    const hit = table.willRoll(15, 2, 6).use("Ann", "Sword", ["Orc"]);
    expect([totalsOf(hit), hit.questions]).toEqual([[15, 2, 6], []]);
    table.give("Orc", "poisoned", { power: 500 });
    table.give("Orc", "reeling", { rating: 12 });
    const turn = table.turn();
    expect([valuesOf(turn, "Takes").amount, rollsOf(turn).length, table.active]).toEqual([500, 1, "Orc"]);
    expect(said(turn)).toContain("Unrated");
  });

  test("one that is marked dead is passed over", () => {
    const table = withRow();
    table.act({ kind: "state", actor: table.get("Orc").uuid, state: "dead", active: true });
    table.turn();
    expect([table.active, table.get("Orc").effects]).toEqual(["Ann", []]);
  });
});
