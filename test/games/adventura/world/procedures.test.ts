import { describe, expect, test } from "vitest";
import { WORLD_STEPS } from "../../../../src/games/adventura/rules/world/steps";
import { camp } from "../../../support/adventura";

const run = (table, id, choices, ...faces) =>
  table
    .willRoll(...faces)
    .procedure(id, { targets: table.snapshot.creatures.map(({ name }) => name), choices });
const tnsOf = ({ report }) => report.lines.flatMap(({ against }) => against?.total ?? []);
const notesOf = ({ report }) => report.lines.filter(({ kind }) => kind === "note").map(({ text }) => text);

test.each(Object.keys(WORLD_STEPS))("%s is the GM's alone, and needs tokens", (id) => {
  const table = camp([{ name: "Ann" }]);
  expect(() => table.procedure(id, { by: "Ann", targets: ["Ann"] })).toThrow("Malformed");
  expect(() => table.procedure(id)).toThrow("NoTokens");
});

describe("hazards", () => {
  const face = (table, hazard, die) => run(table, "faceHazard", { hazard }, die);

  test("exposure gets harder with each check, and its five failures end in death", () => {
    const table = camp([{ name: "Ann" }]);
    expect(tnsOf(face(table, "exposure", 7))).toEqual([7]);
    expect(table.effects("Ann")).toEqual({});
    const tns = [1, 2, 3, 4].flatMap(() => tnsOf(face(table, "exposure", 1)));
    expect(tns).toEqual([9, 11, 13, 15]);
    expect(Object.keys(table.effects("Ann"))).toEqual(["fatigued", "exhausted", "staggered", "unconscious"]);
    face(table, "exposure", 1);
    expect(table.states("Ann")).toContain("dead");
  });

  test("thirst skips Unconscious", () => {
    const table = camp([{ name: "Ann" }]);
    for (let day = 0; day < 4; day++) face(table, "thirst", 1);
    expect(table.effects("Ann")).not.toHaveProperty("unconscious");
    expect(table.states("Ann")).toContain("dead");
  });

  test("Fatigued again becomes Exhausted", () => {
    const table = camp([{ name: "Ann" }]);
    face(table, "sleep", 1);
    face(table, "hunger", 1);
    expect(table.effects("Ann")).toEqual({ fatigued: null, exhausted: null });
  });

  test("Endurance stands in at double the TN, and Protection is no help", () => {
    const table = camp([
      { name: "Ann", skills: { endurance: 11 } },
      { name: "Bo", toughness: 5, protection: 4 },
    ]);
    expect(tnsOf(run(table, "faceHazard", { hazard: "hunger" }, 9, 8))).toEqual([20, 10]);
    expect([table.effects("Ann"), table.effects("Bo")]).toEqual([{}, { fatigued: null }]);
  });

  test("recovery starts one hazard's count again", () => {
    const table = camp([{ name: "Ann" }]);
    face(table, "thirst", 1);
    face(table, "hunger", 20);
    run(table, "recoverFromHazard", { hazard: "thirst" });
    expect(table.get("Ann").system.hazards).toMatchObject({
      thirst: { checks: 0, failures: 0 },
      hunger: { checks: 1 },
    });
  });
});

describe("checks", () => {
  test("a substitute scales the TN, and a fourth step is refused", () => {
    const table = camp([{ name: "Ann" }]);
    expect(tnsOf(run(table, "rollCheck", { stat: "swim", tn: 15, sss: 1 }, 10))).toEqual([22]);
    expect(() => run(table, "rollCheck", { stat: "swim", tn: 15, sss: 4 }, 10)).toThrow("TooFarASubstitute");
  });

  test("each creature disarms a trap with its best skill", () => {
    const table = camp([
      { name: "Ann", skills: { divineLore: 2 } },
      { name: "Bo", skills: { legerdemain: 9 } },
    ]);
    expect(tnsOf(run(table, "rollTask", { task: "magicTrap", tn: 12 }, 5, 5))).toEqual([12, 18]);
  });

  test("ice leaves Prone whoever fails, and spares Frost Walk", () => {
    const table = camp([
      { name: "Ann" },
      { name: "Bo", terrainAbilities: { frostWalk: true } },
      { name: "Cy" },
    ]);
    run(table, "rollTask", { task: "turnOnIce", tn: 10 }, 14, 15);
    expect(["Ann", "Bo", "Cy"].map((name) => table.effects(name))).toEqual([{ prone: null }, {}, {}]);
  });

  test("deep mud is light at Size Rating 14, and nothing at 21", () => {
    const table = camp([13, 14, 21].map((sizeRating) => ({ name: `SR${sizeRating}`, sizeRating })));
    const outcome = run(table, "rollTask", { task: "deepMud", check: 2 }, 12, 12);
    expect(tnsOf(outcome)).toEqual([16, 9]);
    expect(notesOf(outcome).map(({ key }) => key)).toEqual([
      "Adventura.Note.Stuck",
      "Adventura.Note.IgnoresTerrain",
    ]);
  });

  test("foraging gives its yield, and a failed tracking the minutes lost", () => {
    const table = camp([{ name: "Ann", skills: { survival: [3, 2] } }]);
    expect(notesOf(run(table, "rollTask", { task: "forage", tn: 9 }, 9))[0].values.amount).toBe(27);
    expect(notesOf(run(table, "rollTask", { task: "track", tn: 12 }, 4))[0].values.minutes).toBe(18);
  });
});

describe("what the world inflicts", () => {
  test("one roll falls on everyone, through each one's mitigation or past it", () => {
    const table = camp([{ name: "Ann", CON: 3 }, { name: "Bo" }]);
    const healths = (kind) => {
      run(table, "rollAmount", { kind, formula: "1d6 + 2" }, 6);
      return [table.hp("Ann"), table.hp("Bo")];
    };
    expect(["damage", "unmitigated", "healing"].map(healths)).toEqual([
      [95, 92],
      [87, 84],
      [95, 92],
    ]);
    expect(() => run(table, "rollAmount", { kind: "damage", formula: "lots" })).toThrow("BadFormula");
  });

  test("a Bane lands with its Rounds, rating and figures", () => {
    const table = camp([{ name: "Ann" }]);
    run(table, "giveEffect", { key: "poisoned", rounds: 3, rating: 9, power: 4 });
    expect(table.counter("Ann", "poisoned")).toMatchObject({ rounds: 3, rating: 9, figures: { power: 4 } });
    expect(() => run(table, "giveEffect", { key: "poisoned", rounds: -1 })).toThrow("Malformed");
    expect(() => run(table, "giveEffect", { key: "itchy" })).toThrow("Malformed");
  });

  test("Bright light Dazzles by each creature's vision", () => {
    const table = camp([
      { name: "Ann" },
      { name: "Bo", vision: { lowLight: true } },
      { name: "Cy", vision: { bright: true } },
    ]);
    run(table, "dazzle", {});
    expect(["Ann", "Bo", "Cy"].map((name) => table.effects(name))).toEqual([
      { dazzled: 1 },
      { dazzled: null },
      {},
    ]);
  });
});
