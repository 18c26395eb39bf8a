import { describe, expect, test } from "vitest";
import { FORCED, totalsOf } from "../../support/adventura-cards";
import { duel, fighter, pair, swordplay } from "../../support/dark-fantasy";
import { adding, background, skill, trait } from "../../support/dark-fantasy-packed";
import { saidIn, spendsOffered, whyRefused } from "../../support/outcomes";

const MISS = 3;
const quick = (initiative) => ({ items: [...swordplay(), adding({ initiative })] });
const swing = (table, name, target) => table.willRoll(MISS).use(name, "Longsword", [target]);

/** Each row of the tracker as a name and a count, by group. */
const rowsOf = (table) =>
  table.readTracker().map(({ rows }) => rows.map(({ who, count }) => `${who.slice(6)} ${count ?? "-"}`));

describe("the order of a round", () => {
  test("extra actions fall ten counts apart, among everyone else's", () => {
    const table = pair(quick(20), quick(5)).begin(3, 10);
    expect(rowsOf(table)[0]).toEqual(["Ann 23", "Bo 15", "Ann 13", "Bo 5", "Ann 3"]);
    const order = [table.active];
    for (let turns = 0; turns < 4; turns++) order.push(table.turn() && table.active);
    expect(order).toEqual(["Ann", "Bo", "Ann", "Bo", "Ann"]);

    table.willRoll(1, 1).turn();
    expect(table.snapshot.encounter.round).toBe(2);
    expect(rowsOf(table)[0]).toEqual(["Ann 21", "Ann 11", "Bo 6", "Ann 1"]);
  });

  test.each([
    [{ wits: 11 }, "Bo"],
    [{ agility: 11 }, "Bo"],
    [{ agility: 14, wits: 9 }, "Ann"],
    [{}, "Ann"],
  ])("a tie with someone who has %o goes to %s", (bo, first) => {
    expect(pair({}, bo).begin(5, 5).active).toBe(first);
  });

  test("two actions in a row need no change of turn, but one behind another's does", () => {
    const table = pair(quick(20)).begin(3, 5);
    swing(table, "Ann", "Bo");
    swing(table, "Ann", "Bo");
    expect(whyRefused(() => table.use("Ann", "Longsword", ["Bo"]))).toBe("NotTheirTurn");
    table.turn();
    expect([table.active, table.turnState("Ann").actionsSpent]).toEqual(["Bo", 2]);
  });

  test("a dodge takes the next action, whose turn is passed over", () => {
    const table = duel().defending("dodge");
    table.willRoll(10, 15).use("Ann", "Longsword", ["Bo"]);
    table.willRoll(2, 6).turn();
    expect([table.snapshot.encounter.round, table.hp("Bo")]).toEqual([2, 50]);
  });

  test("the GM may overrule the order", () => {
    const table = duel();
    expect(whyRefused(() => table.turn("pick", "Bo"))).toBe("NotTheirTurn");
    table.turn("pick", "Bo", FORCED);
    expect(table.active).toBe("Bo");
    table.turn();
    expect(table.active).toBe("Ann");
  });

  test("the fallen roll nothing, and someone with no Wits comes last", () => {
    const table = pair({ wits: 0 }, {}, { name: "Cy" }).put("Cy", "unconscious").begin(1);
    expect(rowsOf(table)).toEqual([["Bo 1"], ["Ann -"], ["Cy -"]]);
  });
});

describe("waiting and interrupts", () => {
  test("someone who waits acts in the middle of another's turn", () => {
    const table = duel();
    table.take("Ann", "wait");
    expect(table.active).toBe("Bo");
    swing(table, "Ann", "Bo");
    expect(table.turnState("Ann")).toMatchObject({ actionsSpent: 1, isWaiting: false });
    expect(table.active).toBe("Bo");
  });

  test("someone who waits to the end has a turn before the round closes", () => {
    const table = duel();
    table.take("Ann", "wait");
    table.turn();
    expect([table.active, table.snapshot.encounter.round]).toEqual(["Ann", 1]);
    table.willRoll(1, 2).turn();
    expect(table.snapshot.encounter.round).toBe(2);
  });

  test("nobody waits out of turn", () => {
    expect(whyRefused(() => duel().take("Bo", "wait"))).toBe("NotTheirTurn");
  });

  test("Wits 17 interrupts once a fight, with an action of its own", () => {
    const table = pair({}, { wits: 17 }).begin(9, 1);
    table.take("Bo", "interrupt");
    swing(table, "Bo", "Ann");
    expect([table.active, table.turnState("Bo").actionsSpent]).toEqual(["Ann", 1]);
    table.willRoll(9, 1).turn();
    expect(whyRefused(() => table.take("Bo", "interrupt"))).toBe("NoInterrupts");
  });
});

