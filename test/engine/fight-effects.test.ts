import { describe, expect, test } from "vitest";
import { countersOf } from "../../src/banes-and-boons/rules/in-force";
import * as adventura from "../support/adventura";
import * as darkFantasy from "../support/dark-fantasy";
import * as darkWoods from "../support/dark-woods";
import { battlefield, onMap } from "../support/map";
import { whyRefused } from "../support/outcomes";

/** Each gives a fight under way, and the name of Ann's foe. */
const GAMES = {
  "The Dark Woods": () => [darkWoods.duel(), "Orc", "strike"],
  Adventura: () => [adventura.duel(), "Orc", "Sword"],
  "Dark Fantasy": () => [darkFantasy.duel(), "Bo", "Longsword"],
};

function give(table, name, key) {
  const dropped = adventura.effectItem(key);
  const choices = { rounds: 3, power: 1, level: 1, primary: 1 };
  table.act({ kind: "drop", item: dropped.uuid, targets: [table.get(name).uuid], choices }, { dropped });
}

const keysOn = (table, name) => countersOf(table.get(name)).map(({ system }) => system.definition.key);

describe.each(Object.entries(GAMES))("in %s", (_, fight) => {
  test("a fight's end takes from a bystander what the fight gave them, and nothing older", () => {
    const [table, foe] = fight();
    const { encounter } = table.snapshot;
    table.get(foe).combatant = table.snapshot.encounter = null;
    give(table, foe, "nervous");
    table.snapshot.encounter = encounter;
    give(table, foe, "dazzled");
    table.turn("end");
    expect(keysOn(table, foe)).toEqual(["nervous"]);
  });

  test("it leaves what came from another fight that is still going on", () => {
    const [table] = fight();
    const { encounter } = table.snapshot;
    table.snapshot.encounter = { ...encounter, uuid: "Combat.other" };
    give(table, "Ann", "nervous");
    table.snapshot.encounter = { ...encounter, others: ["Combat.other"] };
    give(table, "Ann", "dazzled");
    table.turn("end");
    expect(keysOn(table, "Ann")).toEqual(["nervous"]);
  });

  test("an attack does not reach another scene", () => {
    const [table, foe, weapon] = fight();
    onMap(table, { Ann: [1, 1] });
    table.snapshot.otherMaps = [battlefield({ [foe]: [2, 1] }, { uuid: "Scene.cellar" })];
    expect(whyRefused(() => table.use("Ann", weapon, [foe]))).toBe("OtherScene");
  });
});
