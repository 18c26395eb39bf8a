import { expect, test } from "vitest";
import { DarkFantasyTable } from "../../support/dark-fantasy";

const WOLVES = ["Wolf1", "Wolf2"];

const wolves = () => new DarkFantasyTable(WOLVES.map((name) => ({ name, sample: "Grey Wolf" })));

test("grouped creatures still roll initiative individually", () => {
  const table = wolves();
  table.snapshot.encounter.system.isGrouped = true;
  for (const wolf of table.snapshot.creatures) {
    wolf.side = "opposition";
    wolf.combatant.baseActor = "wolf";
  }
  table.begin(2, 5);
  const [first, second] = WOLVES.map((name) => table.get(name).combatant.initiative);
  expect(second - first).toBe(3);
});

test.each([
  [10, 5, "unhurt", "good"],
  [1, 5, "hurt", "good"],
  [10, 4, "battered", "neutral"],
  [0, 5, "failing", "neutral"],
  [0, 1, "failing", "neutral"],
  [0, 0, "dying", "bad"],
])("%i of 10 hit points and %i of 5 life points is %s", (hitPoints, lifePoints, band, tone) => {
  const table = wolves();
  const wolf = table.get("Wolf1");
  Object.assign(wolf.system, { hp: { value: hitPoints, max: 10 }, lp: { value: lifePoints, max: 5 } });
  expect(table.ruleset.vitals(wolf)).toMatchObject({ band: { key: `DarkFantasy.Band.${band}` }, tone });
});
