import { describe, expect, test } from "vitest";
import { readFormula } from "../../src/engine/core/formula";
import { measureThreat } from "../../src/engine/forecast/threat";
import { amountOf } from "../../src/engine/rules/listing";
import { diceFor } from "../../tools/packs/bestiary/dice";
import { textOnlyAbilities } from "../../tools/packs/bestiary/pack";
import { rankCorrelation } from "../bench/bestiary";
import { RULESETS } from "../support/battles";
import { seededFaces } from "../support/dice";
import { lineUp, packedActors } from "../support/line-ups";

const SOURCE = packedActors("dark-woods").creatures;
const named = (ruleset, name) => packedActors(ruleset).creatures.find((creature) => creature.name === name);

describe.each(RULESETS)("in %s", (ruleset) => {
  test("every creature has a kind, a size, a role, a habitat and a threat", () => {
    const { creatures } = packedActors(ruleset);
    const lacking = creatures.filter(({ system: { profile } }) => {
      const { kind, size, role, habitats, threat } = profile;
      return !(kind && size && role && habitats.length > 0 && threat > 0);
    });
    expect([creatures.length >= 113, lacking.map(({ name }) => name)]).toEqual([true, []]);
  });

  test("a fresh measure of a threat comes near the pack's", () => {
    const party = packedActors(ruleset)
      .heroes.slice(0, 4)
      .map(({ name }) => name);
    const { ruleset: rules, snapshot } = lineUp(ruleset, party, ["Ogre"]);
    const ratio = measureThreat(rules, snapshot, 5) / named(ruleset, "Ogre").system.profile.threat;
    expect(Math.abs(Math.log(ratio))).toBeLessThan(Math.log(1.5));
  });
});

describe.each(["adventura", "dark-fantasy"])("converted for %s", (ruleset) => {
  /** It is the creature's turn, against a hero who cannot fall. The creature's dice are high, and the hero's low. */
  function against(name) {
    const table = lineUp(ruleset, [packedActors(ruleset).heroes[0].name], [name]);
    table.get("P0").system.hp = { value: 500, max: 500 };
    table.dice = seededFaces(1);
    table.turn("start");
    if (table.active !== "O0") table.turn("pick", "O0", { isForced: true });
    table.dice = {
      roll: ({ count, faces, label }) =>
        Array(count).fill(/attack(:[^:]+)?$|damage/.test(label) ? faces - 1 : 2),
    };
    return table;
  }
  const use = (table, item) => {
    const intent = {
      kind: "use",
      actor: "Actor.O0",
      item: table.item("O0", item).uuid,
      targets: ["Actor.P0"],
    };
    return table.act(intent);
  };

  test("each of the 113 is there, and says whose it is", () => {
    for (const { name } of SOURCE)
      expect(named(ruleset, name).system.description).toMatch(
        /model-written adaptation.*Seth Galbraith.*CC BY 4\.0/,
      );
  });

  test("the ghoul paralyzes", () => {
    const table = against("Ghoul");
    use(table, "Poison Claws");
    expect(table.ruleset.parts.isIn(table.get("P0"), ruleset === "adventura" ? "paralyzed" : "stunned")).toBe(
      true,
    );
  });

  test("the troll heals, and fears fire", () => {
    const table = against("Troll");
    const { max } = table.get("O0").system.hp;
    table.harm("O0", 5, "damage", "fire");
    const burned = table.hp("O0");
    expect(max - burned).toBeGreaterThan(5);
    do table.turn();
    while (table.active !== "O0");
    expect(table.hp("O0")).toBeGreaterThan(burned);
  });

  test("the dragon breathes fire, which must then recharge, and no fire harms it", () => {
    const table = against("Dragon, Infernal");
    const { report } = use(table, "Fire Breath");
    expect(report.damage[0].amount).toBeGreaterThan(25);
    expect(table.item("O0", "Fire Breath").system).toMatchObject({
      damageType: "fire",
      limits: { isRecharging: true },
    });
    expect(table.harm("O0", 30, "damage", "fire").report.damage[0].amount).toBe(0);
  });
});

test("Adventura's creatures have Powers, Banes, Morale and skills, and Dark Fantasy's have saves, types and parries", () => {
  expect(named("adventura", "Basilisk").items.find(({ name }) => name === "Petrifying Gaze")).toMatchObject({
    type: "adventuraPower",
    system: { defense: "resolve", effects: [{ key: "paralyzed" }, { key: "slowed" }] },
  });
  expect(["Skeleton", "Wolf", "Ogre"].map((name) => named("adventura", name).system.morale)).toEqual([
    null,
    7,
    9,
  ]);
  expect(named("adventura", "Goblin").system.skills.stealth.rank).toBeGreaterThan(0);
  expect(named("dark-fantasy", "Skeleton").system.typed).toMatchObject({
    freeParries: 1,
    saves: { poison: 10 },
    resistances: { stabbing: 50 },
  });
});

test("what stays text is what has no counterpart", () => {
  const abilities = new Set(textOnlyAbilities().map((line) => line.split(": ")[1]));
  expect([...abilities].sort()).toEqual([
    "Change into a Swarm of Bats or Rats",
    "Don",
    "Gigantic",
    "Human and Wolf Forms",
    "Large Mount",
    "Mount",
    "Passengers",
    "Seating",
    "Split",
  ]);
});

test("dice come within a point and a half, or a tenth, of the average that is asked for", () => {
  for (let average = 1; average <= 80; average += 0.5) {
    const missedBy = Math.abs(amountOf(readFormula(diceFor(average))).average - average);
    expect(missedBy, diceFor(average)).toBeLessThanOrEqual(Math.max(1.5, average / 10));
  }
});

test("rank correlation is 1 for the same order, -1 for the reverse, and shares ranks among ties", () => {
  const figures = [1, 2, 3, 4];
  expect(
    [
      [2, 5, 9, 30],
      [4, 3, 2, 1],
    ].map((others) => rankCorrelation(figures, others)),
  ).toEqual([1, -1]);
  expect(rankCorrelation(figures, [1, 1, 2, 2])).toBeCloseTo(2 / Math.sqrt(5));
});
