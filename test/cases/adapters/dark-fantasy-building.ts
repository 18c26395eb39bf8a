import { totalOf } from "../../../src/engine/modifiers";
import { runToEnd } from "../../../src/engine/resolving";
import { ratingOf } from "../../../src/games/dark-fantasy/rules/attributes";
import { levelUp } from "../../../src/games/dark-fantasy/rules/building/advancing";
import { atRandom, Bench, blankCharacter } from "../../../src/games/dark-fantasy/rules/building/bench";
import { Catalog } from "../../../src/games/dark-fantasy/rules/building/catalog";
import { rollAttributes } from "../../../src/games/dark-fantasy/rules/building/creation";
import { blankDraft } from "../../../src/games/dark-fantasy/rules/building/draft";
import { canLevelUp, nextLevelAt } from "../../../src/games/dark-fantasy/rules/building/experience";
import { take } from "../../../src/games/dark-fantasy/rules/building/taking";
import {
  skillPointsOf,
  Training,
  unmetForClass,
} from "../../../src/games/dark-fantasy/rules/building/training";
import { hitPointParts } from "../../../src/games/dark-fantasy/rules/figures";
import { ATTRIBUTES } from "../../../src/games/dark-fantasy/rules/terms";
import { sum } from "../../../src/engine/numbers";
import { lowestFaces, packedCatalog, packedEntry } from "../../support/dark-fantasy-building";

function printed(name) {
  return name[0].toUpperCase() + name.slice(1).replace(/(?<=[a-z])[A-Z]/g, " $&");
}

function creation(given, dice) {
  const { orientation, categories = [], trollFeatures = [], backgrounds = [], traits = [] } = given;
  const wishes = categories.map((category) => `${category} attributes`);
  // eslint-disable-next-line require-yield
  function* asGiven({ offers }) {
    return offers.find(({ label }) => wishes.includes(label));
  }
  const bench = new Bench(blankCharacter(), packedCatalog(), blankDraft(), { review: asGiven });
  const species = packedEntry(`#species ${given.species}`);
  runToEnd(rollAttributes(bench, species), dice.roll);

  // A case lists what the tables gave, so they are not rolled.
  const grants = species.system.grants.filter(({ kind }) => kind !== "table");
  const size = given.species === "Troll" && (given.trollSize ?? "7-9 feet");
  const entries = [
    { ...species, system: { ...species.system, grants } },
    ...[orientation, size, ...trollFeatures].filter(Boolean).map((name) => packedEntry(`#feature ${name}`)),
    ...backgrounds.map((name) => packedEntry(`#background ${name}`)),
    ...traits.map((name) => packedEntry(`#trait ${name}`)),
  ];
  for (const entry of entries) runToEnd(take(bench, entry), lowestFaces);
  return {
    attributes: Object.fromEntries(ATTRIBUTES.map((id) => [printed(id), ratingOf(bench.fighter, id)])),
  };
}

function classEntry({ attributes = {}, skills = [], classes }) {
  const bench = new Bench(blankCharacter(), packedCatalog(), blankDraft());
  const { fighter } = bench;
  for (const id of ATTRIBUTES) fighter.system.attributes[id] = attributes[printed(id)] ?? 10;
  for (const name of skills) runToEnd(take(bench, packedEntry(`#skill ${name}`)), lowestFaces);
  const training = new Training(bench);
  const courses = classes.map((name) => packedEntry(`#class ${name}`));
  for (const course of courses) runToEnd(training.buy(course), lowestFaces);
  training.review();
  const unmet = courses.flatMap((course) => unmetForClass(fighter, course)).flatMap(({ anyOf }) => anyOf);
  return {
    skillPoints: skillPointsOf(fighter),
    cost: training.spent,
    unmet: [...new Set(unmet.map(printed))].sort(),
    allowed: bench.objections.length === 0,
  };
}

function experience(given) {
  let fighter = blankCharacter();
  fighter.system.experience = given.experience;
  while (canLevelUp(fighter)) {
    const bench = new Bench(fighter, new Catalog([]), blankDraft(), { review: atRandom });
    runToEnd(levelUp(bench), lowestFaces);
    fighter = bench.fighter;
  }
  const { level, savePoints, attributePoints } = fighter.system;
  return {
    level,
    nextLevelAt: nextLevelAt(fighter),
    hitPointsGained: totalOf(hitPointParts(fighter)),
    savePoints: sum(Object.values(savePoints)),
    attributePoints: sum(Object.values(attributePoints)),
  };
}

export const darkFantasyBuildingAdapters = {
  "dark-fantasy/creation": creation,
  "dark-fantasy/class-entry": classEntry,
  "dark-fantasy/experience": experience,
};
