import { expect, test } from "vitest";
import { camp, duel } from "../../support/dark-woods";
import { rollsOf, whyRefused } from "../../support/outcomes";

const WINGS = "wings 1 (1 use/rank; free action; environmental; you: defending 1 turn)";

const distraction = (table) => rollsOf(table.willRoll(4).use("Ann", "distract", ["Orc"]))[0];

test("a scene's darkness counts with no encounter [DW-62]", () => {
  expect(distraction(camp([{ name: "Ann" }, { name: "Orc" }], { scene: ["darkness"] })).total).toBe(2);
});

test("what both the scene and the encounter name counts once [DWR-34]", () => {
  const table = duel({}, {}, { scene: ["darkness", "jungle"], environment: ["darkness", "swamp"] });
  expect(distraction(table)).toMatchObject({ total: 2, against: { total: 8 } });
});

test("what only one of them names counts too", () => {
  const table = duel({}, {}, { scene: ["noConcealment"], environment: ["darkness"] });
  expect(distraction(table)).toMatchObject({ total: 2, against: { total: 12 } });
});

test("a scene allows the abilities that need it [DWR-35]", () => {
  expect(whyRefused(() => duel({ abilities: [WINGS] }, {}, { scene: ["water"] }).use("Ann", "wings"))).toBe(
    "WrongTerrain",
  );
  const table = duel({ abilities: [WINGS] }, {}, { scene: ["spacious"] });
  table.use("Ann", "wings");
  expect(table.states("Ann")).toEqual(["defending"]);
});

test("a scene can bar escape", () => {
  const table = duel({ states: ["evading"] }, {}, { scene: ["noEscape"] });
  expect(whyRefused(() => table.use("Ann", "escape"))).toBe("NoEscape");
});
