import { describe, expect, test } from "vitest";
import { duel, gear, power, weapon } from "../../support/adventura";
import { FORCED, said, spendersOf, tnsOf, totalsOf } from "../../support/adventura-cards";
import { spendsOffered, whyRefused } from "../../support/outcomes";

const armed = (details, figures = {}) => ({ items: [weapon("Sword", details)], ...figures });
const swing = (table, faces, choices = {}) =>
  table.willRoll(...faces).use("Ann", "Sword", ["Orc"], { choices });

describe("the defender's choice", () => {
  test.each([
    ["dodge", 11],
    ["toughness", 14],
    ["best", 14],
  ])("%s defends with %i", (answer, total) => {
    const table = duel({}, { dodge: 1, toughness: 4 });
    table.answer = () => answer;
    const outcome = swing(table, [5, 10]);
    expect(outcome.questions).toMatchObject([{ seat: "gm", fallback: "best" }]);
    expect(totalsOf(outcome)).toEqual([5, total]);
  });

  test("nobody is asked about a named Defense or a natural 1 or 20", () => {
    const outcomes = [
      swing(duel(armed({ defense: "resolve" })), [5, 10]),
      swing(duel(), [1]),
      swing(duel(), [20]),
    ];
    expect(outcomes.flatMap(({ questions }) => questions)).toEqual([]);
  });
});

describe("Damage", () => {
  test.each([
    ["2d8 + STR", 18],
    ["7", 12],
  ])("a critical with %s deals %i", (damage, dealt) => {
    const table = duel(armed({ damage }, { level: 5, STR: 2 }), { dodge: 50 });
    swing(table, [20]);
    expect(table.hp("Orc")).toBe(100 - dealt);
  });

  test.each([
    [13, [], 3],
    [12, [6, 5], 12],
  ])("Merciful Attack with %i", (focus, dice, dealt) => {
    const table = duel(armed({ damage: "2d6+1" }, { accuracy: 4 }));
    expect(tnsOf(swing(table, [focus, 15, 2, ...dice], { merciful: true }))).toEqual([14]);
    expect(table.hp("Orc")).toBe(100 - dealt);
  });

  test("gear counts while it is equipped", () => {
    const bonuses = [
      { stat: "attack", value: 1 },
      { stat: "damage", value: 2 },
    ];
    const table = duel({ items: [weapon("Sword"), gear("Ring", bonuses), gear("Spare", bonuses, false)] });
    expect(totalsOf(swing(table, [10, 10, 3]))).toEqual([11, 10, 5]);
  });

  test.each([" 2D6 ＋ power", "POWER+2d6", "2d6 + @Power", "1d6+d6 − 1 + CL + power"])(
    "%j is read",
    (damage) => {
      expect(totalsOf(swing(duel(armed({ damage }, { power: 4 })), [15, 2, 1, 2])).at(-1)).toBe(7);
    },
  );

  test.each([
    ["2d", "BadAmount"],
    ["POWERS", "BadAmount"],
    ["1d6 + 1.5", "BadAmount"],
    ["2 * POWER", "BadAmount"],
    ["1d6 POWER", "BadAmount"],
    ["1001d6", "dice"],
  ])("%j is refused before any roll, and changes nothing", (damage, why) => {
    const table = duel(armed({ damage }));
    const before = structuredClone(table.snapshot);
    expect(whyRefused(() => swing(table, []))).toBe(why);
    expect(table.snapshot).toEqual(before);
  });
});

describe("the occasion", () => {
  const BOW = armed({ range: "ranged", distance: 10 });
  test.each([
    [{ flanking: true }, 12],
    [{ flanking: true, distance: 11 }, 9],
    [{ distance: 16, cover: "light" }, 7],
    [{ condition: "moderateFog", distance: 10 }, 7],
    [{ light: "darkness", cover: "light" }, 6],
  ])("%o makes a 10 into %i", (choices, total) => {
    expect(totalsOf(swing(duel(BOW), [10, 20], choices))[0]).toBe(total);
  });

  test("past twice the range there is no shot", () => {
    expect(whyRefused(() => swing(duel(BOW), [10], { distance: 21 }))).toBe("TotalCover");
  });

  test("Flanking's own card says how it is used", () => {
    expect(said(duel().take("Ann", "flanking"))).toEqual(["Flanking"]);
  });
});

