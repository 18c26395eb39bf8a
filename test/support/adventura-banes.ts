// What each Bane does in play, beyond its figures.

import { expect } from "vitest";
import { acasOffered, said, tnsOf, totalsOf, valuesOf } from "./adventura-cards";
import { afflict, attacked, bearing, nextTurn } from "./adventura-effects";
import { intentsOffered, whyRefused } from "./outcomes";

const MITIGATING = { health: 50, resistance: 5, absorption: 3, reflection: 2 };

const strike = (table, faces, target = "Orc") => table.willRoll(...faces).use("Ann", "Sword", [target]);

function hasOneAction(key) {
  const table = bearing(key);
  expect(whyRefused(() => table.take("Ann", "completeDefense"))).toBe("NoAction");
  table.take("Ann", "move");
  expect(whyRefused(() => strike(table, [1]))).toBe("NoAction");
}

function makesNoAca(key) {
  const table = bearing(key);
  table.turn();
  expect(acasOffered(table.take("Orc", "move", [], { threatened: true }))).toEqual(["Bo"]);
  expect(whyRefused(() => strike(table, [1]))).toBe("NoAca");
}

function hasPersonalPowersOnly(key) {
  const table = bearing(key);
  expect(whyRefused(() => table.use("Ann", "Bolt", ["Orc"]))).toBe("PersonalOnly");
  table.willRoll(20).use("Ann", "Ward");
  expect(table.effects("Ann").evasive).toBe(9);
}

function cannotSprint(key) {
  expect(whyRefused(() => bearing(key).take("Ann", "sprint"))).toBe("Because");
}

/** Ann is keeping up her Ward as the Bane lands. */
function warded(key) {
  const table = bearing();
  table.use("Ann", "Ward");
  afflict(table, key);
  return table;
}

function changesSides(key) {
  const table = bearing(key);
  expect(said(nextTurn(table))).toContain("turncoat");
  expect(acasOffered(table.take("Ann", "move", [], { threatened: true }))).toEqual(["Bo"]);
  table.harm("Ann", 1);
  expect(said(nextTurn(table, 11))).toContain("turncoat");
  table.harm("Ann", 1);
  expect(said(nextTurn(table, 12))).toEqual(expect.arrayContaining(["Recovering", "recovering"]));
  nextTurn(table);
  expect(table.effects("Ann")).toEqual({});
}

function provoked(key, faces) {
  expect(totalsOf(strike(bearing(key), [...faces, 20]))[0]).toBe(Math.min(...faces));
  expect(totalsOf(strike(bearing(key), [15, 20], "Witch"))[0]).toBe(15);
  expect(intentsOffered(nextTurn(bearing(key)))).toMatchObject([{ stat: "focus", dc: 12 }]);
}

function isHeldFast(key) {
  makesNoAca(key);
  const table = bearing(key);
  expect(whyRefused(() => table.take("Ann", "move"))).toBe("Because");
  expect(said(strike(table, [11], "Witch"))).toContain("Wasted");
  expect(table.turnState("Ann").spent).toEqual(["primary"]);
}

function isForced(key, way, squares) {
  const table = bearing(undefined, { knockbackResistance: 1 });
  const outcome = afflict(table, key, { squares: 3, threatened: true });
  expect(valuesOf(outcome, way).squares).toBe(squares);
  expect(acasOffered(outcome)).toEqual(["Orc"]);
  expect(table.effects("Ann")).toEqual({});
}

function healthAfter(table, act) {
  act(table);
  return table.hp("Ann");
}

