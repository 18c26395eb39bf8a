import { expect, test } from "vitest";
import { Search } from "../src/foundry/ui/browser/search";

const NAMES = [
  ...["Slow", "Blow", "Aloft", "Glowing", "Slowed", "Low Light", "Longsword", "Frost Wolf", "Wolf"],
  ...["Bear, Brown", "Boar", "Fear", "Épée", "Form", "Far from Home", "Sling"],
];
const search = new Search(NAMES.map((name) => ({ name, text: "", keywords: [] })));
const found = (typed) => search.find(typed).map(({ name }) => name);

test.each([
  ["wlof", ["Wolf", "Frost Wolf"]],
  ["owlf", ["Wolf", "Frost Wolf"]],
  ["WLOF forst", ["Frost Wolf"]],
  ["baer", ["Bear, Brown"]],
  ["eepe", ["Épée"]],
  ["slng", ["Sling"]],
])("%j finds %j first", (typed, names) => {
  expect(found(typed).slice(0, names.length)).toEqual(names);
});

test("a word that is in a name is not taken for a slip", () => {
  expect(found("form")).toEqual(["Form"]);
});

test.each([
  ["swamp", ["swamp", "Bog Mummy", "Crocodile"]],
  [" UNDEAD ", ["Bog Mummy", "Ghoul"]],
  ["undead swamps", ["Bog Mummy"]],
  ["undead gho", ["Ghoul"]],
  ["swarm", ["Bat Swarm"]],
])("%j finds by kind and habitat %j", (typed, names) => {
  const keywords = {
    swamp: [],
    "Bat Swarm": ["Animal", "Forest"],
    "Bog Mummy": ["Undead", "Swamp"],
    Crocodile: ["Animal", "Swamp"],
    Ghoul: ["Undead", "Ruins"],
  };
  const entries = Object.entries(keywords).map(([name, own]) => ({ name, text: "", keywords: own }));
  expect(new Search(entries).find(typed).map(({ name }) => name)).toEqual(names);
});
