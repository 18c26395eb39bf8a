import { describe, expect, test } from "vitest";
import { duel, weapon } from "../../support/adventura";
import { acasOffered, said, tnsOf, totalsOf, valuesOf } from "../../support/adventura-cards";
import { whyRefused } from "../../support/outcomes";

const WRESTLER = { level: 3, skills: { wrestle: [0, 2] } };
const BO = { others: [{ name: "Bo" }] };

function holding(stage, ann = WRESTLER, orc = {}) {
  const table = duel(ann, orc, BO);
  table.give("Orc", stage, { from: "Ann" });
  return table;
}

function caught(stage, ann = {}) {
  const table = duel(ann, {}, BO);
  table.give("Ann", stage, { from: "Orc" });
  return table;
}

describe("Wrestle", () => {
  test("a hit and a won check grab, with a third of the size gap", () => {
    const table = duel({ sizeRating: 14 }, { toughness: 9, protection: 6 });
    const outcome = table.willRoll(14, 10, 9, 10).take("Ann", "wrestle", ["Orc"]);
    expect(totalsOf(outcome)).toEqual([14, 13, 11, 10]);
    expect(table.effects("Orc")).toEqual({ grabbed: null });
  });

  test("Acrobatics resists at SSS 1, and a tie grabs nobody", () => {
    const table = duel({}, { skills: { acrobatics: 9 } });
    expect(totalsOf(table.willRoll(20, 10, 6).take("Ann", "wrestle", ["Orc"]))).toEqual([20, 15, 15]);
    expect(table.effects("Orc")).toEqual({});
  });

  test.each([
    [7, 15],
    [6, 10],
  ])("at Rank %i, opening with POWER totals %i", (rank, total) => {
    const table = duel({ power: 5, skills: { wrestle: [0, rank] } });
    expect(totalsOf(table.willRoll(10, 20).take("Ann", "wrestle", ["Orc"], { withPower: true }))[0]).toBe(
      total,
    );
  });
});

describe("Grapple", () => {
  test("climbs to Pinned, dealing CL, and wears the captive down Round by Round", () => {
    const table = holding("grabbed");
    const grapple = (...faces) => {
      const outcome = table.willRoll(15, 5, ...faces).take("Ann", "grapple");
      table.turn("round");
      return outcome;
    };
    grapple();
    expect([table.effects("Orc"), table.hp("Orc")]).toEqual([{ held: null }, 100]);
    grapple();
    expect([table.effects("Orc"), table.hp("Orc")]).toEqual([{ pinned: null }, 97]);
    expect([grapple(9), grapple(10)].flatMap(tnsOf)).toEqual([9, 11]);
    expect([table.effects("Orc"), table.hp("Orc")]).toEqual([{ pinned: null, fatigued: 2 }, 91]);
  });

  test("a natural weapon crushes in place of CL", () => {
    const table = holding("held", { items: [weapon("Claws", { material: "", damage: "1d8" })] });
    table.willRoll(15, 5, 7).take("Ann", "grapple");
    expect(table.hp("Orc")).toBe(93);
  });

  test.each([
    ["pinned", { held: null }],
    ["grabbed", {}],
  ])("losing from %s slips a stage", (stage, left) => {
    const table = holding(stage);
    table.willRoll(5, 5).take("Ann", "grapple");
    expect(table.effects("Orc")).toEqual(left);
  });

  test("a turn spent on something else costs SSS 1", () => {
    const table = duel(WRESTLER);
    // The Orc acts before it is Grabbed, or its idle turn would offset Ann's.
    table.turn("tick", "Orc");
    table.give("Orc", "grabbed", { from: "Ann" });
    table.turn("round");
    expect(totalsOf(table.willRoll(12, 10).take("Ann", "grapple"))).toEqual([12, 15]);
  });

  test.each([
    ["grabbed", 6],
    ["held", 3],
    ["pinned", 2],
  ])("the %s are dragged %i squares", (stage, squares) => {
    const outcome = holding(stage).willRoll(14, 10).take("Ann", "grapple", [], { way: "drag" });
    expect(valuesOf(outcome, "Dragged").squares).toBe(squares);
  });

  test("binding needs a Hold", () => {
    expect(whyRefused(() => holding("grabbed").take("Ann", "grapple", [], { way: "bind" }))).toBe("NotHeld");
    expect(said(holding("held").willRoll(15, 5).take("Ann", "grapple", [], { way: "bind" }))).toContain(
      "Bound",
    );
  });

  test("the captor takes no stance and no ACA until letting go", () => {
    const table = holding("grabbed");
    const drink = () => acasOffered(table.take("Orc", "drinkPotion", [], { threatened: true }));
    expect(whyRefused(() => table.take("Ann", "defenseStance"))).toBe("Wrestling");
    table.turn();
    expect(drink()).toEqual(["Bo"]);
    table.turn("round");
    table.take("Ann", "grapple", [], { way: "release" });
    table.turn();
    expect(drink()).toEqual(["Ann", "Bo"]);
  });

  test.each([
    ["falls", (table) => table.harm("Ann", 100)],
    ["is Paralyzed", (table) => table.give("Ann", "paralyzed")],
  ])("a captor who %s lets go", (_how, fell) => {
    const table = holding("pinned");
    fell(table);
    expect(table.effects("Orc")).toEqual({});
  });

  test("a hold with set Rounds makes no wrestler of its Source", () => {
    const table = duel();
    table.give("Orc", "held", { from: "Ann", rounds: 2 });
    table.take("Ann", "defenseStance");
    table.harm("Ann", 100);
    expect(table.effects("Orc")).toEqual({ held: 2 });
  });

  test("shoving one's captor takes a Focus check too", () => {
    expect(said(caught("held").willRoll(1).take("Ann", "shove", ["Orc"]))).toContain("Wasted");
  });
});