export const BANES_IN_PLAY = {
  disoriented: hasPersonalPowersOnly,
  stunned(key) {
    hasOneAction(key);
    hasPersonalPowersOnly(key);
    makesNoAca(key);
  },
  paralyzed(key) {
    const table = warded(key);
    expect(table.effects("Ann")).toEqual({ paralyzed: null });
    expect(whyRefused(() => table.take("Ann", "move"))).toBe("Because");
    expect(totalsOf(attacked(table, [2]))).toEqual([2, 1, 10]);
  },
  dazzled: (key) => expect(totalsOf(attacked(bearing(key), [9, 10]))).toEqual([9, 8, 10]),
  blinded(key) {
    const table = bearing(key);
    const shoot = (distance) => table.willRoll(10, 20).use("Ann", "Bow", ["Orc"], { choices: { distance } });
    expect(whyRefused(() => shoot(7))).toBe("TotalCover");
    expect(totalsOf(shoot(6))[0]).toBe(5);
    expect(tnsOf(table.willRoll(11).take("Ann", "move"))).toEqual([12]);
    expect(table.effects("Ann")).toHaveProperty("prone");
  },
  nervous: (key) => expect(bearing(key).get("Ann").system.morale).toBe(6),
  terrified(key) {
    expect(said(nextTurn(bearing(key)))).not.toContain("Flees");
    const table = bearing(key, { morale: 6 });
    expect(table.get("Ann").system.morale).toBe(4);
    expect(said(nextTurn(table, 16))).not.toContain("Flees");
    expect(said(nextTurn(table, 15))).toContain("Flees");
    expect(said(nextTurn(table))).toContain("Flees");
  },
  unbalanced: (key) => expect(totalsOf(strike(bearing(key), [11, 10]))).toEqual([10, 10]),
  reeling(key) {
    const table = warded(key);
    expect(said(nextTurn(table, 12))).not.toContain("Drops");
    expect(said(nextTurn(table, 11))).toContain("Drops");
    expect(table.effects("Ann")).toEqual({ reeling: null });
  },
  fatigued: cannotSprint,
  exhausted: cannotSprint,
  slowed: (key) => expect(valuesOf(bearing(key).take("Ann", "sprint"), "Moves").squares).toBe(9),
  immobilized(key) {
    const table = bearing(key);
    expect(whyRefused(() => table.take("Ann", "move"))).toBe("Because");
    strike(table, [1]);
    expect(whyRefused(() => table.take("Ann", "drinkPotion"))).toBe("NoAction");
  },
  staggered: hasOneAction,
  frail: (key) => expect(healthAfter(bearing(key, MITIGATING), (table) => table.harm("Ann", 20))).toBe(35),
  vulnerable: (key) =>
    expect(healthAfter(bearing(key, MITIGATING), (table) => table.harm("Ann", 20))).toBe(30),
  bleeding(key) {
    const table = bearing(key, MITIGATING);
    expect(() => nextTurn(table, 5)).toThrow("A d4 cannot");
    nextTurn(table, 4);
    afflict(table, key);
    nextTurn(table, 6);
    expect(table.hp("Ann")).toBe(40);
  },
  controlled: changesSides,
  dominated: changesSides,
  downtrodden(key) {
    const table = warded(key);
    nextTurn(table, 20, 11);
    expect(table.effects("Ann")).toEqual({ downtrodden: null });
    expect(said(table.willRoll(11, 20).use("Ann", "Bolt", ["Orc"]))).toContain("Wasted");
    afflict(table, "confident");
    nextTurn(table);
    expect(table.get("Ann").system.morale).toBe(7);
  },
  drained(key) {
    expect(totalsOf(strike(bearing(key), [10, 1])).at(-1)).toBe(6);
    expect(healthAfter(bearing(key, { health: 50 }), (table) => table.use("Ann", "Cure", ["Ann"]))).toBe(52);
  },
  drowning(key) {
    const table = bearing(key, { CON: 1 });
    expect([nextTurn(table), nextTurn(table)].flatMap(tnsOf)).toEqual([]);
    expect([nextTurn(table, 13), nextTurn(table, 15)].flatMap(tnsOf)).toEqual([12, 15]);
    expect(table.effects("Ann")).toHaveProperty("unconscious");
    nextTurn(table, 1);
    expect(table.states("Ann")).toEqual(["dead"]);
  },
  enraged: (key) => provoked(key, [18, 7]),
  infuriated: (key) => provoked(key, [18, 12, 7]),
  knockback: (key) => isForced(key, "away", 2),
  pull: (key) => isForced(key, "near", 3),
  grabbed: isHeldFast,
  held: isHeldFast,
  pinned: isHeldFast,
  inaccurate: (key) => expect(totalsOf(strike(bearing(key), [20, 4, 10]))).toEqual([4, 10]),
  marked: (key) => expect(totalsOf(attacked(bearing(key), [4, 15, 10]))).toEqual([15, 10, 10]),
  murderous: (key) => expect(said(nextTurn(bearing(key)))).toContain("attacksNearest"),
  poisoned: (key) => expect(healthAfter(bearing(key, MITIGATING), nextTurn)).toBe(46),
  ultraPoisoned: (key) => expect(healthAfter(bearing(key, MITIGATING), nextTurn)).toBe(43),
  prone(key) {
    makesNoAca(key);
    expect(totalsOf(attacked(bearing(key), [10, 20]))[0]).toBe(12);
    expect(totalsOf(attacked(bearing(key), [10, 20], "Bow"))[0]).toBe(9);
  },
  sealed(key) {
    hasPersonalPowersOnly(key);
    const table = bearing(key);
    table.willRoll(11).use("Ann", "Ward");
    expect([table.effects("Ann"), table.item("Ann", "Ward").system.usesSpent]).toEqual([{ sealed: null }, 1]);
  },
  unconscious(key) {
    expect(whyRefused(() => strike(bearing(key), [10]))).toBe("Because");
    expect(totalsOf(attacked(bearing(key), [10, 10]))).toEqual([10, 10]);
  },
};
