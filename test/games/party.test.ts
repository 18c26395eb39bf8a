import { beforeEach, describe, expect, test } from "vitest";
import { sumInWords } from "../../src/engine/rules/party/coin";
import { quantityOf, thingsOf } from "../../src/engine/rules/party/things";
import { RULESETS } from "../support/battles";
import { PARTY, partyTable, totalsOf } from "../support/party";

describe.each(RULESETS)("the party in %s", (ruleset) => {
  let table;
  beforeEach(() => void (table = partyTable(ruleset)));

  const intentFor = (id, name, choices, targets = []) => ({
    kind: "procedure",
    id,
    party: PARTY,
    ...(name && { actor: table.get(name).uuid }),
    targets: table.uuids(targets),
    choices,
  });
  const step = (...parts) => table.act(intentFor(...parts));
  const refusalOf = (...parts) => {
    try {
      return step(...parts) && "accepted";
    } catch (error) {
      return error.reason.key.split(".").at(-1);
    }
  };
  const ownerOf = (name) => table.get(name) ?? table.snapshot.party;
  const stacksOf = (name) => ownerOf(name).items.filter((item) => item.name === "Candle");
  const candles = (...names) => names.map((name) => stacksOf(name).map(quantityOf));
  const candle = (name) => stacksOf(name)[0].uuid;
  const purses = (...names) =>
    names.map((name) =>
      table.get(name) ? table.ruleset.party.purseOf(table.get(name)) : table.snapshot.party.system.purse,
    );
  const sum = (amount) => ({ [table.ruleset.party.coins.at(-1).id]: amount });
  const openLoot = () => step("openLoot", null, {}, ["O0", "O1", "O2"]);

  test("part of a stack is given, and joins the stack that its recipient has", () => {
    step("giveThing", "P0", { item: candle("P0"), count: 1 }, ["P1"]);
    step("giveThing", "P0", { item: candle("P0"), count: 1 }, ["P1"]);
    expect(candles("P0", "P1")).toEqual([[1], [2]]);
    step("giveThing", "P0", { item: candle("P0") }, ["P1"]);
    expect(candles("P0", "P1")).toEqual([[], [3]]);
  });

  test("a fallen foe's weapon changes hands and hurts nobody", () => {
    const weapon = thingsOf(table.ruleset, table.get("O0")).find(
      (item) => table.ruleset.roleOf(item) === "ability" && item.name !== "Candle",
    );
    const [before, hp] = [totalsOf(table.ruleset, table.snapshot), table.hp("P1")];
    step("giveThing", "O0", { item: weapon.uuid }, ["P1"]);
    expect([table.item("O0", weapon.name), table.item("P1", weapon.name).name]).toEqual([
      undefined,
      weapon.name,
    ]);
    expect([totalsOf(table.ruleset, table.snapshot), table.hp("P1")]).toEqual([before, hp]);
  });

  test("what is no thing, more than there is, and a gift to oneself are refused", () => {
    const own = table.get("P0").items.find((item) => !table.ruleset.party.isThing(item));
    expect([
      refusalOf("giveThing", "P0", { item: own.uuid }, ["P1"]),
      refusalOf("giveThing", "P0", { item: candle("O0") }, ["P1"]),
      refusalOf("giveThing", "P0", { item: candle("P0"), count: 4 }, ["P1"]),
      refusalOf("giveThing", "P0", { item: candle("P0"), count: -1 }, ["P1"]),
      refusalOf("giveThing", "P0", { item: candle("P0") }, ["P0"]),
      refusalOf("giveCoin", "P0", sum(51), ["P1"]),
      refusalOf("giveCoin", "P0", sum(-5), ["P1"]),
    ]).toEqual(["NoThing", "MissingItem", "NotSoMany", "NotSoMany", "OneOther", "ShortOfCoin", "NoSum"]);
  });

  test("of two who grab the same thing, the second is told that it has gone", () => {
    step("stashThing", "P0", { item: candle("P0") });
    const item = candle("stash");
    step("takeThing", "P1", { item });
    expect(refusalOf("takeThing", "P0", { item })).toBe("Taken");
    expect(candles("P0", "P1", "stash")).toEqual([[], [3], []]);
  });

  test("a thing that is dropped from the stash on a creature leaves the stash", () => {
    step("stashThing", "P0", { item: candle("P0") });
    table.act(
      { kind: "drop", item: candle("stash"), targets: table.uuids(["P1"]) },
      { dropped: stacksOf("stash")[0] },
    );
    expect(candles("P1", "stash")).toEqual([[3], []]);
  });

  test("coin goes through the purse, which only members reach and only the GM fills", () => {
    step("stashCoin", "P0", sum(33));
    step("takeCoin", "P1", sum(12));
    step("findCoin", null, sum(100));
    step("spendCoin", null, sum(1));
    step("giveCoin", "P1", sum(2), ["P0"]);
    expect(purses("P0", "P1", "stash")).toEqual([19, 10, 120]);
    expect([
      refusalOf("takeCoin", "P1", sum(121)),
      refusalOf("takeCoin", "O2", sum(1)),
      refusalOf("findCoin", "P0", sum(1)),
    ]).toEqual(["ShortOfCoin", "NotAMember", "Malformed"]);
  });

  test("the stash is out of reach in a fight", () => {
    table.snapshot.encounter.round = 1;
    expect(refusalOf("stashCoin", "P0", sum(1))).toBe("InFight");
  });

  test("sharing out moves claims, splits the coin and stashes the rest, and one Undo takes it back", () => {
    openLoot();
    step("claim", "P1", { item: candle("O0"), count: 2 });
    step("claim", "P0", { item: candle("O0"), count: 1 });
    const before = structuredClone(table.snapshot);
    const shared = step("shareOut");

    expect(candles("P0", "P1", "O0", "stash")).toEqual([[4], [2], [], [2]]);
    expect(purses("P0", "P1", "stash", "O0", "O1", "O2")).toEqual([250, 200, 1, 0, 0, 7]);
    expect(["O0", "O1", "O2"].map((name) => thingsOf(table.ruleset, table.get(name)).length > 0)).toEqual([
      false,
      false,
      true,
    ]);
    expect(totalsOf(table.ruleset, table.snapshot)).toEqual(totalsOf(table.ruleset, before));
    expect(refusalOf("shareOut")).toBe("SharedOut");

    table.undo(shared);
    const byUuid = (items) => Object.fromEntries(items.map((item) => [item.uuid, item]));
    const held = ({ creatures, party }) =>
      [...creatures, party].map(({ system, items }) => [system, byUuid(items)]);
    expect(held(table.snapshot)).toEqual(held(before));
  });

  test("the first claim stands until it is given up", () => {
    openLoot();
    step("claim", "P0", { item: candle("O0") });
    expect(refusalOf("claim", "P1", { item: candle("O0") })).toBe("Claimed");
    step("unclaim", "P1", { item: candle("O0") });
    expect(refusalOf("claim", "P1", { item: candle("O0") })).toBe("Claimed");
    step("unclaim", "P0", { item: candle("O0") });
    step("claim", "P1", { item: candle("O0") });
    step("shareOut");
    expect(candles("P0", "P1", "stash")).toEqual([[3], [5], []]);
  });

  test("a claim shrinks with its stack, and a foe who still stands keeps its things", () => {
    openLoot();
    const [kept] = thingsOf(table.ruleset, table.get("O2"));
    expect(refusalOf("claim", "P1", { item: kept.uuid })).toBe("NotInLoot");
    step("claim", "P1", { item: candle("O0") });
    step("giveThing", "O0", { item: candle("O0"), count: 3 }, ["P0"]);
    step("shareOut");
    expect(candles("P0", "P1", "stash")).toEqual([[6], [2], []]);
  });

  test("the absent get no share, and a second fight adds to loot that was left", () => {
    table.snapshot.party.system.members[1].isPresent = false;
    step("openLoot", null, {}, ["O0"]);
    step("openLoot", null, {}, ["O0", "O1", "P0"]);
    step("shareOut");
    expect(purses("P0", "P1", "stash")).toEqual([451, 0, 0]);
  });

  test("a reward with nothing chosen is refused", () => {
    const choices = table.choicesFor(intentFor("reward")).filter(({ initial }) => initial !== undefined);
    expect(
      refusalOf("reward", null, Object.fromEntries(choices.map(({ id, initial }) => [id, initial]))),
    ).toBe("NoReward");
  });

  test("a group check offers every member a roll that the rules take", () => {
    const [{ options }] = table.choicesFor(intentFor("groupCheck"));
    for (const { id: stat } of options) {
      const { offers } = step("groupCheck", null, { stat, dc: 10 }).report;
      expect(offers.length, stat).toBeGreaterThan(0);
      for (const { intent } of offers)
        expect(table.run((context) => table.ruleset.check(context, intent)).report.lines, stat).not.toEqual(
          [],
        );
    }
    expect(step("groupCheck", null, { stat: options[0].id }).report.offers.map(({ who }) => who)).toEqual(
      table.uuids(["P0", "P1"]),
    );
  });
});

test("a sum is worded in the fewest coins", () => {
  const coins = [200, 10, 1].map((worth) => ({ worth, counted: (count) => `${count}×${worth}` }));
  expect([0, 200, 413].map((sum) => sumInWords(coins, sum))).toEqual([
    ["0×1"],
    ["1×200"],
    ["2×200", "1×10", "3×1"],
  ]);
});