describe("standing up", () => {
  test.each([
    [[], 1],
    [[skill("Instant Stand")], 0],
  ])("costs an action, unless by Instant Stand (%#)", (items, spent) => {
    const table = duel({ items }).put("Ann", "prone");
    table.take("Ann", "standUp");
    expect([table.states("Ann"), table.turnState("Ann").actionsSpent]).toEqual([[], spent]);
  });
});

describe("a first combat", () => {
  const green = (...others) => ({ items: [...swordplay(), background("Never Seen Combat"), ...others] });

  test("costs initiative, attack and damage, and is over with the fight", () => {
    const table = pair(green()).defending("none").begin(10, 1);
    expect(table.get("Ann").combatant.initiative).toBe(4);
    expect(totalsOf(table.willRoll(12, 5).use("Ann", "Longsword", ["Bo"]))).toEqual([10, 5]);
    expect(saidIn(table.turn("end"), "change")).toContain("SeenCombat");
    expect(table.states("Ann")).toEqual([]);
    expect(table.item("Ann", "Never Seen Combat")).toBeUndefined();
  });

  test("is halved for a witness, with the same dice", () => {
    const table = pair(green());
    table.spend(table.willRoll(10, 1).turn("start"), "witnessed");
    expect([table.states("Ann"), table.get("Ann").combatant.initiative]).toEqual([["witness"], 7]);
  });

  test.each([background("Blooded"), trait("Remorseless")])("spares someone who is $name", (entry) => {
    const table = pair(green(entry));
    expect(spendsOffered(table.willRoll(5, 1).turn("start"))).toEqual([]);
    expect(table.states("Ann")).toEqual([]);
  });

  test.each([
    ["a roll of their own", (table) => table.willRoll(8).check("Cy", "initiative")],
    ["the next round", (table) => table.willRoll(5, 5, 8).turn("round")],
  ])("falls on a latecomer, who joins with %s", (_, join) => {
    const table = duel();
    table.snapshot.creatures.push(fighter({ name: "Cy", ...green() }, 2));
    join(table);
    expect([table.states("Cy"), table.get("Cy").combatant.initiative]).toEqual([["firstCombat"], 2]);
  });
});

describe("a berserker", () => {
  const berserker = { level: 3, fatigue: 2, items: [...swordplay(), background("Berserker")] };
  const passRounds = (table, count) => {
    for (let round = 0; round < count; round++) table.willRoll(8, 1).turn("round");
  };

  function raging() {
    const table = duel(berserker);
    table.take("Ann", "berserk");
    passRounds(table, 1);
    expect(table.states("Ann")).toEqual(["goingBerserk"]);
    passRounds(table, 1);
    return table;
  }

  test("after two rounds adds its level, and feels neither shock nor fatigue", () => {
    const table = raging();
    table.harm("Ann", 6);
    expect(totalsOf(table.willRoll(10, 4).use("Ann", "Longsword", ["Bo"]))).toEqual([15, 9]);
    expect(totalsOf(table.willRoll(10).check("Ann", "magicSave"))).toEqual([13]);
    const ratingIn = (stat) => table.willRoll(1, 1).check("Ann", stat).report.lines[0].against.total;
    expect([ratingIn("strength"), ratingIn("agility")]).toEqual([13, 10]);
  });

  test("rolls no system shock", () => {
    const table = raging();
    table.willRoll(1, 1).harm("Ann", 58, "damage", "direct");
    expect([table.lp("Ann"), table.states("Ann")]).toEqual([-1, ["berserk"]]);
  });

  test("takes four rounds to calm down, and is then 1d6 more tired", () => {
    const table = raging();
    table.take("Ann", "berserk");
    passRounds(table, 3);
    expect(table.states("Ann")).toEqual(["berserk", "calming"]);
    table.willRoll(5, 8, 1).turn("round");
    expect([table.states("Ann"), table.get("Ann").system.fatigue]).toEqual([[], 7]);
  });

  test("calms down as the fight ends", () => {
    const table = raging();
    table.willRoll(3).turn("end");
    expect([table.states("Ann"), table.get("Ann").system.fatigue]).toEqual([[], 5]);
  });

  test("is the only one who can rage", () => {
    expect(whyRefused(() => duel().take("Ann", "berserk"))).toBe("NoBerserker");
  });
});

test("an action that was spent before a grab keeps its place", () => {
  const table = pair(quick(20), quick(0)).defending("none").begin(3, 2);
  swing(table, "Ann", "Bo");
  table.take("Ann", "grab", ["Bo"]);
  expect(rowsOf(table).slice(0, 2)).toEqual([["Ann 23", "Bo 2"], ["Ann -"]]);
});
