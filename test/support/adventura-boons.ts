// What each Boon does in play, beyond its figures.

import { expect } from "vitest";
import { acasOffered, FORCED, said, totalsOf, valuesOf } from "./adventura-cards";
import { afflict, attacked, bearing, nextTurn } from "./adventura-effects";
import { spendsOffered, whyRefused } from "./outcomes";

const strike = (table, faces, choices = {}) =>
  table.willRoll(...faces).use("Ann", "Sword", ["Orc"], { choices });

function moraleOverTurns(key, morale) {
  const table = bearing(key, { morale });
  return [1, 2].map(() => nextTurn(table) && table.get("Ann").system.morale);
}

function regainsEachTurn(key) {
  const table = bearing(key, { health: 50 });
  nextTurn(table);
  expect(table.hp("Ann")).toBe(57);
}

function resists(key, amount) {
  const table = bearing(key, { CON: 1 });
  table.harm("Ann", 10);
  expect(table.hp("Ann")).toBe(91 + amount);
}

const sprintOf = (key) => valuesOf(bearing(key).take("Ann", "sprint"), "Moves").squares;

export const BOONS_IN_PLAY = {
  clarity(key) {
    const table = bearing(key);
    const hit = attacked(table, [10, 2]);
    expect(table.hp("Ann")).toBe(90);
    table.willRoll(9).spend(hit, "reroll");
    expect(table.hp("Ann")).toBe(100);
    expect(spendsOffered(attacked(table, [10, 2]))).not.toContain("reroll");
    nextTurn(table);
    expect(spendsOffered(attacked(table, [10, 2]))).toContain("reroll");
  },
  empowered: (key) => expect(totalsOf(attacked(bearing(key), [12, 3, 10]))).toEqual([12, 12]),
  unstoppable: (key) => expect(totalsOf(attacked(bearing(key), [19]))).toEqual([19, 23]),
  alert: (key) => expect(totalsOf(attacked(bearing(key), [12, 10]))).toEqual([12, 12]),
  vigilant(key) {
    const table = bearing(key);
    table.turn();
    strike(table, [1]);
    strike(table, [1]);
    expect(whyRefused(() => strike(table, [1]))).toBe("NoAca");
    nextTurn(table);
    strike(table, [1]);
    expect(whyRefused(() => table.take("Ann", "move"))).toBe("NoAction");
  },
  confident: (key) => expect(moraleOverTurns(key, 9)).toEqual([10, 10]),
  brave(key) {
    expect(moraleOverTurns(key, 11)).toEqual([13, 13]);
    expect(said(afflict(bearing(key), "nervous"))).toContain("MoraleHolds");
  },
  emboldened: (key) => expect(totalsOf(strike(bearing(key), [10, 10]))).toEqual([11, 10, 10]),
  galvanized: regainsEachTurn,
  invigorated: (key) => expect(sprintOf(key)).toBe(21),
  energized: (key) => expect(sprintOf(key)).toBe(36),
  swift: (key) => expect(sprintOf(key)).toBe(36),
  accelerated(key) {
    const table = bearing(key);
    strike(table, [1]);
    table.take("Ann", "move");
    table.take("Ann", "move");
    expect(whyRefused(() => table.take("Ann", "move"))).toBe("NoAction");
  },
  sturdy: (key) => resists(key, 2),
  resilient: (key) => resists(key, 4),
  charged(key) {
    expect(totalsOf(strike(bearing(key, { power: 3 }), [10, 1])).at(-1)).toBe(13);
    const table = bearing(key, { power: 3, health: 50 });
    table.use("Ann", "Cure", ["Ann"]);
    expect(table.hp("Ann")).toBe(66);
  },
  defensive: (key) => expect(totalsOf(attacked(bearing(key), [20, 4, 10]))).toEqual([4, 10]),
  evasive(key) {
    const table = bearing(key);
    expect(acasOffered(table.take("Ann", "move", [], { threatened: true }))).toEqual([]);
    expect(acasOffered(table.take("Ann", "drinkPotion", [], { threatened: true }))).toEqual(["Orc", "Witch"]);
  },
  determined(key) {
    const table = bearing(key);
    expect(totalsOf(table.willRoll(4, 15).check("Ann", "focus"))).toEqual([15]);
    expect(said(strike(table, [10, 1], { merciful: true }))).toContain("NeedsNoFocus");
    afflict(table, "terrified");
    expect(table.get("Ann").system.morale).toBe(7);
  },
  invisible(key) {
    const table = bearing(key, { skills: { stealth: [9, 3] } });
    expect(totalsOf(attacked(table, [20, 4, 10]))).toEqual([4, 10]);
    expect(totalsOf(strike(table, [10, 20], { unaware: true }))[0]).toBe(13);
    expect(table.effects("Ann")).toEqual({});
  },
  phaseOut(key) {
    const table = bearing(key);
    expect(whyRefused(() => strike(table, [10]))).toBe("TotalCover");
    expect(whyRefused(() => table.use("Ann", "Cure", ["Bo"]))).toBe("OutOfReach");
    table.turn();
    expect(whyRefused(() => table.use("Orc", "Sword", ["Ann"]))).toBe("TotalCover");
  },
  precise: (key) => expect(totalsOf(strike(bearing(key), [4, 15, 10]))).toEqual([15, 10, 10]),
  protected(key) {
    const table = bearing(key);
    expect(totalsOf(attacked(table, [20]))).toEqual([20]);
    table.use("Ann", "Cure", ["Bo"], {}, FORCED);
    table.harm("Ann", 5);
    expect([table.hp("Ann"), table.effects("Ann")]).toEqual([95, { protected: null }]);
    nextTurn(table);
    strike(table, [1]);
    expect(table.effects("Ann")).toEqual({});
  },
  rejuvenated: regainsEachTurn,
};