describe("Escape", () => {
  test("from a Grab, one moves at half speed", () => {
    const table = caught("grabbed");
    expect(valuesOf(table.willRoll(11, 10).take("Ann", "escape"), "Moves").squares).toBe(3);
    expect(table.effects("Ann")).toEqual({});
  });

  test("from a Hold, the turn is over", () => {
    const table = caught("held");
    table.willRoll(11, 10).take("Ann", "escape");
    expect(table.effects("Ann")).toEqual({});
    expect(whyRefused(() => table.take("Ann", "move"))).toBe("NoAction");
  });

  test.each([
    [11, "grabbed"],
    [10, "pinned"],
  ])("from a Pin, a %i against 10 leaves one %s", (face, stage) => {
    const table = caught("pinned");
    table.willRoll(face, 10).take("Ann", "escape");
    expect(table.effects("Ann")).toEqual({ [stage]: null });
  });
});

describe("nets", () => {
  /** Ann nets the Orc, whose turn it then is. */
  function netted(lift, choices = {}) {
    const table = duel({}, {}, { others: [{ name: "Imp", type: "NPC" }] });
    table.willRoll(20, lift).take("Ann", "throwNet", ["Orc"], { weight: 20, netSize: 9, ...choices });
    table.turn();
    return table;
  }

  test("Lift against half the weight decides how it catches", () => {
    expect(netted(10).effects("Orc")).toEqual({ grabbed: null });
    expect(netted(9).effects("Orc")).toEqual({ held: null, prone: null });
  });

  test("escaping is TN 14 and the size gap, or Lift against the weight", () => {
    const table = netted(10);
    expect(tnsOf(table.willRoll(16).take("Orc", "escape"))).toEqual([16]);
    expect(table.effects("Orc")).toEqual({});
    expect(tnsOf(netted(10).willRoll(1).take("Orc", "escape", [], { lift: true }))).toEqual([20]);
  });

  test("barbs add 5, and draw blood on a failure", () => {
    const table = netted(10, { barbed: true });
    expect(tnsOf(table.willRoll(20).take("Orc", "escape"))).toEqual([21]);
    expect(table.effects("Orc")).toHaveProperty("bleeding");
  });

  test("it holds after its thrower falls, and needs no Focus to attack from", () => {
    const table = netted(10);
    expect(tnsOf(table.willRoll(1).use("Orc", "Sword", ["Ann"]))).toEqual([]);
    table.harm("Ann", 100);
    expect(table.effects("Orc")).toEqual({ grabbed: null });
  });

  test("Slow Escape takes 10 off after 4 Rounds, and an ally 2 or 7, down to 5", () => {
    const table = netted(10, { netSize: 13 });
    const ratings = ["helpBriefly", "", "", "helpFully"].map((way) => {
      table.take("Orc", "slowEscape");
      table.turn();
      if (way) table.take("Imp", "slowEscape", ["Orc"], { way });
      table.turn();
      table.turn();
      return table.counter("Orc", "grabbed").rating;
    });
    expect(ratings).toEqual([18, 18, 18, 5]);
  });

  test.each([
    ["proficient", 4],
    ["unskilled", 8],
  ])("Fold Net, %s, counts to %i in a row", (way, needed) => {
    const table = duel();
    const fold = () => valuesOf(table.take("Ann", "foldNet", [], { way }), "Progress");
    fold();
    table.turn("round");
    expect(fold()).toEqual({ done: 2, needed });
    table.turn("round");
    table.turn("round");
    expect(fold().done).toBe(1);
  });
});
