// How well the policy plays, and how fast it plans. Each figure is the worst of the three games'.

import { klona } from "klona";
import { playFight, policyForFights, turnPlayerOf } from "../../src/engine/ai/fight";
import { Planner } from "../../src/engine/ai/proposals";
import { seededDice, Simulation } from "../../src/engine/ai/simulation";
import {
  GROUNDS,
  nearestPlayer,
  onRandomMap,
  onStarterMap,
  picker,
  randomBattle,
  RULESETS,
  simulationOf,
} from "../support/battles";
import { seededFaces } from "../support/dice";
import { lineUp, packedActors } from "../support/line-ups";
import { attackIn } from "./speed";
import { ratesOf } from "./timing";

const LINE_UPS = 24;
const FIGHTS_EACH_WAY = 12;
const OTHER_BATTLES = 2_034;
const FIGHTS_A_MEETING = 4;
const CROWD = Array(5).fill("Warrior");
const HOLDERS = ["Dryad", "Dryad"];

export function worstOf(figureFor, pick = Math.min) {
  const games = Object.fromEntries(RULESETS.map((ruleset) => [ruleset, figureFor(ruleset)]));
  return { value: pick(...Object.values(games)), games };
}

/** The abilities that the policy has used, by game, as "creature: ability". */
const used = Object.fromEntries(RULESETS.map((ruleset) => [ruleset, new Set()]));

function noteUses({ rules, snapshot }, isCounted = () => true) {
  const note = (actor, item) => {
    const user = snapshot.creatures.find(({ uuid }) => uuid === actor);
    const ability = user?.items.find(({ uuid }) => uuid === item);
    if (ability && isCounted(user)) used[rules.id].add(`${user.packedName}: ${ability.name}`);
  };
  return (intent, _report, spend) => {
    note(intent.actor, intent.item);
    note(spend?.by, spend?.item);
  };
}

/** Four different creatures of about one weight, so that no one of them decides the fight alone. */
function mixedFour(ruleset, seed) {
  const { creatures } = packedActors(ruleset);
  const byHealth = creatures
    .toSorted((one, other) => one.system.hp.max - other.system.hp.max)
    .map(({ name }) => name);
  const { below } = picker(seed);
  const span = Math.min(byHealth.length, 24);
  const pool = byHealth.splice(below(byHealth.length - span + 1), span);
  return Array.from({ length: 4 }, () => pool.splice(below(pool.length), 1)[0]);
}

function shareWon(ruleset) {
  let [won, decided] = [0, 0];
  for (let seed = 0; seed < LINE_UPS; seed++) {
    const names = mixedFour(ruleset, seed);
    const table = onStarterMap(lineUp(ruleset, names, names));
    for (const creature of table.snapshot.creatures) creature.seat = creature.side === "party" ? "P0" : "gm";
    const simulation = simulationOf(table);
    const { tactics } = simulation.rules;
    const policy = policyForFights(simulation);
    const [clever, plain] = [turnPlayerOf(policy), nearestPlayer(policy)];
    // With the same dice for initiative, the policy has each side's place and each side's first turn.
    for (const side of ["party", "opposition"]) {
      const isClever = (creature) => tactics.sideOf(creature) === side;
      for (let fight = 0; fight < FIGHTS_EACH_WAY; fight++) {
        simulation.dice = seededDice(seed * FIGHTS_EACH_WAY + fight);
        playFight(
          simulation,
          (creature, play) => (isClever(creature) ? clever : plain)(creature, play),
          noteUses(simulation, isClever),
        );
        const standing = simulation.snapshot.creatures.filter((creature) => !tactics.isDown(creature));
        const [wins, loses] = [standing.some(isClever), !standing.every(isClever)];
        decided += Number(wins !== loses);
        won += Number(wins && !loses);
        simulation.reset();
      }
    }
  }
  return won / decided;
}

export const policyVsNearest = () => worstOf(shareWon);

