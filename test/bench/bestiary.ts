// How much of the bestiary runs, and how well the converted creatures keep their order of danger.

import { sum } from "../../src/engine/core/numbers";
import { keywordsOf } from "../../src/games/dark-woods/rules/abilities/ability";
import { describeBestiary } from "../../tools/packs/bestiary/describe";
import { textOnlyAbilities } from "../../tools/packs/bestiary/pack";
import { packedActors } from "../support/line-ups";

const CONVERTED = ["adventura", "dark-fantasy"];

/** A line counts as text if any clause of it is left to the table, even one that a map carries out. */
function shareRunInDarkWoods() {
  const lines = packedActors("dark-woods")
    .creatures.flatMap(({ items }) => items.filter(({ system }) => system.keywords && !system.form))
    .map(keywordsOf)
    .filter(({ kind }) => kind !== "expertise" && kind !== "persona");
  return (
    lines.filter(({ reminders, unread }) => reminders.length + unread.length === 0).length / lines.length
  );
}

export function abilitiesAutomated() {
  const converted =
    1 - textOnlyAbilities().length / sum(describeBestiary().map(({ combatAbilities }) => combatAbilities));
  const games = { "dark-woods": shareRunInDarkWoods(), adventura: converted, "dark-fantasy": converted };
  return { value: Math.min(...Object.values(games)), games };
}

/** Equal figures share the mean of their places. */
function ranksOf(figures) {
  const sorted = figures.toSorted((one, other) => one - other);
  return figures.map((figure) => (sorted.indexOf(figure) + sorted.lastIndexOf(figure)) / 2);
}

/** Spearman's. */
export function rankCorrelation(ones, others) {
  const middle = (ones.length - 1) / 2;
  const [xs, ys] = [ones, others].map((figures) => ranksOf(figures).map((rank) => rank - middle));
  const dot = (left, right) => sum(left.map((value, index) => value * right[index]));
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}

export function threatOrder() {
  const names = packedActors("dark-woods").creatures.map(({ name }) => name);
  const threatsIn = (ruleset) =>
    names.map(
      (name) =>
        packedActors(ruleset).creatures.find((creature) => creature.name === name).system.profile.threat,
    );
  const games = Object.fromEntries(
    CONVERTED.map((ruleset) => [ruleset, rankCorrelation(threatsIn("dark-woods"), threatsIn(ruleset))]),
  );
  return { value: Math.min(...Object.values(games)), games };
}
