import { describe, expect, test } from "vitest";
import { duel } from "../../support/dark-woods";
import { rollsOf, saidIn, whyRefused } from "../../support/outcomes";

describe("borrow [DW-39]", () => {
  const BOW = "bow 2 (1 use/rank; ranged vs Per; +½ Pwr)";
  const DISARM = "disarm (melee vs Str; -½ Pwr; hit: disarmed permanently)";
  const lending = (bob, ann = {}) => duel(ann, {}, { others: [{ name: "Bob", abilities: [BOW], ...bob }] });
  const borrow = (table, ability = "bow") =>
    table.use("Ann", "borrow", ["Bob", "Orc"], { choices: { borrowed: table.ability("Bob", ability).uuid } });

  test("uses the lender's weapon and its uses, with the borrower's figures, once", () => {
    const table = lending({ Crd: -5, Pwr: "5d6" }, { Crd: 3, Pwr: "1d6" });
    borrow(table.willRoll(7, 4));
    expect([table.hp("Orc"), table.usesLeft("Bob", "bow"), table.states("Bob")]).toEqual([
      14,
      1,
      ["disarmed"],
    ]);
    for (let turn = 0; turn < 3; turn++) table.turn();
    expect(whyRefused(() => borrow(table))).toBe("NoUses");
  });

  test.each([
    ["dying", { HP: 0 }],
    ["dead", { HP: 0, states: ["dead"] }],
  ])("takes from a %s enemy", (_, bob) => {
    const table = lending({ side: "NPC", ...bob });
    borrow(table.willRoll(12, 2, 2));
    expect(table.hp("Orc")).toBe(14);
  });

  test("takes from an enemy whom the borrower disarmed", () => {
    const table = lending({ side: "NPC" }, { abilities: [DISARM] });
    table.willRoll(12, 1, 1).use("Ann", "disarm", ["Bob"]);
    for (let turn = 0; turn < 3; turn++) table.turn();
    borrow(table.willRoll(12, 2, 2));
    expect(table.hp("Orc")).toBe(14);
  });

  test.each([
    ["an enemy who can resist", { side: "NPC" }, "bow", "Resists"],
    ["someone disarmed by another", { states: ["disarmed"] }, "bow", "Resists"],
    ["a giant", { abilities: [BOW, "gigantic (effect; use gigantic equipment)"] }, "bow", "NothingToBorrow"],
    ["what is no equipment", { abilities: ["bite (melee vs Agi)"] }, "bite", "NothingToBorrow"],
  ])("refuses %s", (_, bob, ability, reason) => {
    expect(whyRefused(() => borrow(lending(bob), ability))).toBe(reason);
  });
});

describe("grabbed or prone [DWR-42]", () => {
  test.each([
    ["holding on takes both down", "hold", 12, ["prone"], ["grabbed", "prone"]],
    ["letting go only throws", "letGo", 12, [], ["prone"]],
    ["a miss asks nothing", undefined, 9, [], []],
  ])("%s", (_, answer, face, ann, orc) => {
    const table = duel({
      abilities: ["pounce (melee vs Str; hit: grabbed or prone 1 turn; you: prone 1 turn if target grabbed)"],
    });
    table.answer = () => answer;
    const { questions } = table.willRoll(face, 1, 1).use("Ann", "pounce", ["Orc"]);
    expect(questions.map(({ seat }) => seat)).toEqual(answer ? ["Ann"] : []);
    expect([table.states("Ann"), table.states("Orc")]).toEqual([ann, orc]);
  });
});

describe("soothing music [DWR-28, DWR-41]", () => {
  const abilities = ["soothing music (action; 1 AP/use; chosen targets share double Pwr HP)"];

  test("shares one doubled roll, rounded up, and neither sets nor minds healed", () => {
    const bob = { name: "Bob", HP: 0, states: ["healed"] };
    const table = duel({ AP: 1, HP: 5, Pwr: "2d6+1", abilities }, { HP: 18 }, { others: [bob] });
    table.willRoll(3, 4).use("Ann", "soothing music", ["Ann", "Bob", "Orc"]);
    expect(["Ann", "Bob", "Orc"].map((name) => table.hp(name))).toEqual([11, 6, 20]);
    expect([table.actionPoints("Ann"), table.states("Ann")]).toEqual([0, []]);
  });

  test("gives the dead no share, and is rolled even when damage is not", () => {
    const table = duel({ AP: 1, HP: 1, abilities }, { HP: 0, states: ["dead"] }, { nonrandomDamage: true });
    table.willRoll(1, 1).use("Ann", "soothing music", ["Ann", "Orc"]);
    expect([table.hp("Ann"), table.hp("Orc")]).toEqual([5, 0]);
  });

  test("needs its point", () => {
    expect(whyRefused(() => duel({ abilities }).use("Ann", "soothing music", ["Ann"]))).toBe(
      "NoActionPoints",
    );
  });
});

