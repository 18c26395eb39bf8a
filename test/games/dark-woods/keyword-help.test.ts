import { describe, expect, test } from "vitest";
import { partOf } from "../../../src/engine/rules/parts/part";
import {
  clauseAt,
  completionsOf,
  keywordsIn,
} from "../../../src/games/dark-woods/foundry/keywords/completion";
import { KEYWORDS } from "../../../src/games/dark-woods/foundry/keywords/glossary";
import { nearMissesIn } from "../../../src/games/dark-woods/foundry/keywords/near-misses";
import { readKeywords } from "../../../src/games/dark-woods/rules/keywords/read";
import { unpricedItemsOf } from "../../../src/games/dark-woods/rules/points/unpriced";
import { readLanguage } from "../../../tools/language";
import { fighter } from "../../support/dark-woods";

test("every keyword that is offered is understood, has a meaning, and is marked if it is unpriced", () => {
  const { Meaning } = readLanguage("en").TRIVIUM.DarkWoods.Keywords;
  const faulty = KEYWORDS.filter(({ id, clause, isUnpriced }) => {
    const readings = ["", "melee vs Agi; ", "effect; "].map((start) => readKeywords(start + clause));
    const understood = readings.find(({ unread }) => unread.length === 0);
    return !understood || !Meaning[id] || understood.unpriced.length > 0 !== isUnpriced;
  });
  expect(faulty).toEqual([]);
});

describe("completion", () => {
  test.each([
    ["mel", "melee vs Agi"],
    ["RANGED  vs s", "ranged vs Str"],
    ["hit: pro", "hit: prone 1 turn"],
    ["hit prone 3", "hit: prone 3 turns"],
    ["+3 c", "+3 Crd"],
    ["+1/2", "+½ Pwr"],
    ["3 u", "3 uses"],
    ["res co", "resists cold"],
    ["rech", "recharge 5+"],
  ])("of %s begins with %s", (typed, clause) => expect(completionsOf(typed)[0].clause).toBe(clause));

  test.each(["", " ", "melee vs Agi", "smells of tar"])("offers nothing for '%s'", (typed) => {
    expect(completionsOf(typed)).toEqual([]);
  });

  test.each([
    ["axe (melee vs Agi; hit: pr|", "hit: pr"],
    ["axe (mel|ee; reach): Bites.", "melee"],
    ["ax|e (melee)", undefined],
    ["axe (melee): Bi|tes", undefined],
    ["axe|", undefined],
  ])("in %s is of the clause %s", (marked, clause) => {
    const text = marked.replace("|", "");
    const keywords = keywordsIn(text, true);
    const span = keywords && clauseAt(text, marked.indexOf("|"), keywords);
    expect(span ? text.slice(span.start, span.end) : undefined).toBe(clause);
  });
});

describe("did you mean", () => {
  test.each([
    ["hit: stuned 2 turns", "hit: stunned 2 turns"],
    ["hit: stun 1 turn", "hit: stunned 1 turn"],
    ["hit: porne", "hit: prone"],
    ["hit: grabed permanantly", "hit: grabbed permanently"],
    ["+3 Cdr", "+3 Crd"],
    ["dubble Pwr", "double Pwr"],
    ["recharg 4+", "recharge 4+"],
    ["resits fire", "resists fire"],
    ["imune to stunned", "immune to stunned"],
    ["hit: poisned 2 turns", "hit: poisoned 2 turns"],
    ["half dmg on miss", "half on a miss"],
    ["1 use rank", "1 use/rank"],
    ["smells of tar", undefined],
  ])("%s", (clause, meant) => {
    const mended = meant && `melee vs Agi; ${meant}; reach`;
    expect(nearMissesIn(`melee vs Agi; ${clause}; reach`)).toEqual([{ clause, meant, mended }]);
  });

  test.each([
    ["melee vs Agi; ranged vs Str", "ranged vs Str", "clashes"],
    ["action; hit: prone", "hit: prone", "needsAttack"],
    ["action; +5 to initiative", "+5 to initiative", "needsEffect"],
  ])("is not asked of %s, which is told what is wrong", (keywords, clause, misfit) => {
    expect(nearMissesIn(keywords)).toEqual([{ clause, misfit }]);
  });

  test("mends only the clause that is wrong", () => {
    expect(nearMissesIn("reaction; reactio")).toMatchObject([{ mended: "reaction; reaction" }]);
    expect(nearMissesIn("mele vs Agi; hit: prone")[0].mended).toBe("melee vs Agi; hit: prone");
  });
});

test("a total names what is equipped and has no price", () => {
  const lines = [
    "axe (melee vs Agi; +1d6 fire)",
    "torch (effect; no darkness within 10 meters)",
    "club (melee vs Agi)",
  ];
  const ann = fighter({ name: "Ann", abilities: [...lines, "charm (effect; resists fire)"] });
  ann.items[2].system.parts = [partOf({ dice: "1d6" })];
  ann.items[3].system.equipped = false;
  expect(unpricedItemsOf(ann).map(({ name }) => name)).toEqual(["axe", "club"]);
});
