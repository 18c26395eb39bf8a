import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/ai/simulation";
import { ActionContext } from "../../src/engine/rules/action-context";
import { readClause } from "../../src/engine/rules/parts/clauses";
import { noParts } from "../../src/engine/rules/parts/part";
import { thingsOf } from "../../src/engine/rules/party/things";
import { handlingOf } from "../../src/games/dark-fantasy/rules/combat/weapons";
import { valueOf } from "../../src/games/dark-woods/rules/points/value";
import { documentsOf } from "../../tools/packs/build";
import { lineUp, packedActors } from "../support/line-ups";
import { NamedTable, requireWorded } from "../support/named-table";
import { GAMES, PartsDuel } from "../support/parts";

const packed = (pack, name) => structuredClone(documentsOf(pack).find((entry) => entry.name === name));
const creatureNamed = (game, name) => packedActors(game).creatures.find((one) => one.name === name);
const refusalOf = (act) => {
  try {
    act();
  } catch (error) {
    return error.reason?.key ?? error;
  }
};

/** P0 and P1 are present, P2 is absent, and P3 is dead. */
function partyIn(game) {
  const names = packedActors(game).heroes.map(({ name }) => name);
  const { ruleset, snapshot } = lineUp(game, names.slice(0, 4), []);
  const table = new NamedTable(ruleset, snapshot, { roll: seededDice(1) });
  const members = snapshot.creatures.map(({ uuid, name }) => ({ uuid, isPresent: name !== "P2" }));
  const system = { ...snapshot.party?.system, members, purse: 0 };
  snapshot.party = { uuid: "Actor.party", name: "Party", type: "party", items: [], system };
  table.act({ kind: "state", actor: "Actor.P3", state: "dead", active: true });
  return table;
}

const reward = (table, choices) =>
  table.act({ kind: "procedure", id: "reward", party: "Actor.party", targets: [], choices });
const each = (table, field) => table.snapshot.creatures.map(({ system }) => system[field]);

describe.each(GAMES)("a party in %s", (game) => {
  test("gains nothing from a reward that is left as it starts", () => {
    const table = partyIn(game);
    const asked = table.choicesFor({ kind: "procedure", id: "reward", targets: [] });
    const choices = Object.fromEntries(asked.flatMap(({ id, initial }) => (initial === 0 ? [[id, 0]] : [])));
    expect(refusalOf(() => reward(table, choices))).toBe("Party.Refusal.NoReward");
    expect(refusalOf(() => reward(table, { [asked[0].id]: -1 }))).toBe("Refusal.Malformed");
  });

  test("has worded figures and rests, and knows its dead", () => {
    const table = partyIn(game);
    const { party } = table.ruleset;
    const summary = party.summaryOf(new ActionContext(table.snapshot), table.get("P0"));
    requireWorded([summary, party.rests, party.coins.flatMap((coin) => [coin.counted(1), coin.counted(2)])]);
    expect(summary.defenses).toHaveLength(3);
    expect(summary.skills.length).toBeGreaterThan(0);
    expect(table.snapshot.creatures.map(party.isDead)).toEqual([false, false, false, true]);
    expect(table.snapshot.creatures.map(party.hasFallen)).toEqual([false, false, false, true]);
  });

  test("starts with a little coin", () => {
    const { party } = partyIn(game).ruleset;
    expect(packedActors(game).heroes.filter((hero) => !(party.purseOf(hero) > 0))).toEqual([]);
  });
});

test("The Dark Woods awards its points to the absent and the dead too", () => {
  const table = partyIn("dark-woods");
  reward(table, { amount: 3 });
  expect(each(table, "budget")).toEqual([103, 103, 103, 103]);
});

describe("experience in Dark Fantasy", () => {
  test.each([
    [{ minor: 3, major: 1 }, [650, 650, 0, 0]],
    [{ moderate: 1, epic: 1 }, [1200, 1200, 0, 0]],
    [{ deed: "heroism", earner: "Actor.P1" }, [0, 100, 0, 0]],
    [{ deed: "plan", points: 320, earner: "Actor.P2" }, [0, 0, 320, 0]],
    [{ minor: 1, points: 7 }, [57, 57, 0, 0]],
  ])("for %j is %j, and Undo takes it back", (choices, expected) => {
    const table = partyIn("dark-fantasy");
    const outcome = reward(table, choices);
    expect(each(table, "experience")).toEqual(expected);
    table.undo(outcome);
    expect(each(table, "experience")).toEqual([0, 0, 0, 0]);
  });

  test("tells of a new level only once there is enough", () => {
    const table = partyIn("dark-fantasy");
    const tells = (points) => JSON.stringify(reward(table, { points }).report.lines).includes("CanLevelUp");
    expect([tells(999), tells(1)]).toEqual([false, true]);
  });

  test.each([{ deed: "napping" }, { points: 5, earner: "Actor.stranger" }])("refuses %j", (choices) => {
    expect(refusalOf(() => reward(partyIn("dark-fantasy"), choices))).toBe("Refusal.Malformed");
  });
});

