import { runToEnd } from "../../src/engine/resolving";
import { Bench, blankCharacter } from "../../src/games/dark-fantasy/rules/building/bench";
import { Catalog } from "../../src/games/dark-fantasy/rules/building/catalog";
import { blankDraft } from "../../src/games/dark-fantasy/rules/building/draft";
import { take } from "../../src/games/dark-fantasy/rules/building/taking";
import { pack } from "./dark-fantasy-packed";

/** An entry less all that it leaves to chance, but for its hit point dice. */
function withoutChance({ name, type, system }) {
  const isSure = ({ kind, chance, count }) => kind !== "table" && chance === 100 && !count.includes("d");
  const bonuses = system.bonuses.filter(({ dice, stat }) => !dice || stat === "hitPoints");
  return { name, type, system: { ...system, bonuses, grants: system.grants.filter(isSure) } };
}

let catalog;

/** These entries with their hit points rolled, and with the backgrounds, traits and features that need no choice. */
export function claimed(entries, dice) {
  catalog ??= new Catalog(["backgrounds", "traits", "features"].flatMap(pack).map(withoutChance));
  const bench = new Bench(blankCharacter(), catalog, blankDraft());
  for (const entry of entries) runToEnd(take(bench, withoutChance(entry), entry.system.level), dice.roll);
  return bench.entries;
}
