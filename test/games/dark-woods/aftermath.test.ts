import { describe, expect, test } from "vitest";
import { healingAbilitiesOf, remediesFor } from "../../../src/games/dark-woods/rules/party/remedies";
import { camp, duel, effectItem } from "../../support/dark-woods";
import { refusalOf, saidIn, whyRefused } from "../../support/outcomes";

const REGENERATION = "regeneration 1 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)";

function atHealChecks(ann = {}, bo = {}, others = []) {
  const table = camp([{ name: "Ann", ...ann }, { name: "Bo", HP: 0, ...bo }, ...others]);
  table.procedure("beginAftermath");
  table.procedure("openHealChecks");
  return table;
}

const tend = (table, faces, options = {}) =>
  table.willRoll(...faces).procedure("healCheck", { by: "Ann", targets: ["Bo"], ...options });

describe("the aftermath [DW-53]", () => {
  test("ends the party's hindrances and timed states, and leaves curses, the healed mark and strangers alone", () => {
    const table = camp([
      { name: "Ann", states: ["grabbed", "prone", "healed"], companions: ["Dog"] },
      { name: "Dog", side: "ally", states: ["stunned"] },
      { name: "Orc", side: "NPC", states: ["grabbed"] },
    ]);
    table.setState("Ann", "rushed");
    table.drop(effectItem({ bonuses: [{ stat: "coordination", value: -1 }] }), "Ann");
    table.procedure("beginAftermath");
    expect(["Ann", "Dog", "Orc"].map((name) => table.states(name))).toEqual([["healed"], [], ["grabbed"]]);
    expect(table.get("Ann").effects.map(({ name }) => name)).toContain("Charm");
  });

  test("waits for the encounter to end, unless the GM goes ahead", () => {
    expect(refusalOf(() => duel().procedure("beginAftermath"))).toMatchObject({
      isOverridable: true,
      reason: { key: "DarkWoods.Refusal.EncounterUnderWay" },
    });
  });

  test("takes its steps in order and once each, and can then begin again", () => {
    const table = camp([{ name: "Ann" }]);
    const steps = ["beginAftermath", "openHealChecks", "pullThrough"];
    for (const step of [...steps, ...steps]) {
      for (const other of steps.filter((candidate) => candidate !== step))
        expect(whyRefused(() => table.procedure(other))).toBe("OtherStep");
      table.procedure(step);
    }
  });

  test("lets the dying use a healing ability, and lists no attack among those", () => {
    const table = camp([
      { name: "Ann", HP: 0, abilities: [REGENERATION, "absorb (melee vs Str; hit: you recover 1d6 HP)"] },
    ]);
    table.procedure("beginAftermath");
    expect(healingAbilitiesOf(table.get("Ann")).map(({ name }) => name)).toEqual(["regeneration"]);
    table.willRoll(4).use("Ann", "regeneration");
    expect(table.hp("Ann")).toBe(4);
  });
});

test("a remedy is offered only for those whom it would help", () => {
  const touch = "touch 2 (1 use/rank; action; while target not healed; target: recover 2d6 HP)";
  const table = camp([
    { name: "Ann", HP: 3, abilities: [REGENERATION, touch] },
    { name: "Bo", HP: 0 },
    { name: "Cy" },
    { name: "Di", HP: 0, states: ["dead"] },
  ]);
  const offered = (name) => remediesFor(table.snapshot, table.get(name)).map(({ ability }) => ability.name);
  expect(["Ann", "Bo", "Cy", "Di"].map(offered)).toEqual([["regeneration", "touch"], ["touch"], [], []]);
});

describe("a heal check", () => {
  test("is spent on a failure too, until the next aftermath", () => {
    const table = atHealChecks({}, { HP: 5 });
    tend(table, [14]);
    expect([table.hp("Bo"), table.states("Bo")]).toEqual([5, []]);
    expect(whyRefused(() => tend(table, [15]))).toBe("OneHealCheck");
    for (const step of ["pullThrough", "beginAftermath", "openHealChecks"]) table.procedure(step);
    tend(table, [15, 1, 2, 3]);
    expect([table.hp("Bo"), table.states("Bo")]).toEqual([11, ["healed"]]);
  });

  test("takes +5 from a healer's kit, and nothing free from other expertise", () => {
    const table = atHealChecks({ abilities: ["healer's kit (expertise)", "cooking (expertise)"] });
    const using = (name) => ({ choices: { expertise: table.ability("Ann", name).uuid } });
    expect(whyRefused(() => tend(table, [8], using("cooking")))).toBe("DoesNotApply");
    tend(table, [8, 2, 2, 2], using("healer's kit"));
    expect(table.hp("Bo")).toBe(6);
  });

  test("brings someone who is healed already only up to 1", () => {
    const table = atHealChecks({}, { states: ["healed"] });
    tend(table, [15]);
    expect(table.hp("Bo")).toBe(1);
  });

  test.each([
    [{}, { HP: 20 }, "BeyondHelp"],
    [{}, { HP: 5, states: ["healed"] }, "BeyondHelp"],
    [{}, { states: ["dead"] }, "BeyondHelp"],
    [{ HP: 0 }, {}, "Dying"],
    [{ HP: 0, states: ["dead"] }, {}, "Gone"],
    [{ away: true }, {}, "NotInEvent"],
  ])("by %j on %j is refused", (ann, bo, reason) => {
    expect(whyRefused(() => tend(atHealChecks(ann, bo), [15]))).toBe(reason);
  });
});

describe("pulling through [DWR-29]", () => {
  test("is rolled by each of the dying, companions too", () => {
    const table = atHealChecks({ companions: ["Dog"] }, {}, [{ name: "Dog", side: "ally", HP: 0 }]);
    table.willRoll(9, 10).procedure("pullThrough");
    expect([table.states("Dog"), table.hp("Bo")]).toEqual([["dead"], 1]);
  });

  test("can be bought back from death with Action Points [DWR-25]", () => {
    const table = atHealChecks({}, { AP: 1 });
    table.spend(table.willRoll(9).procedure("pullThrough"), "bonus");
    expect([table.states("Bo"), table.hp("Bo"), table.actionPoints("Bo")]).toEqual([[], 1, 0]);
  });

  test("says so when nobody is dying", () => {
    expect(saidIn(atHealChecks({}, { HP: 1 }).procedure("pullThrough"), "note")).toEqual(["NobodyDying"]);
  });
});