test.each([
  [{ gold: 1, silver: 0, copper: 0 }, -23, { gold: 0, silver: 17, copper: 7 }],
  [{ gold: 0, silver: 45, copper: 0 }, -200, { gold: 0, silver: 25, copper: 0 }],
  [{ gold: 0, silver: 45, copper: 9 }, 213, { gold: 1, silver: 46, copper: 12 }],
])("a Dark Fantasy purse of %j changed by %i copper holds %j", (coins, amount, expected) => {
  const table = partyIn("dark-fantasy");
  const hero = table.get("P0");
  hero.system.coins = coins;
  table.ruleset.party.changePurse(new ActionContext(table.snapshot), hero, amount);
  expect(hero.system.coins).toEqual(expected);
});

describe("advancing in Adventura", () => {
  const gainLevel = (table, choices) =>
    table.act({ kind: "procedure", id: "gainLevel", actor: "Actor.P0", targets: [], choices });

  test("experience goes to the living heroes who are present", () => {
    const table = partyIn("adventura");
    reward(table, { experience: 40 });
    expect(each(table, "experience")).toEqual([40, 40, 0, 0]);
  });

  test("a new level raises what was chosen and nothing else, once, and Undo takes it back", () => {
    const table = partyIn("adventura");
    table.harm("P0", 4);
    const before = structuredClone(table.get("P0").system);
    const choices = { level: before.level + 1, "hp-max": 6, dodge: 1, "skills-swim-rank": 2 };
    const outcome = gainLevel(table, choices);
    expect(table.get("P0").system).toEqual({
      ...before,
      level: before.level + 1,
      hp: { value: before.hp.value + 6, max: before.hp.max + 6 },
      dodge: before.dodge + 1,
      skills: { ...before.skills, swim: { ...before.skills.swim, rank: before.skills.swim.rank + 2 } },
    });
    expect(refusalOf(() => gainLevel(table, choices))).toBe("Heroes.Level.OutOfDate");
    table.undo(outcome);
    expect(table.get("P0").system).toEqual(before);
  });

  test("it lowers nothing, wakes nobody, and waits for the end of a fight", () => {
    const table = partyIn("adventura");
    const level = table.get("P0").system.level + 1;
    expect(refusalOf(() => gainLevel(table, { level, dodge: -1 }))).toBe("Refusal.Malformed");
    table.get("P0").system.hp.value = -1;
    gainLevel(table, { level, "hp-max": 6 });
    expect(table.hp("P0")).toBe(-1);
    table.snapshot.encounter.round = 1;
    expect(refusalOf(() => gainLevel(table, { level: level + 1 }))).toBe("Heroes.Level.InFight");
  });
});

describe("what creatures carry", () => {
  const carried = (game, name) => {
    const { ruleset } = new PartsDuel(game).table;
    const creature = creatureNamed(game, name);
    const things = thingsOf(ruleset, creature).map((item) => item.name.toLowerCase());
    return { coin: ruleset.party.purseOf(creature) / (game === "dark-fantasy" ? 10 : 1), things };
  };

  describe.each(GAMES)("in %s", (game) => {
    test.each([
      ["Goblin", 3, ["scimitars", "trail rations"]],
      ["Dragon, Infernal", 500, ["hoard gem"]],
      ["Troll", 19, ["sack of plunder"]],
      ["Zombie", 0, []],
    ])("%s has %i in coin, and %j", (name, coin, things) => {
      expect(carried(game, name)).toEqual({ coin, things });
    });

    test("no animal has anything", () => {
      const animals = packedActors(game).creatures.filter(({ system }) => system.profile.kind === "animal");
      expect(animals.length).toBeGreaterThan(20);
      for (const { name } of animals) expect(carried(game, name), name).toEqual({ coin: 0, things: [] });
    });
  });

  test("a looted Dark Fantasy weapon leaves its last owner's skill behind", () => {
    const knight = creatureNamed("dark-fantasy", "Oathbroken Knight");
    const [sword] = knight.items;
    const attackOf = (wielder) =>
      handlingOf({ ...wielder, uuid: "", effects: [] }, sword, "attack").map(({ value }) => value);
    expect([attackOf(knight), attackOf(packedActors("dark-fantasy").heroes[0])]).toEqual([[8], []]);
    expect(sword.system.proficiencies).toEqual(["Melee Weapon (Medium)"]);
  });
});

