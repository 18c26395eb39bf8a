import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { seededDice, Simulation } from "../../src/engine/ai/simulation";
import { copyOf } from "../../src/engine/core/changes/paths";
import { Forecast } from "../../src/engine/forecast/forecast";
import { onStarterMap } from "../support/battles";
import { seededFaces } from "../support/dice";
import { lineUp, packedActors } from "../support/line-ups";
import { ratesOf } from "./timing";

/** A ready-made hero, its weapon and its foe. */
const DUELS = {
  "dark-woods": [/Paladin/, "longsword", "Hobgoblin"],
  adventura: [/Brenna/, "Longsword", "Road Bandit"],
  "dark-fantasy": [/Aldric/, "Longsword", "Highway Robber"],
};

/** One whole attack on the hero's own turn, through to its damage and its card's lines, and its undoing. */
export function attackIn(ruleset) {
  const [hero, weapon, foe] = DUELS[ruleset];
  const table = lineUp(
    ruleset,
    [packedActors(ruleset).heroes.find(({ name }) => hero.test(name)).name],
    [foe],
  );
  const [attacker, target] = table.snapshot.creatures;
  table.dice = seededFaces(1);
  table.turn("start");
  while (table.snapshot.encounter.system.active !== attacker.uuid) table.turn();

  const item = attacker.items.find(({ name }) => name === weapon).uuid;
  const intent = { kind: "use", actor: attacker.uuid, item, targets: [target.uuid] };
  const simulation = new Simulation(table.ruleset, copyOf(table.snapshot), seededDice(1));
  return () => {
    if (simulation.tryIntent(intent).attacks.length !== 1)
      throw new Error(`No attack was made in ${ruleset}.`);
    simulation.reset();
  };
}

export function attackVsDiceRoller() {
  const rolls = ["1d20+5", "2d6+1"].map((notation) => new DiceRoll(notation));
  const reroll = () => rolls.map((roll) => (roll.roll(), roll.total));
  const attacks = Object.fromEntries(Object.keys(DUELS).map((ruleset) => [ruleset, attackIn(ruleset)]));
  const { library, ...games } = ratesOf({ library: reroll, ...attacks });
  return { value: Math.min(...Object.values(games)) / library, perSecond: { library, ...games } };
}

/** Four against four, each on the first enemy that stands. */
function bareLoop() {
  const generator = xoroshiro128plus(1);
  const roll = (faces) => uniformInt(generator, 1, faces);
  return () => {
    const sides = [
      [21, 21, 21, 21],
      [21, 21, 21, 21],
    ];
    for (let acting = 0; ; acting = 1 - acting) {
      const enemies = sides[1 - acting];
      for (const hitPoints of sides[acting]) {
        const target = enemies.findIndex((left) => left > 0);
        if (target < 0) return acting;
        if (hitPoints > 0 && roll(20) + 2 >= 12) enemies[target] -= roll(6) + roll(6);
      }
    }
  };
}

const FOES = {
  "dark-woods": ["Ogre", "Gnoll", "Gnoll", "Goblin"],
  adventura: ["Road Bandit", "Road Bandit", "Road Bandit", "Road Bandit"],
  "dark-fantasy": ["Highway Robber", "Highway Robber", "Grey Wolf", "Grey Wolf"],
};

/** Some pack creatures against as many ready-made heroes, on their game's starter map. */
export function starterFight(ruleset, opposition = FOES[ruleset]) {
  const party = packedActors(ruleset)
    .heroes.slice(0, opposition.length)
    .map(({ name }) => name);
  const table = onStarterMap(lineUp(ruleset, party, opposition));
  return new Forecast(table.ruleset, table.snapshot, 1);
}

export function mapForecastVsBareLoop() {
  const fights = Object.keys(FOES).map((ruleset) => {
    const forecast = starterFight(ruleset);
    return [ruleset, () => forecast.run(1)];
  });
  const { bare, ...games } = ratesOf({ bare: bareLoop(), ...Object.fromEntries(fights) });
  return { value: Math.min(...Object.values(games)) / bare, perSecond: { bare, ...games } };
}

export function forecastMemoryGrowth() {
  const script = join(import.meta.dirname, "memory.generated.mjs");
  const peakOf = (fights) =>
    Number(execFileSync(process.execPath, ["--expose-gc", "--import", "tsx", script, fights]));
  const [few, many] = ["10000", "100000"].map(peakOf);
  return { value: many / few, peakBytes: { few, many } };
}