describe("resurrect [DW-49]", () => {
  const paladin = { AP: 1, abilities: ["resurrect (1 use; 1 AP; dead target: recover 1 HP)"] };

  test("brings the dead back at 1 Hit Point, to take turns again", () => {
    const table = duel(paladin);
    table.setState("Orc", "dead");
    table.use("Ann", "resurrect", ["Orc"]);
    expect([table.hp("Orc"), table.states("Orc"), table.get("Orc").combatant.defeated]).toEqual([
      1,
      [],
      false,
    ]);
    expect([table.actionPoints("Ann"), table.usesLeft("Ann", "resurrect")]).toEqual([0, 0]);
    table.turn();
    expect(table.active).toBe("Orc");
  });

  test("refuses the merely dying", () => {
    expect(whyRefused(() => duel(paladin, { HP: 0 }).use("Ann", "resurrect", ["Orc"]))).toBe("MustBe");
  });
});

describe("regeneration [DWR-27]", () => {
  const abilities = ["regeneration 1 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"];

  function dyingTurn(faces, fire = 0) {
    const table = duel({ abilities });
    table.harm("Ann", fire, "damage", "fire");
    table.harm("Ann", 20);
    table.turn();
    table.willRoll(...faces).turn();
    return table;
  }

  test.each([
    ["a failed check", 10],
    ["a fatal check", 2],
  ])("after %s, leaves the free action and the move", (_, face) => {
    const table = dyingTurn([face, 4]);
    if (face > 3) table.use("Ann", "regeneration");
    expect([table.hp("Ann"), table.states("Ann")]).toEqual([4, ["prone"]]);
    table.maneuver("Ann", "standUp");
    table.maneuver("Ann", "sprint");
    expect(table.states("Ann")).toEqual(["rushed"]);
    expect(whyRefused(() => table.use("Ann", "evade"))).toBe("NoStandardAction");
  });

  test("a gain of 0 leaves the check's result standing", () => {
    expect(dyingTurn([2, 4], 5).states("Ann")).toContain("dead");
    const table = dyingTurn([10, 4], 5);
    table.use("Ann", "regeneration");
    expect(whyRefused(() => table.maneuver("Ann", "sprint"))).toBe("Dying");
  });

  test("by someone only injured, ends movement like any standard action", () => {
    const table = duel({ abilities, HP: 3 });
    table.willRoll(4).use("Ann", "regeneration");
    expect(whyRefused(() => table.maneuver("Ann", "sprint"))).toBe("MovesAfterAction");
  });
});

describe("instant stand [DWR-19]", () => {
  const monk = { states: ["prone"], abilities: ["instant stand (1 use/turn; you: not prone)"] };

  test("works out of turn, and not again until its owner's turn has ended", () => {
    const table = duel({}, monk);
    table.use("Orc", "instant stand");
    expect(table.states("Orc")).toEqual([]);
    table.turn();
    expect(whyRefused(() => table.use("Orc", "instant stand"))).toBe("OncePerTurn");
    table.turn();
    table.setState("Orc", "prone");
    table.use("Orc", "instant stand");
    expect(table.states("Orc")).toEqual([]);
  });

  test("does not lift the dead, nor those whom a dying check keeps down", () => {
    const table = duel({}, { ...monk, HP: 0 });
    table.turn();
    expect(whyRefused(() => table.use("Orc", "instant stand"))).toBe("Dying");
    table.setState("Orc", "dead");
    expect(whyRefused(() => table.use("Orc", "instant stand"))).toBe("Gone");
  });

  test("does not begin the turn of a creature waiting to be picked", () => {
    const table = duel({}, { ...monk, seat: "gm" }, { others: [{ name: "Rat", side: "NPC", seat: "gm" }] });
    table.turn();
    table.use("Orc", "instant stand");
    expect([table.states("Orc"), table.active]).toEqual([[], undefined]);
  });
});

describe("passive abilities and states [DW-34, DW-46]", () => {
  const dcAgainst = (orc, ability, setting) =>
    rollsOf(duel({}, orc, setting).willRoll(2).use("Ann", ability, ["Orc"]))[0].against.total;
  const FEY = "fey resistance (effect; cover vs enchantment, distracted, intimidated or stunned)";
  const LIGHT = "light sensitivity (effect; -2 defense bonus in bright light; +2 defense bonus in darkness)";

  test.each([
    ["fey resistance against a strike", { abilities: [FEY] }, "strike", [], 10],
    ["fey resistance against distraction", { abilities: [FEY] }, "distract", [], 12],
    ["fey resistance behind cover", { abilities: [FEY], states: ["cover"] }, "distract", [], 12],
    ["light sensitivity in bright light", { abilities: [LIGHT] }, "strike", ["bright light"], 8],
    ["light sensitivity in darkness", { abilities: [LIGHT] }, "strike", ["darkness"], 12],
    [
      "slime",
      { abilities: ["slime (effect; while prone: not slow, +1 defense vs melee attacks)"] },
      "strike",
      [],
      9,
    ],
  ])("%s", (_, orc, ability, environment, dc) => expect(dcAgainst(orc, ability, { environment })).toBe(dc));

  test("only a giant disarms a giant [DW-42]", () => {
    const giant = "gigantic (effect; use gigantic equipment)";
    const disarming = (abilities) => {
      const table = duel(
        { abilities: ["disarm (melee vs Str; hit: disarmed permanently)", ...abilities] },
        { abilities: [giant] },
      );
      const outcome = table.willRoll(12, 1, 1).use("Ann", "disarm", ["Orc"]);
      return [table.states("Orc"), saidIn(outcome, "note")];
    };
    expect(disarming([])).toEqual([[], ["Immune"]]);
    expect(disarming([giant])).toEqual([["disarmed"], []]);
  });
});
