import { describe, expect, test } from "vitest";
import { readKeywords } from "../../../src/games/dark-woods/rules/keywords/read";
import { rankLackedFor } from "../../../src/games/dark-woods/rules/forms";
import { duel } from "../../support/dark-woods";
import { drag, onMap, squareOf, wall } from "../../support/map";
import { intentsOffered, rollsOf, whyRefused } from "../../support/outcomes";

const BOW = "bow (ranged vs Agi)";
const FORCED = { isForced: true };

function field(places, { ann = {}, orc = {}, bo = {}, walls = [], ...setting } = {}) {
  const table = duel(ann, orc, { others: [{ name: "Bo", ...bo }], ...setting });
  return onMap(table, places, { scale: 2, diagonals: "equal", walls });
}

describe("light", () => {
  const TORCH = "torch (effect; no darkness within 10 meters for 1 hour)";
  const LANTERN = "lantern (effect; no darkness in a 20 meter cone for 1 hour)";
  const inTheDark = (column, light, details = {}) =>
    field(
      { Ann: [0, 0], Orc: [0, 3], Bo: [column, 0] },
      { ann: { abilities: [BOW] }, bo: { abilities: [light] }, environment: ["darkness"], ...details },
    );
  const penalty = (table) => rollsOf(table.willRoll(5).use("Ann", "bow", ["Orc"]))[0].total - 5;

  test("is a part that the book prices", () => {
    expect(readKeywords("effect; no darkness within 10 meters for 1 hour")).toMatchObject({
      parts: [{ kind: "light", value: 10 }],
      unpriced: [],
    });
  });

  test("lifts darkness as far as it reaches, and not through a wall", () => {
    const lit = [inTheDark(5, TORCH), inTheDark(6, TORCH), inTheDark(10, LANTERN), inTheDark(11, LANTERN)];
    expect(lit.map(penalty)).toEqual([0, -2, 0, -2]);
    expect(penalty(inTheDark(3, TORCH, { walls: [wall([2, -2], [2, 2])] }))).toBe(-2);
  });

  test("needs to be equipped, and is no help to the blinded", () => {
    const stowed = inTheDark(1, TORCH);
    stowed.ability("Bo", "torch").system.equipped = false;
    expect(penalty(stowed)).toBe(-2);
    expect(penalty(inTheDark(1, TORCH, { ann: { abilities: [BOW], states: ["darkness"] } }))).toBe(-2);
  });

  test("reaches its bearer with no map", () => {
    expect(penalty(duel({ abilities: [BOW, TORCH] }, {}, { environment: ["darkness"] }))).toBe(0);
  });
});

describe("a protective aura", () => {
  const AURA =
    "aura (action; 1 AP; for 1 minute, allies within 3 meters: defending against dark magic, cover against other attacks)";
  const guarded = (orc = {}) =>
    field(
      { Ann: [0, 0], Orc: [9, 0], Bo: [1, 0] },
      { ann: { AP: 1, abilities: [AURA] }, orc: { abilities: [BOW], ...orc } },
    );
  const dcOnBo = (table) => rollsOf(table.willRoll(2).use("Orc", "bow", ["Bo"], {}, FORCED))[0].against.total;

  test("covers an ally for as long as it stands within, and goes with Undo", () => {
    const table = guarded();
    const raised = table.use("Ann", "aura");
    expect(dcOnBo(table)).toBe(12);
    drag(table, "Bo", [2, 0]);
    expect(dcOnBo(table)).toBe(10);
    drag(table, "Bo", [1, 1]);
    table.undo(raised);
    expect(dcOnBo(table)).toBe(10);
  });

  test("is defending against dark magic, which counts once", () => {
    const table = guarded({ isDarkMagic: true });
    table.use("Ann", "aura");
    expect(dcOnBo(table)).toBe(15);
    table.setState("Bo", "defending");
    expect(dcOnBo(table)).toBe(15);
  });
});