describe("keywords", () => {
  const answering = (keyword) => ({
    power: 2,
    primary: 1,
    items: [
      power("Ward", { keywords: [keyword], cost: "nonaction", isReaction: true, range: "personal", uses: 2 }),
    ],
  });
  const hitWith = (table) => swing(table, [15, 2]);

  test.each([
    ["blockAttack", [10, 8], [100, 100]],
    ["blockAttack", [10, 9], [100, 90]],
    ["reflectAttack", [10, 8], [90, 100]],
    ["reflectAttack", [10, 9], [100, 90]],
    ["negateAttack", [], [100, 100]],
    ["ultraNegation", [], [100, 100]],
  ])("%s with %o, POWER against Accuracy, leaves Health %o", (keyword, faces, healths) => {
    const table = duel(armed({ damage: "10" }, { accuracy: 3, power: 9 }), answering(keyword));
    const hit = hitWith(table);
    table.willRoll(...faces).spend(hit, "keyword");
    expect([table.hp("Ann"), table.hp("Orc")]).toEqual(healths);
    expect(table.item("Orc", "Ward").system.usesSpent).toBe(1);
  });

  test.each([
    ["determined", 12],
    ["downtrodden", 6],
  ])("%s moves the opposed POWER to %i", (key, total) => {
    const table = duel(armed({ damage: "10" }), { ...answering("blockAttack"), power: 0 });
    table.give("Orc", key, { primary: 3 });
    const hit = hitWith(table);
    expect(totalsOf(table.willRoll(9, 10).spend(hit, "keyword"))[2]).toBe(total);
  });

  test("a Sealed defender must keep Focus for it", () => {
    const table = duel(armed({ damage: "10" }), answering("negateAttack"));
    table.give("Orc", "sealed", { rating: 12 });
    const hit = hitWith(table);
    expect(said(table.willRoll(2).spend(hit, "keyword"))).toContain("Wasted");
    expect(table.hp("Orc")).toBe(90);
  });

  test("only Ultra-Negation answers the Unblockable", () => {
    const offers = ["blockAttack", "reflectAttack", "negateAttack", "ultraNegation"].map((keyword) =>
      spendsOffered(hitWith(duel(armed({ damage: "10", keywords: ["unblockable"] }), answering(keyword)))),
    );
    expect(offers).toEqual([[], [], [], ["keyword"]]);
  });

  test("Nonaction reactions are limited to the Primary modifier each Round", () => {
    const table = duel(armed({ damage: "10", cost: "secondary" }), answering("negateAttack"));
    table.spend(hitWith(table), "keyword");
    expect(spendsOffered(hitWith(table))).toEqual([]);
    table.turn("round");
    expect(spendsOffered(hitWith(table))).toEqual(["keyword"]);
  });

  test.each([
    ["mitigateMitigation", 100],
    ["defeatDefense", 90],
    ["unblockable", 90],
  ])("%s skips mitigation, and leaves the Protected at %i", (keyword, shielded) => {
    const healths = [false, true].map((isProtected) => {
      const table = duel(armed({ damage: "10", keywords: [keyword] }), {
        resistance: 3,
        absorption: 2,
        reflection: 1,
      });
      if (isProtected) table.give("Orc", "protected");
      hitWith(table);
      return table.hp("Orc");
    });
    expect(healths).toEqual([90, shielded]);
  });
});

describe("Body Block", () => {
  const BLAST = power("Blast", { area: "cube", damage: "10" });
  const party = () =>
    duel({}, { items: [weapon("Sword", { damage: "10" }), BLAST] }, { others: [{ name: "Bo", CON: 2 }] });

  test("an ally takes the hit, and pays with the next turn's Primary", () => {
    const table = party();
    table.turn();
    table.spend(table.willRoll(15, 2).use("Orc", "Sword", ["Ann"]), "bodyBlock");
    expect([table.hp("Ann"), table.hp("Bo")]).toEqual([100, 92]);
    table.turn();
    expect(whyRefused(() => table.use("Bo", "Sword", ["Orc"]))).toBe("NoAction");
  });

  test("in an area the blocker suffers twice", () => {
    const table = party();
    table.turn();
    table.spend(table.willRoll(15, 2, 15, 2).use("Orc", "Blast", ["Ann", "Bo"]), "bodyBlock");
    expect([table.hp("Ann"), table.hp("Bo")]).toEqual([100, 84]);
  });

  test.each(["immobilized", "grabbed", "paralyzed", "controlled"])("the %s cannot", (key) => {
    const table = party();
    table.give("Bo", key, { wrestleRank: 0 });
    expect(spendersOf(table.willRoll(15, 2).use("Orc", "Sword", ["Ann"], {}, FORCED))).toEqual([]);
  });

  test("an enemy is offered it only after declaring it", () => {
    const table = duel({}, {}, { others: [{ name: "Imp", type: "NPC" }] });
    expect(spendersOf(swing(table, [20]))).toEqual([]);
    table.turn("round");
    table.take("Imp", "bodyBlock", ["Orc"]);
    expect(spendersOf(swing(table, [20]))).toEqual(["Imp bodyBlock"]);
  });
});
