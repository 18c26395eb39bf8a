// Suggestions for packed heroes out of a game's packed creatures.

import { isRated } from "../../src/engine/encounters/groups";
import { stepped } from "../../src/engine/rules/steps";
import { lineUp, packedActors } from "./line-ups";

/** Only Dark Fantasy's book says what a level gives. In the other games it is a step of the game's own rule. */
const LEVEL_UP = {
  "dark-woods": (hero, levels, rule) => (hero.system = stepped(rule, hero.system, levels)),
  adventura(hero, levels, rule) {
    hero.system = { ...stepped(rule, hero.system, levels), level: hero.system.level + levels };
  },
  "dark-fantasy"({ system, items }, levels) {
    const hitPoints = system.hp.max + 2 * levels;
    Object.assign(system, { level: system.level + levels, hp: { value: hitPoints, max: hitPoints } });
    for (const { type, system: skill } of items) if (type === "darkFantasySkill") skill.level += levels;
  },
};

export function candidatesIn(ruleset) {
  return packedActors(ruleset)
    .creatures.map(({ name, system }) => ({ uuid: name, profile: system.profile }))
    .filter(isRated);
}

/** A group against heroes who have gained some levels. */
export function tableFor(ruleset, party, levels, group) {
  const foes = group.flatMap((line) => Array(line.count).fill(line));
  const table = lineUp(
    ruleset,
    party,
    foes.map(({ candidate }) => candidate.uuid),
  );
  const { stepRule } = table.ruleset;
  for (const [place, creature] of table.snapshot.creatures.entries()) {
    if (place < party.length) LEVEL_UP[ruleset](creature, levels, stepRule);
    else creature.system = stepped(stepRule, creature.system, foes[place - party.length].steps);
  }
  return table;
}
