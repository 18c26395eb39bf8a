import { describe, expect, test } from "vitest";
import { readKeywords } from "../../../src/games/dark-woods/rules/keywords/read";
import { BOOK_KEYWORDS } from "../../support/dark-woods-keywords";

const state = (when, state, duration) => ({ kind: "state", when, state, duration });

test("every keyword list in the book is understood, but for its prose", () => {
  expect(BOOK_KEYWORDS).toHaveLength(174);
  for (const list of BOOK_KEYWORDS) {
    expect(readKeywords(list).unread, list).toEqual(list.match(/(but )?FREE TEXT/g) ?? []);
  }
});

describe("a word inside another is not mistaken for it", () => {
  test.each([
    ["action; you: recover 1d6 HP/rank", { consequences: [{ kind: "recover", dice: 1, perRank: true }] }],
    ["target each enemy you can reach; melee vs Str", { targets: "withinReach", traits: [] }],
    [
      "melee vs Agi; you: exposed 1 turn, but not rushed",
      { consequences: [state("you", "exposed", 1), { kind: "cancelSprint" }] },
    ],
    ["effect; cannot be disarmed", { conditions: [], consequences: [], traits: ["cannotBeDisarmed"] }],
    ["armed; melee vs Agi", { conditions: [{ of: "user", state: "disarmed", isNegated: true }] }],
    [
      "effect; medium sized objects provide cover",
      { consequences: [], reminders: ["medium sized objects provide cover"] },
    ],
  ])("%s", (list, expected) => expect(readKeywords(list)).toMatchObject({ ...expected, unread: [] }));

  test.each([
    ["action; chosen targets share double Pwr HP", "power", { consequences: [{ kind: "soothe" }] }],
    ["effect; any attack; +5 Crd", "attack", { improves: "anyAttack", coordination: 5 }],
    [
      "specialty: all melee attacks vs Per; +1 Crd/rank",
      "attack",
      { improves: { range: "melee", defense: "perception" } },
    ],
    ["melee vs Agi; hit: no damage unless target drops to 0 HP", "power", { traits: ["killsOrNothing"] }],
  ])("%s sets no %s", (list, absent, expected) => {
    expect(readKeywords(list)).toMatchObject({ ...expected, unread: [] });
    expect(readKeywords(list)).not.toHaveProperty(absent);
  });
});

describe("the book's irregular forms", () => {
  test.each([
    ["melee vs Str;-½ Pwr;hit:grabbed permanently", "melee vs Str; -½ Pwr; hit: grabbed permanently"],
    ["melee vs Agi; -2 Crd, double Pwr", "melee vs Agi; -2 Crd; double Pwr"],
    ["reach, melee vs Agi", "reach; melee vs Agi"],
    ["1 use/rank: reaction; re-roll damage", "1 use/rank; reaction; re-roll damage"],
    ["melee vs Per; target rushed 1 turn", "melee vs Per; target: rushed 1 turn"],
    ["ranged attack vs agility", "ranged vs Agi"],
    ["expertise: survival", "expertise"],
    ["effect; +5 bonus to initiative checks", "effect; +5 to initiative checks"],
    ["+2 Crd; melee vs Agi", "melee vs Agi; +2 Crd"],
  ])("%s", (irregular, regular) => {
    expect(readKeywords(irregular)).toEqual({ ...readKeywords(regular), unread: [] });
  });

  test.each([
    [
      "action; you: cover, defending and prone 1 turn",
      { consequences: ["cover", "defending", "prone"].map((name) => state("you", name, 1)) },
    ],
    ["melee vs Str; hit: prone", { consequences: [state("hit", "prone", "untimed")] }],
    [
      "ranged vs Str; hit: no damage, but grabbed permanently",
      { power: "none", consequences: [state("hit", "grabbed", "permanently")] },
    ],
    [
      "melee vs Str; hit: rushed 1 turn, you recover 1d6 HP",
      { consequences: [state("hit", "rushed", 1), { kind: "recover", when: "hit", isUsers: true }] },
    ],
    [
      "action; while evading, not grabbed",
      {
        conditions: [
          { state: "evading", isNegated: false },
          { state: "grabbed", isNegated: true },
        ],
      },
    ],
    ["2 attacks; melee and ranged vs Agi", { attackCount: 2, attack: { ranges: ["ranged", "melee"] } }],
    ["free action; environment: diving", { action: "free", terrain: "diving", traits: ["environmental"] }],
    [
      "effect; +1 Focus, +2 initiative checks",
      {
        bonuses: [
          { stat: "focus", value: 1 },
          { stat: "initiative", value: 2 },
        ],
      },
    ],
  ])("%s", (list, expected) => expect(readKeywords(list)).toMatchObject(expected));
});

describe("a clause that does nothing is kept as it was typed", () => {
  test.each([
    ["melee vs Agi; Smells of Tar; +2 Crd", ["Smells of Tar"]],
    ["melee vs Agi; reaches far; +2 Crd", ["reaches far"]],
    ["melee vs Agi; hit: frozen 1 turn; +2 Crd", ["hit: frozen 1 turn"]],
    ["melee vs Agi; hit: prone 1 fortnight; +2 Crd", ["hit: prone 1 fortnight"]],
    ["melee vs Agi; ranged vs Str; +2 Crd", ["ranged vs Str"]],
  ])("%s", (list, unread) => {
    expect(readKeywords(list)).toEqual({ ...readKeywords("melee vs Agi; +2 Crd"), unread });
  });

  test("so is one that needs an attack, on a line that has none", () => {
    expect(readKeywords("action; hit: prone; double Pwr")).toMatchObject({
      consequences: [],
      unread: ["hit: prone", "double Pwr"],
    });
  });
});
