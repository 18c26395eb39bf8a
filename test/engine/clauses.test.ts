import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readClause, writeClause } from "../../src/engine/rules/parts/clauses";
import { completed, kindsFor, newPart, triggersFor } from "../../src/engine/rules/parts/fields";
import { ENDS, partOf, PERIODS, RECIPIENTS } from "../../src/engine/rules/parts/part";
import { optionsFor } from "../../src/engine/rules/parts/vocabulary";
import { describePart } from "../../src/engine/rules/parts/wording";
import { adventuraRules } from "../../src/games/adventura/rules/ruleset";
import { darkFantasyRules } from "../../src/games/dark-fantasy/rules/ruleset";
import { readKeywords } from "../../src/games/dark-woods/rules/keywords/read";
import { darkWoodsRules } from "../../src/games/dark-woods/rules/ruleset";
import { requireWorded } from "../support/named-table";

const USAGES = ["attack", "action", "gear", "passive", "creature"];

/** Any part that the form can make. */
function anyPart(usage, vocabulary) {
  const idsFor = (field, ...others) =>
    fc.constantFrom(...others, ...optionsFor(field, vocabulary).map(({ id }) => id));
  return fc.constantFrom(...kindsFor(usage)).chain((kind) =>
    fc
      .record({
        when: fc.constantFrom(...triggersFor(kind, usage)),
        on: fc.constantFrom(...RECIPIENTS),
        dice: fc.constantFrom("1d6", "2d8+3", "4", "1d4 + 1d6 - 1"),
        isHalf: fc.boolean(),
        isEachTurn: fc.boolean(),
        damageType: idsFor("damageType", ""),
        state: idsFor("state"),
        stat: idsFor("stat"),
        creature: fc.constantFrom("Wolf", "Bear, Black"),
        against: idsFor("against"),
        value: kind === "modifier" ? fc.constantFrom(-3, 2) : fc.integer({ min: 1, max: 6 }),
        until: fc.constantFrom(...ENDS),
        turns: fc.integer({ min: 1, max: 9 }),
        per: fc.constantFrom(...PERIODS),
        save: idsFor("save", ""),
        dc: fc.integer({ min: 1, max: 30 }),
        onlyIf: kind === "condition" ? idsFor("onlyIf") : fc.oneof(fc.constant(""), idsFor("onlyIf")),
      })
      .map((details) => completed(partOf({ ...details, kind }), vocabulary)),
  );
}

describe.each([darkWoodsRules, adventuraRules, darkFantasyRules])("in $id", ({ parts: { vocabulary } }) => {
  test.each(USAGES)(
    "every part of something used as %s can be worded, and written and read back",
    (usage) => {
      const property = fc.property(anyPart(usage, vocabulary), (part) => {
        requireWorded(describePart(part, vocabulary));
        const clause = writeClause(part, vocabulary);
        expect(readClause(clause, usage, vocabulary), clause).toEqual([part]);
      });
      fc.assert(property, { seed: 17, numRuns: 400, endOnFailure: true });
    },
  );

  test("the form's new parts are whole, and stand where they are put", () => {
    for (const usage of USAGES)
      for (const kind of kindsFor(usage).filter((one) => one !== "summons")) {
        const part = newPart(kind, usage, vocabulary);
        expect(readClause(writeClause(part, vocabulary), usage, vocabulary)).toEqual([part]);
      }
  });
});

describe("a line of The Dark Woods", () => {
  const partsOf = (clause, start = "melee vs Agi") => {
    const { parts, unread } = readKeywords(`${start}; ${clause}`);
    return unread.length > 0 ? null : parts.map((part) => writeClause(part, darkWoodsRules.parts.vocabulary));
  };

  test.each([
    ["recharge", "recharge 5+"],
    ["Recharge 4–6", "recharge 4+"],
    ["recharges on a 6", "recharge 6+"],
    ["poisoned", "hit: poisoned at strength 2 for the fight"],
    ["hit: poisoned for 3 turns", "hit: poisoned at strength 2 3 turns"],
    ["hit: 1d6 damage each turn", "hit: 1d6 damage each turn for the fight"],
    ["hit: 1d6 fire damage per turn for 2 turns", "hit: 1d6 fire damage each turn 2 turns"],
    ["half on a miss", "miss: half damage"],
    ["miss: 1/2 damage", "miss: half damage"],
    ["+1d6 fire", "hit: 1d6 fire damage"],
    ["hit: + 1D6 Fire damage.", "hit: 1D6 fire damage"],
    ["pull", "hit: pull 2 m"],
    ["hit: pulled 3 meters", "hit: pull 3 m"],
    ["hit: pushed 10 feet", "hit: push 4 m"],
    ["resists fire", "resists fire"],
    ["resistance to cold damage", "resists cold"],
    ["immune to stunned", "immune to stunned"],
    ["hit: -2 Crd 1 turn", "hit: -2 to coordination 1 turn"],
    ["you: cover 1 turn, heal 1d6", "use: heal 1d6"],
    ["you: cover 1 turn, slowed 1 turn", "use: you slowed 1 turn"],
  ])("takes %s", (typed, meant) => expect(partsOf(typed)).toEqual([meant]));

  test.each([
    "damage each turn",
    "resists fyre",
    "stunned 1 turn",
    "precise",
    "+1d6 sonic",
    "recharge 9",
    "hit: 0d0 damage",
    "burst 2 m",
  ])("leaves %s unread", (typed) => expect(partsOf(typed)).toBeNull());

  test("marks as unpriced only what is not the book's own", () => {
    expect(readKeywords("1 use/rank; melee vs Agi; hit: prone 1 turn; +1d6 fire").unpriced).toEqual([
      "+1d6 fire",
    ]);
  });
});