describe("a jump on a map", () => {
  const BOOTS = "grasshopper boots (effect; move: jump 20 meters or 10 meters up)";
  const atEdge = (details) =>
    field({ Ann: [0, 0], Orc: [20, 20], Bo: [1, 0] }, { ann: { Agi: 12 }, ...details });
  const take = (table, id, choices) =>
    table.act({ kind: "maneuver", actor: "Actor.Ann", id, choices: { heading: "east", ...choices } });

  test.each([
    [4, 3, []],
    [6, 3, ["exposed"]],
    [10, 3, []],
  ])("over %i meters ends in column %i", (gap, column, states) => {
    const table = atEdge();
    const outcome = take(table, "jump", { gap });
    expect([squareOf(table, "Ann"), table.states("Ann")]).toEqual([[column, 0], states]);
    table.undo(outcome);
    expect(squareOf(table, "Ann")).toEqual([0, 0]);
  });

  test("is paid for as a move", () => {
    const table = atEdge();
    take(table, "jump", { gap: 2 });
    drag(table, "Ann", [6, 0]);
    expect(table.states("Ann")).toEqual([]);
    drag(table, "Ann", [7, 0]);
    expect(table.states("Ann")).toEqual(["rushed"]);
  });

  test("is stopped by a wall", () => {
    const table = atEdge({ walls: [wall([2, -2], [2, 2])] });
    expect(whyRefused(() => take(table, "jump", { gap: 4 }))).toBe("Blocked");
  });

  test("in grasshopper boots leaps 20 meters unrushed, in place of the move", () => {
    const booted = () => atEdge({ ann: { abilities: [BOOTS] } });
    const table = booted();
    take(table, "leap", { meters: 20 });
    expect([squareOf(table, "Ann"), table.states("Ann")]).toEqual([[10, 0], []]);
    expect(whyRefused(() => take(table, "leap", { meters: 2 }))).toBe("HasMoved");
    expect(whyRefused(() => take(booted(), "leap", { meters: 22 }))).toBe("JumpTooLong");
    expect(whyRefused(() => take(atEdge(), "leap", { meters: 2 }))).toBe("NoLeap");
  });
});

test("telekinesis moves a willing ally with no roll and no damage, and no enemy is willing", () => {
  const ann = { abilities: ["telekinesis (ranged vs Str; hit: ½ HP damage, moved Per)"] };
  const table = field({ Ann: [0, 0], Orc: [9, 0], Bo: [1, 0] }, { ann });
  const choices = { willing: true, heading: "south", meters: 6 };
  expect(whyRefused(() => table.use("Ann", "telekinesis", ["Orc"], { choices }))).toBe("NotWilling");
  const outcome = table.use("Ann", "telekinesis", ["Bo"], { choices });
  expect([rollsOf(outcome), table.hp("Bo"), squareOf(table, "Bo")]).toEqual([[], 20, [1, 3]]);
});

test("what is donned goes along with its wearer, and parts from it by moving away", () => {
  const ann = {
    abilities: ["don (action: merge with an unarmored humanoid you can reach, then split damage equally)"],
  };
  const table = field({ Ann: [0, 0], Orc: [20, 0], Bo: [1, 0] }, { ann });
  table.use("Ann", "don", ["Bo"]);
  drag(table, "Bo", [5, 0]);
  table.harm("Bo", 4);
  expect([squareOf(table, "Ann"), table.hp("Bo")]).toEqual([[5, 0], 18]);
  drag(table, "Ann", [2, 0]);
  table.harm("Bo", 4);
  expect(table.hp("Bo")).toBe(14);
});

test("oil burns once, when its bearer takes fire damage", () => {
  const oil =
    "oil flask (ranged vs Agi; hit: no damage but target flammable and takes 2d6 damage if ignited)";
  const table = duel({ abilities: [oil, BOW, "fireball (ranged vs Agi)"] }, { Tgh: 50 });
  const lost = (name, ...faces) => {
    const before = table.hp("Orc");
    table.willRoll(15, ...faces).use("Ann", name, ["Orc"], {}, FORCED);
    return before - table.hp("Orc");
  };
  expect([
    lost("oil flask"),
    lost("bow", 1, 1),
    lost("fireball", 1, 1, 4, 5),
    lost("fireball", 1, 1),
  ]).toEqual([0, 2, 11, 2]);
});

test("a poisoned weapon stuns with its next hit, and only that one", () => {
  const kit =
    "kit (action; food or drink causes a +2 vs Str casualty check, next hit with a weapon: stunned permanently)";
  const table = duel({ abilities: [kit, BOW] }, { Tgh: 50 });
  expect(intentsOffered(table.use("Ann", "kit", [], { choices: { poison: "weapon" } }))).toEqual([]);
  const statesAfter = (name, ...faces) => {
    table.willRoll(...faces).use("Ann", name, ["Orc"], {}, FORCED);
    return table.states("Orc");
  };
  expect([statesAfter("bow", 2), statesAfter("strike", 15, 1, 1), statesAfter("bow", 15, 1, 1)]).toEqual([
    [],
    [],
    ["stunned"],
  ]);
  table.setState("Orc", "stunned", false);
  expect(statesAfter("bow", 15, 1, 1)).toEqual([]);
});

test("a form that outgrows its ability's rank says which rank it needs", () => {
  const lacked = (rank) => {
    const abilities = [
      `shift ${rank} (action; you: change form; rank must be half the AP of a fighting companion)`,
    ];
    const table = duel({ abilities, forms: [{ name: "bear", Str: 15, Tgh: 30 }] });
    return rankLackedFor(table.get("Ann"), table.ability("Ann", "bear"));
  };
  const needed = lacked(1);
  expect([needed > 1, lacked(needed - 1), lacked(needed)]).toEqual([true, needed, undefined]);
});