const THINGS = {
  "dark-woods": [
    ["potions", "healing potion"],
    ["gear", "healer's kit"],
    ["magic-items", "tome of lore"],
    ["armor", "gambeson"],
  ],
  adventura: [
    ["sample-items", "Healing Potion"],
    ["sample-items", "Ring of Aim"],
  ],
  "dark-fantasy": [
    ["sample-items", "Healing Draught"],
    ["gear", documentsOf("dark-fantasy-gear").find(({ type }) => type === "darkFantasyGear").name],
    ["gear", documentsOf("dark-fantasy-gear").find(({ type }) => type === "darkFantasyArmour").name],
  ],
};

describe.each(GAMES)("a use in %s", (game) => {
  /** Ann has two of the thing. One that is no potion is given a potion's parts. */
  function hurtWith(pack, name, isFighting) {
    const duel = new PartsDuel(game).rolling();
    const item = { ...packed(`${game}-${pack}`, name), uuid: "Actor.Ann.Item.thing" };
    const read = (clause) => readClause(clause, duel.vocabulary.usageOf(item), duel.vocabulary);
    if (!/healing/i.test(name))
      Object.assign(item.system, noParts(), { parts: ["target: heal 6", "used up"].flatMap(read) });
    item.system.quantity = 2;
    const { table } = duel;
    table.get("Ann").items.push(item);
    for (const who of ["Ann", "Bo"]) table.harm(who, 40);
    if (!isFighting) {
      table.snapshot.encounter = null;
      for (const creature of table.snapshot.creatures) creature.combatant = null;
    }
    return { duel, table, item };
  }

  describe.each(THINGS[game])("of %s: %s", (pack, name) => {
    test("out of a fight, heals its user or another, and each is spent", () => {
      const { duel, table, item } = hurtWith(pack, name, false);
      const before = [table.hp("Ann"), table.hp("Bo")];
      duel.use(item, []);
      expect([table.hp("Ann") > before[0], table.hp("Bo"), item.system.quantity]).toEqual([
        true,
        before[1],
        1,
      ]);
      const last = duel.use(item, ["Bo"]);
      expect(table.hp("Bo")).toBeGreaterThan(before[1]);
      expect(table.get("Ann").items).not.toContain(item);
      table.undo(last);
      expect([table.hp("Bo"), table.get("Ann").items.at(-1).system.quantity]).toEqual([before[1], 1]);
    });

    test("in a fight, heals, and is paid for from the turn", () => {
      const { duel, table, item } = hurtWith(pack, name, true);
      const [before, turn] = [table.hp("Ann"), structuredClone(table.get("Ann").combatant.system)];
      duel.use(item, []);
      expect([table.hp("Ann") > before, item.system.quantity]).toEqual([true, 1]);
      expect(table.get("Ann").combatant.system).not.toEqual(turn);
    });
  });

  test("of a weapon comes with its attack, and takes one from the stack", () => {
    const duel = new PartsDuel(game).arm("you: heal 6", "used up");
    duel.weapon.system.quantity = 2;
    duel.table.harm("Ann", 40);
    const before = duel.lost("Ann");
    duel.attack();
    expect([duel.lost("Ann"), duel.weapon.system.quantity]).toEqual([before - 6, 1]);
  });
});

describe("a stack with counted uses", () => {
  test.each([
    ["dark-woods", { keywords: "2 uses; melee vs Agi" }],
    ["adventura", { uses: 2 }],
  ])("in %s spends them from one, and keeps the rest whole", (game, limit) => {
    const duel = new PartsDuel(game);
    Object.assign(duel.weapon.system, limit, { quantity: 3 });
    const stacks = () =>
      duel.table
        .get("Ann")
        .items.filter(({ name }) => name === duel.weapon.name)
        .map(({ system }) => [system.quantity, system.usesSpent]);
    const outcome = duel.attack();
    expect(stacks()).toEqual([
      [1, 1],
      [2, 0],
    ]);
    duel.table.undo(outcome);
    expect(stacks()).toEqual([[3, 0]]);
  });

  test("in The Dark Woods is worth a point for each", () => {
    const valueWith = (quantity) => {
      const duel = new PartsDuel("dark-woods");
      duel.weapon.system.quantity = quantity;
      return valueOf(duel.table.get("Ann"));
    };
    expect(valueWith(3) - valueWith(1)).toBe(2);
  });
});
