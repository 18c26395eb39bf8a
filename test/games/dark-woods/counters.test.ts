import { describe, expect, test } from "vitest";
import { duel, uuidOf } from "../../support/dark-woods";
import { intentsOffered, whyRefused } from "../../support/outcomes";

const SNAKES = "snakes 1 (1 use/rank; melee vs Per; reaction to melee attack against you: second attack)";
const DEFENDER =
  "defender (action; target: defending 1 turn; reaction to melee attack vs target: any melee attack)";
const CATCH =
  "catch missiles (reaction to failed ranged attack against you; ranged vs Per; you: disarmed 1 turn)";
const SLING = "sling (ranged vs Per)";
const BOB = { others: [{ name: "Bob" }] };

describe("a second attack [DWR-22]", () => {
  function readied() {
    const table = duel({ abilities: [SNAKES] }, { abilities: [SLING] }, BOB);
    table.willRoll(2).use("Ann", "snakes", ["Orc"]);
    table.turn();
    return table;
  }

  test("answers a melee miss, with the use already spent", () => {
    const table = readied();
    const [counter, ...others] = intentsOffered(table.willRoll(2).use("Orc", "strike", ["Ann"]));
    table.willRoll(12, 2, 3).act(counter);
    expect([table.hp("Orc"), others]).toEqual([15, []]);
    expect(table.ability("Ann", "snakes").system.usesSpent).toBe(1);
    expect(whyRefused(() => table.act(counter))).toBe("NoReaction");
  });

  test.each([
    ["a shot", "sling", "Ann"],
    ["an attack on another", "strike", "Bob"],
  ])("does not answer %s", (_, ability, target) => {
    expect(intentsOffered(readied().willRoll(2).use("Orc", ability, [target]))).toEqual([]);
  });

  test("is lost to a blow that drops its owner", () => {
    const table = readied();
    table.harm("Ann", 18);
    expect(intentsOffered(table.willRoll(12, 1, 1).use("Orc", "strike", ["Ann"]))).toEqual([]);
  });

  test("falls only on the attacker", () => {
    const table = readied();
    table.willRoll(2).use("Orc", "strike", ["Ann"]);
    expect(whyRefused(() => table.use("Ann", "snakes", ["Bob"]))).toBe("CounterTarget");
  });

  test("lapses when its owner's next turn begins", () => {
    const table = readied();
    for (let turn = 0; turn < 3; turn++) table.turn();
    expect(intentsOffered(table.willRoll(2).use("Orc", "strike", ["Ann"]))).toEqual([]);
  });
});

describe("defender [DW-44]", () => {
  function guarding() {
    const table = duel(
      { abilities: [DEFENDER, SLING, "longsword (melee vs Agi; +½ Pwr)"] },
      { abilities: [SLING] },
      BOB,
    );
    table.use("Ann", "defender", ["Bob"]);
    table.turn();
    return table;
  }

  test("shields the ward, and answers with any melee attack that could be made", () => {
    const table = guarding();
    const counters = intentsOffered(table.willRoll(14).use("Orc", "strike", ["Bob"]));
    expect(table.hp("Bob")).toBe(20);
    const expected = ["longsword", "strike", "distract", "grab"].map(
      (name) => table.ability("Ann", name).uuid,
    );
    expect(counters.map(({ item }) => item)).toEqual(expected);

    table.willRoll(12, 3, 3).act(counters[0]);
    expect([table.hp("Orc"), table.active]).toEqual([11, "Orc"]);
  });

  test.each([
    ["a shot at the ward", "sling", "Bob"],
    ["an attack on the defender", "strike", "Ann"],
  ])("does not answer %s", (_, ability, target) =>
    expect(intentsOffered(guarding().willRoll(2).use("Orc", ability, [target]))).toEqual([]),
  );
});

describe("catching a missile", () => {
  const shoot = (...faces) =>
    duel({ abilities: [SLING] }, { abilities: [CATCH] })
      .willRoll(...faces)
      .use("Ann", "sling", ["Orc"]);

  test("answers a shot that misses, and no other", () => {
    expect(intentsOffered(shoot(9))).toMatchObject([{ actor: uuidOf("Orc"), targets: [uuidOf("Ann")] }]);
    expect(intentsOffered(shoot(10, 1, 1))).toEqual([]);
  });

  test("needs something to answer", () => {
    expect(whyRefused(() => duel({ abilities: [CATCH] }).use("Ann", "catch missiles", ["Orc"]))).toBe(
      "NothingToAnswer",
    );
  });
});
