import { newItem, newSystem } from "../../src/engine/rules/stat-blocks/notation";
import { readCreatures } from "../../src/engine/rules/stat-blocks/read";
import { notation as adventura } from "../../src/games/adventura/rules/stat-blocks/notation";
import { notation as darkFantasy } from "../../src/games/dark-fantasy/rules/stat-blocks/notation";
import { notation as darkWoods } from "../../src/games/dark-woods/rules/stat-blocks/notation";
import { readLanguage } from "../../tools/language";

const { TRIVIUM } = readLanguage("en");

export { adventura, darkFantasy, darkWoods };

/** Each game's id, its notation and the example that its importer shows. */
export const GAMES = [
  ["dark-woods", darkWoods, TRIVIUM.DarkWoods.Import.Example],
  ["adventura", adventura, TRIVIUM.Adventura.Import.Example],
  ["dark-fantasy", darkFantasy, TRIVIUM.DarkFantasy.Import.Example],
];

/** The whole creatures that an import of the text would make, and its problems as `[line, text, reason]`. */
export function imported(text, notation) {
  const { creatures, problems } = readCreatures(text, notation);
  return {
    creatures: creatures.map((creature) => ({
      name: creature.name,
      system: newSystem(creature, notation),
      space: creature.stated.space,
      description: creature.description,
      items: creature.items.map((item) => newItem(item, notation)),
      unread: creature.unread,
    })),
    problems: problems.map(({ line, text: typed, reason }) => [line, typed, reason.key.split(".").at(-1)]),
  };
}

/** Breaks lines at spaces, as a page's column does. */
export function wrap(text, width) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}})[ \t]`, "g"), "$1\n");
}
