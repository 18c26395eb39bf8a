import { describe, expect, test } from "vitest";
import { isOverArmored } from "../../../src/games/dark-woods/rules/attributes";
import { attributeValue } from "../../../src/games/dark-woods/rules/points/costs";
import {
  challengeOf,
  fairValue,
  groupValue,
  pairValue,
} from "../../../src/games/dark-woods/rules/points/groups";
import { capsOf, highestRank, trained } from "../../../src/games/dark-woods/rules/points/training";
import { formValue, owedBy, unspentPoints, valueOf } from "../../../src/games/dark-woods/rules/points/value";
import { armorItem, attributesFrom, fighter } from "../../support/dark-woods";

const ann = (given = {}) => fighter({ name: "Ann", ...given });

describe("the price of an attribute [DW-07]", () => {
  test.each([
    [9, -5],
    [19, 18],
    [42, 41],
    [43, 42],
    [105, 71],
    [210, 91],
    [420, 111],
    [2000, 160],
    [4100, 181],
  ])("Toughness %i is worth %i", (Tgh, points) =>
    expect(attributeValue(attributesFrom({ Tgh }), "toughness")).toBe(points),
  );

  test.each([
    ["2", -10],
    ["1d6+1", 6],
    ["4d6+2", 44],
    ["8d6+1", 61],
    ["12d6", 72],
    ["40d6", 108],
    ["82d6", 129],
  ])("Power %s is worth %i", (Pwr, points) =>
    expect(attributeValue(attributesFrom({ Pwr }), "power")).toBe(points),
  );

  test.each(["toughness", "power"])("more %s is never cheaper", (attribute) => {
    let attributes = attributesFrom({ Tgh: 1, Pwr: "1" });
    const prices = Array.from({ length: attribute === "power" ? 120 : 2500 }, () => {
      attributes = trained(attributes, attribute, 1);
      return attributeValue(attributes, attribute);
    });
    expect(prices).toEqual(prices.toSorted((one, other) => one - other));
  });
});

describe("a character's value [DW-04]", () => {
  test("counts ranks, 1 for an ability without one, and nothing for the basic actions", () => {
    expect(valueOf(ann())).toBe(70);
    expect(valueOf(ann({ abilities: ["sling 3 (1 use/rank; ranged vs Per)", "lore (expertise)"] }))).toBe(74);
  });

  test("prices armor with natural Toughness, and only while it is worn [DWR-07]", () => {
    expect(valueOf(ann({ Tgh: 16, armor: [armorItem(6)] }))).toBe(72);
    expect(valueOf(ann({ Tgh: 16, armor: [armorItem(6, { equipped: false })] }))).toBe(62);
  });

  test("is that of the natural form, whichever it is in", () => {
    const druid = ann({
      armor: [armorItem(4)],
      forms: [{ name: "bear", Str: 18, abilities: ["maul 2 (melee vs Str)"] }],
    });
    druid.system.form = "bear";
    expect(valueOf(druid)).toBe(74);
    expect(
      formValue(
        druid,
        druid.items.find(({ name }) => name === "bear"),
      ),
    ).toBe(80);
  });

  test("leaves the rest of the budget unspent, or overspends it", () => {
    expect([100, 65].map((budget) => unspentPoints(ann({ budget })))).toEqual([30, -5]);
  });

  test.each([
    [null, 0],
    [66, 4],
    [73, -3],
  ])("last paid for at %s leaves %i owed", (paidValue, owed) => {
    const character = ann();
    character.system.paidValue = paidValue;
    expect(owedBy(character)).toBe(owed);
  });
});

test("only a piece that combines may be worn over another without a warning [DWR-07]", () => {
  expect(isOverArmored(ann({ armor: [armorItem(6), armorItem(4, { combines: true })] }))).toBe(false);
  expect(isOverArmored(ann({ armor: [armorItem(6), armorItem(4)] }))).toBe(true);
});

describe("training [DW-08]", () => {
  test.each([
    ["2", 1, "1d6"],
    ["2d6+2", 1, "3d6"],
    ["15d6+2", 1, "16d6"],
    ["16d6", 1, "17d6"],
    ["17d6", -1, "16d6"],
    ["16d6", -1, "15d6+2"],
    ["1", -1, "1"],
  ])("takes Power %s by %i step to %s", (Pwr, steps, power) => {
    expect(trained(attributesFrom({ Pwr }), "power", steps).power).toBe(power);
  });

  test.each([
    ["agility", 0],
    ["toughness", 1],
    ["coordination", -30],
  ])("neglect leaves %s at %i", (attribute, rank) => {
    expect(trained(attributesFrom(), attribute, -30)[attribute]).toBe(rank);
  });

  test("has no caps without a template", () => expect(capsOf([])).toBeNull());

  test("stops a specialty at rank 2 and regeneration at the natural form's Rest Dice", () => {
    const orc = ann({
      Tgh: 26,
      forms: [{ name: "rat", Tgh: 5 }],
      abilities: [
        "striker 1 (specialty: all melee attacks vs Agi; +1 Crd/rank)",
        "regeneration 1 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)",
        "sling 1 (1 use/rank; ranged vs Per)",
      ],
    });
    const ranks = () => orc.items.slice(0, 3).map((ability) => highestRank(orc, ability));
    expect(ranks()).toEqual([2, 4, 999]);
    orc.system.form = "rat";
    expect(ranks()).toEqual([2, 4, 999]);
  });
});

describe("a group's value [DW-66]", () => {
  test.each([
    [1, 29],
    [2, 29],
    [3, 28],
    [14, 23],
    [15, 22],
    [53, 11],
    [54, 10],
    [114, 3],
    [115, 2],
    [900, 1],
  ])("a difference of %i adds %i to the higher", (difference, added) =>
    expect(pairValue(50, 50 + difference)).toBe(50 + difference + added),
  );

  test("takes more than ten alike in tens and a remainder, however they are listed [DWR-39]", () => {
    expect(groupValue([{ value: 40, count: 12 }])).toBe(147);
    expect(
      groupValue([
        { value: 40, count: 5 },
        { value: 40, count: 7 },
      ]),
    ).toBe(147);
  });

  test("is null for nobody", () => {
    expect([groupValue([]), groupValue([{ value: 40, count: 0 }]), fairValue([])]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test.each([
    [100, "trivial"],
    [140, "easier"],
    [153, "fair"],
    [160, "harder"],
    [400, "deadly"],
  ])("%i against four new characters is %s", (value, challenge) =>
    expect(challengeOf(value, fairValue([100, 100, 100, 100]))).toBe(challenge),
  );
});
