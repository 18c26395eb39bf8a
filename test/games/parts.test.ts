import { describe, expect, test } from "vitest";
import { oddsOf } from "../../src/engine/ai/odds";
import { Planner } from "../../src/engine/ai/proposals";
import { seededDice, Simulation } from "../../src/engine/ai/simulation";
import { ActionContext } from "../../src/engine/rules/action-context";
import { readClause } from "../../src/engine/rules/parts/clauses";
import { describePart } from "../../src/engine/rules/parts/wording";
import { aimAt, mapToken, squareOf } from "../support/map";
import { GAMES, PartsDuel } from "../support/parts";

const notesOf = ({ report }) => report.lines.map(({ text }) => text?.key);
const refusalOf = (act) => {
  try {
    act();
  } catch (error) {
    return error.reason?.key ?? error;
  }
};

describe.each(GAMES)("in %s", (game) => {
  const duel = () => new PartsDuel(game);
  const copyOf = ({ table }) => structuredClone({ ...table.snapshot, idSeed: "" });
  const plain = duel();
  plain.attack();
  const BLOW = plain.lost("Bo");

  test("extra damage comes on a hit, and not on a miss", () => {
    const [hit, miss] = [duel().arm("+1d6 fire"), duel().arm("+1d6 fire")];
    hit.attack();
    miss.attack("miss");
    expect([hit.lost("Bo"), miss.lost("Bo")]).toEqual([BLOW + 3, 0]);
  });

  test("a miss can deal half", () => {
    const fight = duel().arm("half on a miss");
    fight.attack("miss");
    expect(BLOW).toBeGreaterThan(1);
    expect(fight.lost("Bo")).toBe(Math.floor(BLOW / 2));
  });

  test("a critical sets off its own parts and those of a hit", () => {
    const fight = duel().arm("hit: slowed 1 turn", "critical: dazzled 1 turn");
    fight.attack("critical");
    expect([fight.has("Bo", "slowed"), fight.has("Bo", "dazzled")]).toEqual([true, true]);
  });

  test.each([
    ["resists fire", 1],
    ["immune to fire", 0],
    ["weak to fire", 6],
    ["resists cold", 3],
  ])("3 fire on one that %s is %i", (defence, taken) => {
    const fight = duel().arm("+1d6 fire").endow("Bo", defence);
    fight.attack();
    expect(fight.lost("Bo")).toBe(BLOW + taken);
  });

  test("a defence holds against damage that is applied by hand", () => {
    const { table } = duel().endow("Bo", "resists fire");
    table.harm("Bo", 9, "damage", "fire");
    expect(table.hp("Bo")).toBe(96);
  });

  test("a state lands, except on one that is immune to it", () => {
    const [open, immune] = [duel(), duel().endow("Bo", "immune to stunned")];
    for (const fight of [open, immune]) fight.arm("hit: stunned 1 turn").attack();
    expect([open.has("Bo", "stunned"), immune.has("Bo", "stunned")]).toEqual([true, false]);
  });

  test("resistance to a Bane halves its turns, and immunity to poison keeps Poisoned off", () => {
    const fight = duel()
      .arm("hit: slowed 4 turns, poisoned 2 turns")
      .endow("Bo", "resists slowed", "immune to poison");
    fight.attack();
    expect(fight.table.get("Bo").effects.map(({ system }) => [system.definition.key, system.rounds])).toEqual(
      [["slowed", 2]],
    );
  });

  test("poison harms at the start of its bearer's turn", () => {
    const fight = duel().arm(
      game === "adventura" ? "hit: poisoned 2 turns" : "hit: poisoned at strength 4 2 turns",
    );
    if (game === "adventura") fight.table.get("Ann").system.power = 4;
    fight.attack();
    expect(fight.passTo("Bo").lost("Bo")).toBe(BLOW + 4);
  });

  test("damage each turn comes exactly as often as it says, and meets defences", () => {
    const fight = duel().arm("hit: 1d6 fire damage each turn 2 turns").endow("Bo", "weak to fire");
    fight.attack();
    const lost = [0, 1, 2].map(() => fight.passTo("Bo").lost("Bo") - BLOW);
    expect([lost, fight.table.get("Bo").effects]).toEqual([[6, 12, 12], []]);
  });

  test("what lasts for the fight ends with it", () => {
    const fight = duel().arm("hit: dazzled for the fight, slowed until removed");
    fight.attack();
    fight.table.turn("end");
    expect([fight.has("Bo", "dazzled"), fight.has("Bo", "slowed")]).toEqual([false, true]);
  });

  test("a push and a pull move the token, and stop at its puller", () => {
    const fight = duel().arm("hit: pushed 3 squares");
    fight.attack();
    expect(squareOf(fight.table, "Bo")).toEqual([4, 0]);
    const range = game === "dark-woods" ? [] : ["range 6 squares"];
    fight.passTo("Ann").use(fight.equip("target: pulled 5 squares", ...range), ["Bo"]);
    expect(squareOf(fight.table, "Bo")).toEqual([1, 0]);
  });

  test("a recharging weapon is refused until its die comes up", () => {
    const fight = duel().arm("recharge 5-6");
    fight.attack();
    expect(refusalOf(() => fight.passTo("Ann", 4).attack())).toBe("Parts.Refusal.Recharging");
    expect(refusalOf(() => fight.passTo("Ann", 5).attack())).toBeUndefined();
  });

  test("a weapon recharges while it is stowed", () => {
    const fight = duel().arm("recharge 5-6");
    fight.attack();
    const { system } = fight.table.get("Ann").items.find(({ uuid }) => uuid === fight.weapon.uuid);
    system.equipped = false;
    expect(system.limits.isRecharging).toBe(true);
    fight.passTo("Ann", 5);
    expect(system.limits.isRecharging).toBe(false);
  });

  test("uses of a fight run out, show on the action bar, and return when it ends", () => {
    const fight = duel().arm("1 use/fight");
    const listed = () => {
      const context = new ActionContext(copyOf(fight));
      return fight.table.ruleset
        .actions(context, context.creature("Actor.Ann"))
        .find(({ id }) => id === fight.weapon.uuid);
    };
    fight.attack();
    fight.passTo("Ann");
    expect(listed()).toMatchObject({ usesLeft: 0, whyNot: { key: "Parts.Refusal.NoUses" } });
    fight.table.turn("end");
    expect(listed().usesLeft).toBe(1);
  });

  test("a condition bars a use, or holds back one part", () => {
    expect(refusalOf(() => duel().arm("only against undead").attack())).toBe("Parts.Refusal.Unfit");
    const [living, undead] = [duel(), duel()];
    undead.table.get("Bo").system.profile = { kind: "undead" };
    for (const fight of [living, undead]) fight.arm("hit: 1d6 damage if target undead").attack();
    expect([living.lost("Bo"), undead.lost("Bo")]).toEqual([BLOW, BLOW + 3]);
  });

  test("thorns answer thorns three times, and the card says that they stopped", () => {
    const fight = duel().endow("Ann", "when hit: 1 damage").endow("Bo", "when hit in melee: 2 damage");
    const outcome = fight.attack();
    expect([fight.lost("Ann"), fight.lost("Bo")]).toEqual([4, BLOW + 1]);
    expect(notesOf(outcome)).toContain("Parts.Note.TooDeep");
  });

  test("a creature's own parts join its attacks, change its figures, and work as its turns begin and end", () => {
    const fight = duel().endow(
      "Ann",
      "hit: 2 damage",
      "+1 to damage",
      "start of turn: heal 5",
      "end of turn: 7 damage",
    );
    fight.attack();
    expect([fight.lost("Bo"), fight.passTo("Ann").lost("Ann")]).toEqual([BLOW + 3, 2]);
  });

  test("healing that comes with the turn is not spent on the unhurt", () => {
    const fight = duel().endow("Bo", "start of turn: heal 1d6");
    const { report } = fight.rolling().table.turn();
    expect([fight.table.active, report.lines.filter(({ kind }) => kind === "roll")]).toEqual(["Bo", []]);
  });

  test("a timed modifier counts while it lasts", () => {
    const fight = duel().arm("hit: you +4 to damage 2 turns");
    fight.attack();
    fight.passTo("Ann").attack();
    expect(fight.lost("Bo")).toBe(2 * BLOW + 4);
  });

  test("a potion heals and is used up, and Undo gives it back", () => {
    const fight = duel();
    fight.table.harm("Ann", 9);
    fight.table.get("Ann").system.shock &&= 0;
    const potion = fight.equip("you: heal 2d6", "used up");
    const holds = () => fight.table.get("Ann").items.some(({ uuid }) => uuid === potion.uuid);
    const outcome = fight.rolling().use(potion, []);
    expect([fight.lost("Ann"), holds()]).toEqual([3, false]);
    fight.table.undo(outcome);
    expect([fight.lost("Ann"), holds()]).toEqual([9, true]);
  });

  test("a summons arrives, and its user picks where it names several", () => {
    const summoned = (clause) => {
      const fight = duel();
      fight.table.answer = ({ options }) => options.at(-1).id;
      return fight.use(fight.equip(clause), []).report.arrivals;
    };
    expect(summoned("you: summons Bear, Black")).toEqual([{ who: "Actor.Ann", name: "Bear, Black" }]);
    expect(summoned("you: summons Bear, Black or Wolf")).toEqual([{ who: "Actor.Ann", name: "Wolf" }]);
  });

  test("the odds count parts and defences", () => {
    const damageOf = (fight) => {
      const intent = { kind: "use", actor: "Actor.Ann", item: fight.weapon.uuid, targets: ["Actor.Bo"] };
      return oddsOf(new Simulation(fight.table.ruleset, copyOf(fight), seededDice(1)), intent);
    };
    const [usual, burning] = [
      damageOf(duel()),
      damageOf(duel().arm("+4 fire damage").endow("Bo", "resists fire")),
    ];
    expect(burning.damage).toBeCloseTo(usual.damage + 2 * usual.toHit, 5);
  });

  test("the policy uses an item that is better than its sword, until that is spent", () => {
    const fight = duel();
    const wand = fight.equip("target: 20 fire damage", "1 use/fight");
    const planned = () =>
      new Planner(fight.table.ruleset, copyOf(fight), "Actor.Ann").nextIntents().at(-1).item;
    expect(planned()).toBe(wand.uuid);
    fight.use(wand, ["Bo"]);
    fight.passTo("Ann");
    expect(planned()).not.toBe(wand.uuid);
  });

  test.runIf(game !== "dark-woods")("a burst around its user spares them, unless it heals", () => {
    const lostAfter = (result) => {
      const fight = duel();
      fight.table.harm("Ann", 5);
      fight.rolling().use(fight.equip("burst 2 squares", result), []);
      return fight.lost("Ann");
    };
    expect([lostAfter("use: 1d6 damage"), lostAfter("target: heal 1d6")]).toEqual([5, 2]);
  });

  test.runIf(game !== "dark-woods")("a fireball falls on its burst, and a passed save halves it", () => {
    const save = game === "adventura" ? "dodge" : "fire";
    const cast = (face) => {
      const fight = duel();
      fight.table.snapshot.map.tokens.set("Actor.Bo", mapToken("Bo", [6, 0]));
      const spell = fight.equip(
        "range 10 squares",
        "burst 2 squares",
        `use: 3d6 fire damage unless ${save} save 12`,
      );
      fight.rolling({ face }).use(spell, [], { aim: aimAt([7, 0]) });
      return [fight.lost("Ann"), fight.lost("Bo")];
    };
    expect([cast(2), cast(19)]).toEqual([
      [0, 9],
      [0, 4],
    ]);
  });
});

