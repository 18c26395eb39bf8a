import { describe, expect, test } from "vitest";
import { DarkWoodsTable, duel } from "../../support/dark-woods";
import { rollsOf, spendsOffered, whyRefused } from "../../support/outcomes";

const SMITE = "smite (free action; 1 AP; +½ Pwr to your attack)";
const FATE = "cards of fate 3 (1 use/rank; reaction; re-roll a d20)";
const DESTINY = "dice of destiny 3 (1 use/rank: reaction; re-roll damage)";
const COUNTERSPELL =
  "counterspell 2 (1 use/rank; reaction to attack or spellcasting; spell interrupted or target defending 1 turn)";
const FIREBALL = "fireball 2 (1 use/rank; far area; ranged vs Agi)";

const strike = (table, ...faces) => table.willRoll(...faces).use("Ann", "strike", ["Orc"]);

describe("smite [DW-31, DWR-12, DWR-24]", () => {
  test.each([
    ["no damage", 4],
    ["-½ Pwr", 9],
    ["reach", 13],
    ["+½ Pwr", 18],
    ["double Pwr", 27],
  ])("lifts a roll of 9 with %s one rung, to %i", (clause, damage) => {
    const table = duel({ AP: 2, abilities: [SMITE, `club (melee vs Agi; ${clause})`] }, { Tgh: 40 });
    const outcome = table.spend(table.willRoll(12, 4, 5).use("Ann", "club", ["Orc"]), "smite");
    expect([table.hp("Orc"), table.actionPoints("Ann")]).toEqual([40 - damage, 1]);
    expect(spendsOffered(outcome)).toEqual([]);
  });

  test("takes the free action, and needs it", () => {
    const table = duel({ AP: 1, abilities: [SMITE] });
    table.spend(strike(table, 12, 1, 1), "smite");
    expect(whyRefused(() => table.maneuver("Ann", "dropProne"))).toBe("NoFreeAction");

    const other = duel({ AP: 1, abilities: [SMITE] });
    other.maneuver("Ann", "dropProne");
    expect(spendsOffered(strike(other, 12, 1, 1))).toEqual([]);
  });

  test.each([
    ["without a point", {}, 12],
    ["while disarmed", { AP: 1, states: ["disarmed"] }, 12],
    ["on a miss", { AP: 1 }, 9],
  ])("is not offered %s", (_, ann, face) => {
    expect(spendsOffered(strike(duel({ ...ann, abilities: [SMITE] }), face, 1, 1))).not.toContain("smite");
  });

  test("is never an action of its own", () => {
    expect(whyRefused(() => duel({ AP: 1, abilities: [SMITE] }).use("Ann", "smite"))).toBe("OfferedOnCards");
  });
});

describe("fate and destiny [DW-44]", () => {
  test("the cards replace anyone's die, for a use and the reaction", () => {
    const table = duel({}, { abilities: [FATE, DESTINY] });
    const hit = strike(table, 12, 6, 6);
    const outcome = table.willRoll(11).spend(hit, "fate");
    expect(rollsOf(outcome)[0]).toMatchObject({ dice: [11], dropped: [12] });
    expect([table.usesLeft("Orc", "cards of fate"), spendsOffered(outcome)]).toEqual([2, []]);
  });

  test("the dice replace the damage, even with less", () => {
    const table = duel({ abilities: [DESTINY] });
    const hit = strike(table, 12, 3, 3);
    table.willRoll(1, 2).spend(hit, "destiny");
    expect([table.hp("Orc"), table.usesLeft("Ann", "dice of destiny")]).toEqual([17, 2]);
  });

  test("there are no dice to replace when damage is nonrandom", () => {
    expect(spendsOffered(strike(duel({ abilities: [DESTINY] }, {}, { nonrandomDamage: true }), 12))).toEqual(
      [],
    );
  });
});

test.each([
  ["smite", SMITE],
  ["fate", FATE],
  ["destiny", DESTINY],
])("outside an encounter, %s is still offered only once on a roll", (kind, line) => {
  const table = new DarkWoodsTable([
    { name: "Ann", AP: 3, abilities: [line] },
    { name: "Orc", side: "NPC" },
  ]);
  const hit = strike(table, 12, 3, 3);
  expect(spendsOffered(table.willRoll(kind === "fate" ? 13 : 4, 4).spend(hit, kind))).toEqual([]);
});

describe("counterspell [DWR-42]", () => {
  test("cancels a spell, which is spent all the same", () => {
    const table = duel({ abilities: [FIREBALL] }, { abilities: [COUNTERSPELL] });
    const outcome = table.spend(table.willRoll(15, 6, 6).use("Ann", "fireball", ["Orc"]), "interrupt");
    expect([table.hp("Orc"), rollsOf(outcome)]).toEqual([20, []]);
    expect([table.usesLeft("Ann", "fireball"), table.usesLeft("Orc", "counterspell")]).toEqual([1, 1]);
    expect(whyRefused(() => strike(table, 12, 1, 1))).toBe("NoStandardAction");
  });

  test("against a plain attack, only shields: +5 before the roll, until its caster's turn ends", () => {
    const table = duel({}, {}, { others: [{ name: "Hag", side: "NPC", abilities: [COUNTERSPELL] }] });
    const hit = strike(table, 14, 6, 6);
    expect(spendsOffered(hit)).toEqual(["shield"]);
    expect(rollsOf(table.spend(hit, "shield"))).toMatchObject([{ total: 14, against: { total: 15 } }]);
    expect(table.hp("Orc")).toBe(20);

    table.turn();
    table.turn();
    expect([table.active, table.states("Orc")]).toEqual(["Hag", ["defending"]]);
    table.turn();
    expect(table.states("Orc")).toEqual([]);
  });

  test.each([
    ["dying", { HP: 0 }],
    ["disarmed", { states: ["disarmed"] }],
  ])("is not offered to the %s", (_, orc) => {
    const table = duel({ abilities: [FIREBALL] }, { ...orc, abilities: [COUNTERSPELL] });
    expect(spendsOffered(table.willRoll(5).use("Ann", "fireball", ["Orc"]))).toEqual([]);
  });
});
