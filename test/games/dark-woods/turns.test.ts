import { describe, expect, test } from "vitest";
import { DarkWoodsTable, duel } from "../../support/dark-woods";
import { saidIn, whyRefused } from "../../support/outcomes";

const monster = (name, given = {}) => ({ name, side: "NPC", seat: "gm", ...given });

function nextTurns(table, count) {
  return Array.from({ length: count }, () => {
    table.turn();
    return table.active;
  });
}

describe("seats [DW-26, DW-27, DWR-36]", () => {
  const threeSeats = () => new DarkWoodsTable([{ name: "Ann" }, { name: "Bob" }, monster("Orc")]);

  test("the winner picks who starts, and play goes round by seat whatever the totals", () => {
    const table = threeSeats().willRoll(15, 4, 9);
    table.answer = () => "Bob";
    expect(table.turn("start").questions).toMatchObject([{ seat: "Ann" }]);
    expect([table.active, ...nextTurns(table, 2)]).toEqual(["Bob", "Orc", "Ann"]);
    expect(table.snapshot.encounter.round).toBe(1);
    expect([nextTurns(table, 1), table.snapshot.encounter.round]).toEqual([["Bob"], 2]);
  });

  test("the GM can reorder the seats", () => {
    const table = threeSeats();
    table.snapshot.encounter.system.darkWoods.seatOrder = ["gm", "Bob", "Ann"];
    expect(nextTurns(table.begin(), 3)).toEqual(["Orc", "Bob", "Ann"]);
  });

  test("an encounter starts once, needs someone alive, and has no turns before it starts", () => {
    expect(whyRefused(() => duel().turn("start"))).toBe("StaleTurn");
    expect(whyRefused(() => new DarkWoodsTable([{ name: "Ann", states: ["dead"] }]).turn("start"))).toBe(
      "NobodyToFight",
    );
    expect(whyRefused(() => threeSeats().turn())).toBe("NotStarted");
  });

  test("a second click on the same turn is dropped, as is the ending of someone else's", () => {
    const table = duel();
    const { intent } = table.turn();
    expect(whyRefused(() => table.act(intent))).toBe("StaleTurn");
    expect(whyRefused(() => table.turn("next", "Ann"))).toBe("NotTheirTurn");
  });
});

describe("picking among one person's characters", () => {
  function atGmSeat() {
    const table = new DarkWoodsTable([
      { name: "Ann" },
      monster("Orc"),
      monster("Rat"),
      monster("Bat"),
    ]).begin();
    table.turn();
    return table;
  }

  test("each has one turn in the order chosen, and the last needs no picking", () => {
    const table = atGmSeat();
    expect(table.active).toBeUndefined();
    table.turn("pick", "Bat");
    table.turn("pick", "Rat");
    expect(whyRefused(() => table.turn("pick", "Bat"))).toBe("NotTheirTurn");
    expect(whyRefused(() => table.turn("pick", "Ann"))).toBe("NotTheirTurn");
    expect(nextTurns(table, 2)).toEqual(["Orc", "Ann"]);
  });

  test("acting picks a character, but not during another's turn", () => {
    const table = atGmSeat();
    table.use("Rat", "evade");
    expect(table.active).toBe("Rat");
    expect(whyRefused(() => table.use("Bat", "evade"))).toBe("NotTheirTurn");
  });

  test("next picks the first listed", () => {
    expect(nextTurns(atGmSeat(), 1)).toEqual(["Orc"]);
  });

  test("the tracker shows who is done and who can be picked", () => {
    const table = atGmSeat();
    table.turn("pick", "Rat");
    table.turn();
    const { rows } = table.ruleset.tracker(table.snapshot).find(({ isCurrent }) => isCurrent);
    expect(rows.map(({ canBePicked }) => canBePicked)).toEqual([true, false, true]);
    expect(rows.map(({ isDone }) => isDone)).toEqual([false, true, false]);
  });

  test("a creature that joins acts when its seat is next open", () => {
    const table = duel({}, { seat: "gm" });
    table.turn();
    table.join(monster("Rat"));
    table.join({ name: "Dog", seat: "Ann" });
    expect(nextTurns(table, 2)).toEqual(["Rat", undefined]);
    table.turn("pick", "Dog");
    expect(nextTurns(table, 1)).toEqual(["Ann"]);
  });
});

describe("the fallen [DWR-26]", () => {
  const REGENERATE = "regenerate 2 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)";

  test.each([
    ["a dying creature keeps its turn", false, {}, "Orc"],
    ["it can be skipped", true, {}, "Ann"],
    ["not while it can regenerate", true, { abilities: [REGENERATE] }, "Orc"],
    ["a dying player character is never skipped", true, { side: "PC" }, "Orc"],
  ])("%s, and falls prone", (_, skipFallen, orc, active) => {
    const table = duel({}, { HP: 0, ...orc }, { skipFallen });
    table.willRoll(10).turn();
    expect([table.active, table.states("Orc")]).toEqual([active, ["prone"]]);
  });

  test("the turn stops when nobody is left to take it", () => {
    const table = duel({}, { HP: 0 }, { skipFallen: true });
    table.setState("Ann", "dead");
    expect([table.turn().report.title.key, table.active]).toEqual(["DarkWoods.Turn.Nobody", undefined]);
  });
});

describe("defeat [DW-52, DWR-30]", () => {
  const announced = (outcome) => saidIn(outcome, "announcement");

  test("is announced once, when the last of a side is out, and ends nothing", () => {
    const table = duel({}, {}, { others: [monster("Rat"), monster("Bat")] });
    expect(announced(table.harm("Orc", 20))).toEqual([]);
    expect(announced(table.setState("Rat", "dead"))).toEqual([]);
    expect(announced(table.setState("Bat", "grabbed"))).toEqual(["opposition"]);
    expect([announced(table.turn()), table.active]).toEqual([[], "Orc"]);
    expect(announced(table.harm("Ann", 20))).toEqual(["both"]);
  });

  test("does not follow from a grab that lasts a turn", () => {
    const table = duel();
    expect(announced(table.willRoll(12, 1, 1).use("Ann", "grab", ["Orc"]))).toEqual([]);
    expect(table.states("Orc")).toEqual(["grabbed"]);
  });

  test("follows from an escape", () => {
    expect(announced(duel({ states: ["evading"] }).use("Ann", "escape"))).toEqual(["party"]);
  });

  test("bars release", () => {
    expect(whyRefused(() => duel({ states: ["grabbed"] }).use("Ann", "release", ["Ann"]))).toBe("NobodyFree");
  });
});