test("the uses of something that is used up are worded as charges", () => {
  const duel = new PartsDuel("adventura");
  const wordsFor = (...clauses) => {
    const { parts } = duel.equip(...clauses).system;
    return describePart(parts[0], duel.vocabulary, parts).key;
  };
  expect([wordsFor("3 uses/day"), wordsFor("3 uses/day", "used up")]).toEqual([
    "Parts.Words.Times.rest",
    "Parts.Words.Charges",
  ]);
});

describe("in Adventura", () => {
  test.each([
    ["target: slowed 1 turn", "slowed", true],
    ["target: swift 1 turn", "swift", false],
  ])("an area with no attack and only `%s` reaches an enemy if that harms", (clause, state, isReached) => {
    const duel = new PartsDuel("adventura");
    const parts = readClause(clause, "action", duel.vocabulary);
    Object.assign(duel.weapon.system, {
      range: "personal",
      area: "cube",
      size: 3,
      defense: "",
      damage: "",
      parts,
    });
    duel.rolling().use(duel.weapon, []);
    expect(duel.has("Bo", state)).toBe(isReached);
  });

  test.each([
    ["target: slowed 1 turn", "primary"],
    ["target: swift 1 turn", "secondary"],
  ])("gear with `%s` takes a %s action", (clause, cost) => {
    const duel = new PartsDuel("adventura");
    duel.rolling().use(duel.equip(clause), ["Bo"]);
    expect(duel.table.turnState("Ann").spent).toEqual([cost]);
  });
});
