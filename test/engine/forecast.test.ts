import { describe, expect, test } from "vitest";
import { MOST_ROUNDS } from "../../src/engine/ai/fight";
import { seededDice, Simulation } from "../../src/engine/ai/simulation";
import { copyOf } from "../../src/engine/core/changes/paths";
import { Refusal } from "../../src/engine/core/refusal";
import { runToEnd } from "../../src/engine/core/resolving";
import { Forecast } from "../../src/engine/forecast/forecast";
import { JobRunner } from "../../src/engine/forecast/job";
import { marginOf } from "../../src/engine/forecast/tally";
import { ActionContext } from "../../src/engine/rules/action-context";
import { dispatch } from "../../src/engine/rules/resolve";
import { AdventuraTable } from "../support/adventura";
import { seededFaces } from "../support/dice";
import { lineUp, packedActors } from "../support/line-ups";
import { whyRefused } from "../support/outcomes";

// Every fight begins by ranking the foes' attacks, so these have few and plain ones.
const FOES = { "dark-woods": "Goblin", adventura: "Road Bandit", "dark-fantasy": "Highway Robber" };
const forecast = ({ ruleset, snapshot }, fights, seed = 1) =>
  new Forecast(ruleset, snapshot, seed).run(fights);
const namesIn = (actors) => actors.map(({ name }) => name);

describe.each(Object.keys(FOES))("%s", (ruleset) => {
  const { heroes, creatures } = packedActors(ruleset);
  const foe = FOES[ruleset];

  test("a mirror match is even, once each side has gone first", () => {
    const tallies = ["P", "O"].map((first) => {
      const table = lineUp(ruleset, [foe, foe], [foe, foe]);
      const { creatures: all } = table.snapshot;
      for (const creature of all) creature.seat = creature.name[0] === "P" ? "P0" : "gm";
      // Whoever is to go first rolls the best initiative.
      const isFirst = (label) => (first === "P" ? /P\d/ : /O\d|gm/).test(label);
      table.dice = { roll: ({ label, faces }) => [isFirst(label) ? Math.min(9, faces) : 1] };
      for (const { name, combatant } of all) combatant.place = Number(name[1]) + (name[0] === first ? 0 : 2);
      table.turn("start");
      return forecast(table, 400);
    });
    const [wins, losses] = ["wins", "losses"].map((key) => tallies[0][key] + tallies[1][key]);
    expect(Math.abs(wins / (wins + losses) - 0.5)).toBeLessThan(1.5 * marginOf(wins, wins + losses));
    expect(wins + losses).toBeGreaterThan(780);
  });

  test.each(namesIn([...creatures, ...heroes]))("%s finishes a fight", (name) => {
    const { wins, losses, draws } = forecast(lineUp(ruleset, [foe, foe], [name]), 2);
    expect([wins + losses, draws]).toEqual([2, 0]);
  });

  test("a seed gives the same fights in any batches, and leaves the snapshot alone", () => {
    const table = lineUp(ruleset, namesIn(heroes.slice(0, 2)), [foe, foe]);
    const before = copyOf(table.snapshot);
    const inParts = new Forecast(table.ruleset, table.snapshot, 5);
    inParts.run(7);
    expect(inParts.run(23)).toEqual(forecast(table, 30, 5));
    expect(forecast(table, 30, 6)).not.toEqual(inParts.tally);
    expect(copyOf(table.snapshot)).toEqual(before);
  });

  test("memoizing changes nothing: a simulation gives what a real game does", () => {
    for (let seed = 0; seed < 6; seed++) {
      const some = (actors) =>
        namesIn([0, 1, 2].map((step) => actors[(seed * 17 + step * 5) % actors.length]));
      const { ruleset: rules, snapshot } = lineUp(ruleset, some(heroes), some(creatures));
      const simulation = new Simulation(rules, copyOf(snapshot), seededDice(seed));
      const [dice, picks] = [seededDice(seed), seededFaces(seed)];
      const pick = (list) => list[picks.roll({ count: 1, faces: list.length })[0] - 1];
      const { ledger } = new ActionContext(snapshot);
      for (let step = 0; step < 120; step++) {
        const { uuid: encounter, round, system } = snapshot.encounter;
        const user = pick(snapshot.creatures);
        const item = pick([
          ...rules.tactics.abilitiesOf(user),
          ...rules.tactics.optionsOf(user).map((option) => option.item),
          user.items[0],
        ]);
        const turn = { kind: "turn", encounter, turn: system.turn, step: round ? "next" : "start" };
        const intent =
          step % 3
            ? { kind: "use", actor: user.uuid, item: item.uuid, targets: [pick(snapshot.creatures).uuid] }
            : turn;
        const [context, { length }] = [
          new ActionContext(snapshot, { spends: [], isForced: true }, ledger),
          ledger,
        ];
        let lines;
        try {
          runToEnd(
            dispatch({ ...rules, defeat: () => null }, context, intent),
            (need) => need.fallback ?? dice(need),
          );
          ({ lines } = context.report);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          ledger.takeBack(length);
        }
        expect(JSON.stringify(simulation.tryIntent(intent, true)?.lines)).toBe(JSON.stringify(lines));
      }
      expect(copyOf(simulation.snapshot)).toEqual(copyOf(snapshot));
    }
  });
});

test("a stalemate is a draw after 100 rounds, and a row with no figures is named", () => {
  const table = new AdventuraTable([
    { name: "Ann", resistance: 99 },
    { name: "Orc", type: "NPC", resistance: 99 },
    { name: "Row", type: "NPC", isQuickRow: true },
  ]);
  const { draws, lengths, health, leftOut } = forecast(table, 3);
  expect([draws, lengths[MOST_ROUNDS - 1], health.at(-1), leftOut]).toEqual([
    3,
    3,
    3,
    [table.get("Row").uuid],
  ]);
});

test("it counts who drops and who dies, and names what it does not use", () => {
  const { losses, party, unused } = forecast(
    lineUp("dark-woods", ["Maerith the Paladin", "Wren the Bard"], ["Dragon, Infernal"]),
    100,
  );
  expect(losses).toBeGreaterThan(90);
  for (const { drops, deaths } of party) expect([drops >= losses, deaths < drops]).toEqual([true, true]);
  expect(party[0].deaths + party[1].deaths).toBeGreaterThan(0);
  expect(unused[0].abilities).toContain("turn the unholy");
  expect(unused[0].abilities).not.toContain("lay on hands");
  expect(unused[0].abilities).not.toContain("longsword");
});

test("it refuses 61 combatants, and one side alone", () => {
  expect(whyRefused(() => forecast(lineUp("dark-woods", ["Gnoll"], Array(60).fill("Gnoll")), 1))).toBe(
    "forecastCombatants",
  );
  const { ruleset, snapshot } = lineUp("dark-woods", ["Gnoll"], []);
  const runner = new JobRunner([ruleset]);
  expect(runner.start({ ruleset: ruleset.id, snapshot, seed: 1 }).refusal.key).toBe("Forecast.NeedsTwoSides");
});

test("the margin is Wilson's, which is not 0 at the ends", () => {
  expect([marginOf(500, 1000), marginOf(0, 1000)]).toEqual([
    expect.closeTo(0.0309, 4),
    expect.closeTo(0.0019, 4),
  ]);
});
