// Whole fights on maps, for the policy's tests and the benchmark.

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { intentOf } from "../../src/engine/ai/estimates";
import { copyToSimulate, MOST_PLANS, playFight, policyForFights } from "../../src/engine/ai/fight";
import { seededDice, Simulation } from "../../src/engine/ai/simulation";
import { spaceOf } from "../../src/engine/map/battlefield";
import { squareCentersOf } from "../../src/engine/map/measuring";
import { occupantsOf } from "../../src/engine/map/sliding";
import { isClear } from "../../src/engine/map/walls";
import { Layout, SQUARE } from "../../tools/starters/layout";
import { lineUp, packedActors } from "./line-ups";
import { battlefield, cornerAt, mapToken, patch, wall } from "./map";

export const RULESETS = ["dark-woods", "adventura", "dark-fantasy"];

/** The Dark Woods' environments in which a creature can fly, dive, burrow and climb. */
export const GROUNDS = ["spacious", "water", "looseSoil", "scalable"];

/** Whole numbers from 0, the same for each seed. */
export function picker(seed) {
  const dice = seededDice(seed);
  const below = (count) => dice({ count: 1, faces: count })[0] - 1;
  return { below, of: (list) => list[below(list.length)] };
}

function field(table, columns, rows, details) {
  const { x, y } = cornerAt([0, 0]);
  const map = battlefield({}, { scale: table.ruleset.tactics.squareLength, ...details });
  return { ...map, bounds: { x, y, width: columns * map.size, height: rows * map.size } };
}

/** The walls and terrain of a game's starter encounter, and the free squares around each side's first token. */
export function starterMap(table) {
  const source = parse(readFileSync(`packs/starters/${table.ruleset.id}.yaml`, "utf8"));
  const layout = new Layout(source.map);
  const walls = layout
    .walls()
    .map((ends) => ends.map((end) => end / SQUARE))
    .map(([x, y, toX, toY]) => wall([x, y], [toX, toY]));
  const patches = Object.entries(source.terrains).flatMap(([ground, terrain]) =>
    terrain
      ? layout.rectanglesOf(ground).map(({ x, y, width, height }) =>
          patch(
            terrain,
            [x, y, width, height].map((length) => length / SQUARE),
          ),
        )
      : [],
  );
  const places = ({ tokens }) => tokens.map(({ column, row }) => [column, row]);
  // The Adventura starter has three foes, and this square is open in every starter.
  return {
    map: field(table, layout.columns, layout.rows, { walls, patches }),
    party: places(source.heroes),
    opposition: [...places(source.opponents), [12, 7]],
  };
}

/** A line-up on its game's starter map. `isSwapped` has the sides change places. */
export function onStarterMap(table, isSwapped = false) {
  const { map, party, opposition } = starterMap(table);
  for (const { uuid, name } of table.snapshot.creatures)
    map.tokens.set(
      uuid,
      mapToken(name, (name.startsWith("P") === isSwapped ? opposition : party)[Number(name[1])]),
    );
  table.snapshot.map = map;
  return table;
}

/** Scatters walls and rough ground, and then the creatures, each as large as its pack has it. */
export function onRandomMap(table, seed, { side = 14, walls = 10, sizes = {} } = {}) {
  const { below, of } = picker(seed);
  const anywhere = (size = 1) => [below(side - size + 1), below(side - size + 1)];
  const stretch = ([column, row]) =>
    wall(
      [column, row],
      of([
        [column + 1 + below(3), row],
        [column, row + 1 + below(3)],
      ]),
    );
  const terrain = table.ruleset.id === "adventura" ? of(["rocky", "lightMud", "lightBrush"]) : "difficult";
  const map = field(table, side, side, {
    diagonals: of(["equal", "alternating"]),
    walls: Array.from({ length: walls }, () => stretch(anywhere())),
    patches: [patch(terrain, [...anywhere(3), 3, 3])],
  });
  for (const { uuid, name } of table.snapshot.creatures) {
    const size = Math.max(1, sizes[name] ?? 1);
    let token;
    do token = mapToken(name, [...anywhere(size), size]);
    while (occupantsOf(map, spaceOf(token), token).length > 0);
    map.tokens.set(uuid, token);
  }
  table.snapshot.map = map;
  return table;
}

export function simulationOf({ ruleset, snapshot }, seed = 1) {
  return new Simulation(ruleset, copyToSimulate(snapshot, ruleset.tactics), seededDice(seed));
}

