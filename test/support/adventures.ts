// The adventures as they are written and as they are built, and their fights as the forecast takes them.

import { copyOf } from "../../src/engine/core/changes/paths";
import { Forecast } from "../../src/engine/forecast/forecast";
import { scenesOf } from "../../tools/packs/adventures/maps";
import { documentsOf } from "../../tools/packs/build";
import { readAdventures } from "../../tools/packs/sources";
import { lineUp } from "./line-ups";

const known = new Map();

export function adventureIn(ruleset) {
  if (!known.has(ruleset)) {
    const [pack] = readAdventures(ruleset);
    const [source] = pack.entries;
    const [built] = documentsOf(`${ruleset}-adventure`);
    known.set(ruleset, { source, built, scenes: scenesOf(source, pack) });
  }
  return known.get(ruleset);
}

export const fightsIn = (ruleset) => adventureIn(ruleset).scenes.flatMap(({ fights = [] }) => fights);

/** The adventure's heroes against one of its planned encounters, with all that its creatures carry. */
export function tableFor(ruleset, fightName) {
  const { source, built } = adventureIn(ruleset);
  const named = (wanted) => built.actors.find(({ name }) => name === wanted);
  const foes = named(fightName).system.creatures.flatMap(({ name, count }) => Array(count).fill(name));
  const origins = foes.map((foe) => source.creatures.find(({ name }) => name === foe).from);
  const table = lineUp(ruleset, source.heroes, origins);
  for (const [place, creature] of table.snapshot.creatures.slice(source.heroes.length).entries()) {
    const { system, items } = copyOf(named(foes[place]));
    creature.system = { ...creature.system, ...system };
    creature.items = items.map((item, index) => ({ ...item, uuid: `${creature.uuid}.Item.i${index}` }));
  }
  return table;
}

export function forecastOf({ ruleset, snapshot }, fights, seed = 1) {
  return new Forecast(ruleset, snapshot, seed).run(fights);
}
