import { describe, expect, test } from "vitest";
import { GEAR } from "../../../src/games/dark-fantasy/rules/shapes";
import { tnsOf, totalsOf } from "../../support/adventura-cards";
import { camp, duel, pair } from "../../support/dark-fantasy";
import { adding, feature, homemade } from "../../support/dark-fantasy-packed";
import { intentsOffered, whyRefused } from "../../support/outcomes";

const direct = (table, amount, ...faces) => table.willRoll(...faces).harm("Bo", amount, "damage", "direct");

describe("burning", () => {
  test("strikes at each round's end, against the damage of all its rounds, and opens no wounds", () => {
    const table = duel().put("Bo", "burning");
    expect(tnsOf(table.willRoll(4, 4, 4, 12, 6, 2).turn("round"))).toEqual([12]);
    expect(tnsOf(table.willRoll(1, 2, 2, 18, 6, 2).turn("round"))).toEqual([17]);
    expect(table.get("Bo").system).toMatchObject({ hp: { value: 36 }, wounds: 0 });
  });

  test("starts afresh once it has been put out", () => {
    const table = duel().put("Bo", "burning");
    table.willRoll(4, 4, 4, 12, 6, 2).turn("round");
    table.put("Bo", "burning", false).put("Bo", "burning");
    expect(tnsOf(table.willRoll(1, 2, 2, 18, 6, 2).turn("round"))).toEqual([5]);
  });
});

describe("rest", () => {
  test.each([[[144]], [[24, 24, 24, 24, 24, 24]], [[71, 1, 50, 22]]])(
    "of %j hours heals 2 life points at Stamina 10 [DF-66]",
    (rests) => {
      const table = camp({ lp: { value: 1 } });
      for (const hours of rests) table.take("Ann", "rest", [], { hours });
      expect(table.lp("Ann")).toBe(3);
    },
  );

  test("counts towards the next point only while there is one to heal", () => {
    const table = camp();
    const hitPointsAfter = (hours) => {
      table.take("Ann", "rest", [], { hours });
      return table.hp("Ann");
    };
    expect(hitPointsAfter(20)).toBe(50);
    table.harm("Ann", 3);
    expect([8, 8, 8].map(hitPointsAfter)).toEqual([47, 47, 48]);
  });

  test.each([
    [{}, 72, [3, 3]],
    [{}, 23, [0, 2]],
    [{ items: [adding({ doubleHealing: 1 })] }, 72, [6, 4]],
  ])("heals hit points and life points at their own rates (%#)", (bo, hours, points) => {
    const table = camp({}, bo);
    direct(table, 55, 1, 1);
    table.take("Bo", "rest", [], { hours });
    expect([table.hp("Bo"), table.lp("Bo")]).toEqual(points);
  });

  test("waits for wounds to be treated", () => {
    const table = camp();
    table.harm("Bo", 21);
    expect(table.states("Bo")).toEqual(["bleeding"]);
    expect(whyRefused(() => table.take("Bo", "rest", [], { hours: 24 }))).toBe("Untreated");
    table.take("Ann", "treat", ["Bo"]);
    table.take("Bo", "rest", [], { hours: 24 });
    expect([table.states("Bo"), table.hp("Bo")]).toEqual([[], 30]);
  });
});

describe("regeneration", () => {
  const troll = { items: [feature("Regeneration")] };

  test("heals a point in ten rounds", () => {
    const table = duel({}, troll);
    table.harm("Bo", 20);
    const afterRound = () => table.willRoll(6, 2).turn("round") && table.hp("Bo");
    expect(Array.from({ length: 10 }, afterRound)).toEqual([...Array(9).fill(30), 31]);
  });

  test("heals sixty in an hour's rest, with no treatment", () => {
    const table = camp({}, { ...troll, hitPoints: 100 });
    table.harm("Bo", 70);
    table.take("Bo", "rest", [], { hours: 1 });
    expect(table.get("Bo").system).toMatchObject({ hp: { value: 90 }, wounds: 0 });
  });
});

describe("at death's door", () => {
  test("treatment stops the loss below 0, until there is fresh harm", () => {
    const table = duel();
    direct(table, 59, 1, 1, 1);
    table.take("Ann", "treat", ["Bo"]);
    table.willRoll(6, 2).turn("round");
    expect(table.lp("Bo")).toBe(-2);
    table.willRoll(1).harm("Bo", 1);
    table.willRoll(1, 6, 2).turn("round");
    expect(table.lp("Bo")).toBe(-6);
  });

  test("an earlier treatment does not cover a later collapse", () => {
    const table = duel();
    table.take("Ann", "treat", ["Bo"]);
    direct(table, 59, 1, 1, 1);
    table.willRoll(1, 6, 2).turn("round");
    expect(table.lp("Bo")).toBe(-4);
  });

  test("death is offered to the GM once system shock cannot be passed", () => {
    const table = duel();
    expect(intentsOffered(direct(table, 71, 20, 20, 100))).toEqual([]);
    const outcome = direct(table, 1);
    expect(outcome.report.offers).toMatchObject([{ isForGm: true }]);
    table.act(intentsOffered(outcome)[0]);
    expect([table.states("Bo"), table.get("Bo").combatant.defeated]).toEqual([["dead"], true]);
  });

  test("healing lifts a coma only with life points above 0", () => {
    const table = camp();
    direct(table, 58, 20, 20, 100);
    table.harm("Bo", 51, "healing");
    expect([table.lp("Bo"), table.states("Bo")]).toEqual([0, ["coma"]]);
    table.harm("Bo", 1, "healing");
    expect(table.states("Bo")).toEqual([]);
  });
});

test("a heroic load tires its bearer each round", () => {
  const table = duel({}, { items: [homemade(GEAR, "Anvil", { encumbrance: "heroic" })] });
  table.willRoll(6, 2).turn("round");
  expect(table.get("Bo").system.fatigue).toBe(1);
});

describe("a creature", () => {
  const KNIGHT = { sample: "Oathbroken Knight", wits: 12, agility: 20, strength: 20 };

  test("rolls its typed figures, and reads no table", () => {
    const table = pair(KNIGHT).defending("none").begin(5, 2);
    expect(table.get("Ann").combatant.initiative).toBe(7);
    expect(totalsOf(table.willRoll(10, 3).use("Ann", "Knight's Sword", ["Bo"]))).toEqual([18, 7]);
    const { crushing } = table.get("Ann").system.typed.saves;
    expect(totalsOf(table.willRoll(10).check("Ann", "crushingSave"))).toEqual([10 + crushing]);
  });

  test.each([
    ["dodge", 2, 1],
    ["parry", 7, 0],
    ["block", 8, 0],
  ])("has its typed armour class, and a %s of +%i that costs %i", (defence, bonus, actions) => {
    const table = duel({}, KNIGHT).defending(defence);
    const outcome = table.willRoll(11, 12).use("Ann", "Longsword", ["Bo"]);
    expect([tnsOf(outcome), totalsOf(outcome)]).toEqual([[12], [13, 12 + bonus]]);
    expect(table.turnState("Bo").actionsSpent).toBe(actions);
  });

  test("resists, reduces and faces a coma by its typed figures", () => {
    const typed = { resistances: { fire: 50 }, damageReduction: 3, systemShock: 40 };
    const table = camp({}, { sample: "Grey Wolf", typed, hitPoints: 8, lp: { value: 2, max: 2 } });
    expect(tnsOf(table.willRoll(1, 1, 1).harm("Bo", 28, "damage", "fire")).at(-1)).toBe(35);
    expect([table.hp("Bo"), table.lp("Bo")]).toEqual([0, -1]);
  });
});