/** "Walk to the nearest enemy and use the hardest hit." It finds its way, and stands up, as the policy does. */
export function nearestPlayer(policy) {
  const { rules, snapshot } = policy.simulation;
  return (creature, play) => {
    const preparation = rules.tactics.preparation(snapshot, creature);
    if (preparation) play(preparation);
    const hitsOn = ({ estimates, around }) =>
      estimates
        .optionsOf(creature)
        .filter((option) => ["enemy", "area"].includes(option.on) && option.isReady(snapshot, creature))
        .map((option) => ({
          option,
          damage: estimates.of(creature, option, around.enemies[0].creature)?.onTarget.damage ?? 0,
        }))
        .filter(({ damage }) => damage > 0)
        .sort((one, other) => other.damage - one.damage)
        .map(({ option }) => option);
    const hit = (options, { around }) =>
      options.some((option) =>
        around.enemies.some((enemy) => play(intentOf(creature, option, [enemy.creature.uuid]))),
      );

    const before = policy.situationOf(creature);
    if (before.around.enemies.length === 0 || rules.tactics.isDown(creature)) return;
    const options = hitsOn(before);
    const way = before.positions.toApproach(options[0]?.rangeOn(snapshot.map) ?? 1);
    const near = way && before.positions.partOf(way.route, "budget");
    const walk =
      way &&
      before.positions.walkAlong(near === way.route ? near : before.positions.partOf(way.route, "sprint"));
    if (walk) play(walk);
    const after = policy.situationOf(creature);
    if (after.around.enemies.length > 0 && !rules.tactics.isDown(creature)) hit(options, after);
  };
}

/** A few of a game's pack creatures against a few others, or against heroes, on a generated map. */
export function randomBattle(seed) {
  const ruleset = RULESETS[seed % RULESETS.length];
  const { heroes, creatures } = packedActors(ruleset);
  const { below, of } = picker(seed);
  // Every pack creature gets its turn to lead.
  const leader = creatures[Math.floor(seed / RULESETS.length) % creatures.length];
  const opposition = [leader, ...Array.from({ length: below(3) }, () => of([leader, of(creatures)]))];
  const party = Array.from({ length: 1 + below(3) }, () => of(of([heroes, creatures])));
  const table = lineUp(
    ruleset,
    party.map(({ name }) => name),
    opposition.map(({ name }) => name),
  );
  if (ruleset === "dark-woods") table.snapshot.encounter.system.darkWoods.environment = [of(GROUNDS)];
  const sizes = Object.fromEntries(
    table.snapshot.creatures.map(({ name }, index) => [
      name,
      [...party, ...opposition][index].prototypeToken?.width,
    ]),
  );
  return onRandomMap(table, seed, { sizes });
}

function faultOfWalk({ map, creatures }, tactics, { actor, path }) {
  const token = map.tokens.get(actor);
  const spaces = path.map(({ x, y }) => ({ ...spaceOf(token), x, y }));
  const crossesWall = spaces.slice(1).some((to, step) => {
    const before = squareCentersOf(map, spaces[step]);
    return squareCentersOf(map, to).some((spot, place) => !isClear(map, before[place], spot, "move", ""));
  });
  if (crossesWall) return "crosses a wall";
  const isDead = (uuid) => tactics.isDead(creatures.find((creature) => creature.uuid === uuid));
  return occupantsOf(map, spaces.at(-1), token).every(isDead) ? undefined : "ends on an occupied square";
}

/** Plays a battle with the plans that a GM would be shown, and gives what was wrong with any of them. */
export function faultsOfBattle(seed) {
  const simulation = simulationOf(randomBattle(seed), seed);
  const { rules, snapshot } = simulation;
  const policy = policyForFights(simulation);
  const faults = [];
  playFight(simulation, (creature, play) => {
    for (let plans = 0; !rules.tactics.isHelpless(creature); plans++) {
      const [plan] = policy.plans(creature);
      if (!plan) return;
      const note = (fault) => fault && faults.push(`Seed ${seed}, ${creature.name}: ${fault}`);
      if (plans === MOST_PLANS) return void note("its turn does not finish");
      note(plan.walk && faultOfWalk(snapshot, rules.tactics, plan.walk));
      if (!play(plan.walk ?? plan.action)) return void note(simulation.refusal.reason.key);
      // As at the table, an action is dropped if what happened on the way rules it out.
      if (plan.walk && plan.action && simulation.allows(plan.action) && !play(plan.action))
        return void note(simulation.refusal.reason.key);
    }
  });
  return faults;
}