/** Call it after `policyVsNearest`, whose fights count too. */
export function abilitiesUsed() {
  for (let seed = 0; seed < OTHER_BATTLES; seed++) {
    const simulation = simulationOf(randomBattle(seed), seed);
    playFight(simulation, turnPlayerOf(policyForFights(simulation)), noteUses(simulation));
  }
  // Each creature also meets the ready-made party in a pair, and alone meets a crowd and foes that hold it fast.
  for (const ruleset of RULESETS) {
    const { heroes, creatures } = packedActors(ruleset);
    const party = heroes.slice(0, 4).map(({ name }) => name);
    const meetings = creatures.flatMap(({ name }) => [
      [party, [name, name]],
      [CROWD, [name]],
      [HOLDERS, [name]],
    ]);
    for (const [seed, [foes, own]] of meetings.entries()) {
      const table = onRandomMap(lineUp(ruleset, foes, own), seed, { side: foes === party ? 18 : 10 });
      if (ruleset === "dark-woods") table.snapshot.encounter.system.darkWoods.environment = GROUNDS;
      const simulation = simulationOf(table, seed);
      const player = turnPlayerOf(policyForFights(simulation));
      for (let fight = 0; fight < FIGHTS_A_MEETING; fight++) {
        playFight(simulation, player, noteUses(simulation));
        simulation.reset();
      }
    }
  }
  const unused = {};
  const shares = worstOf((ruleset) => {
    const all = packedActors(ruleset).creatures.flatMap(({ name }) => {
      const { ruleset: rules, snapshot } = lineUp(ruleset, [name], []);
      return rules.tactics.abilitiesOf(snapshot.creatures[0]).map((item) => `${name}: ${item.name}`);
    });
    unused[ruleset] = all.filter((ability) => !used[ruleset].has(ability));
    return 1 - unused[ruleset].length / all.length;
  });
  return { ...shares, unused };
}

/** One plan with nothing remembered, among heroes and pack creatures that are scattered over a map. */
function planning(ruleset, scale) {
  const { heroes } = packedActors(ruleset);
  const count = 8 * scale;
  const foes = mixedFour(ruleset, 1);
  const table = lineUp(
    ruleset,
    Array.from({ length: count }, (_, index) => heroes[index % heroes.length].name),
    Array.from({ length: count }, (_, index) => foes[index % 4]),
  );
  table.dice = seededFaces(1);
  table.turn("start");
  onRandomMap(table, 1, { side: Math.round(40 * Math.sqrt(scale)), walls: 200 * scale });
  const { ruleset: rules, snapshot } = table;
  snapshot.idSeed = "";
  snapshot.encounter.system.seen = snapshot.creatures.map(({ uuid }) => uuid);

  // The first four foes in turn, since where a creature happens to stand matters.
  const pick = (uuid) => ({
    kind: "turn",
    encounter: snapshot.encounter.uuid,
    turn: snapshot.encounter.system.turn,
    step: "pick",
    actor: uuid,
  });
  const turns = [0, 1, 2, 3].map((index) => {
    const copy = klona(snapshot);
    new Simulation(rules, copy, seededDice(1)).tryIntent(pick(`Actor.O${index}`), true);
    return () => new Planner(rules, copy, `Actor.O${index}`).nextIntents();
  });
  let next = 0;
  return () => turns[next++ % turns.length]();
}

export function planningFigures() {
  const rates = Object.fromEntries(
    RULESETS.map((ruleset) => [
      ruleset,
      ratesOf({ attack: attackIn(ruleset), small: planning(ruleset, 1), large: planning(ruleset, 10) }, 4),
    ]),
  );
  return {
    planVsAttack: worstOf((ruleset) => rates[ruleset].attack / rates[ruleset].small, Math.max),
    planGrowth: worstOf((ruleset) => rates[ruleset].small / rates[ruleset].large, Math.max),
  };
}
