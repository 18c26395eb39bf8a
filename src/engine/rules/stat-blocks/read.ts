import { requireWithin } from "../../core/limits";
import { finish } from "./draft";
import { readLabelled } from "./labelled";
import { Labels, NAME_LABEL } from "./labels";
import { type Notation } from "./notation";
import type { Reading } from "./shapes";
import { readTable } from "./table";

const FIRST_LABELLED = new RegExp(String.raw`^[^\p{L}\d\n\r]{0,8}${NAME_LABEL}[* ]{0,3}:`, "imu");

/** The book's notation is read up to the first creature that is labelled. */
function readBlocks(pasted: string, labels: Labels, names: readonly string[]): Reading {
  const { notation } = labels;
  if (!notation.readBook) return readLabelled(pasted, labels, names);
  const cut = FIRST_LABELLED.exec(pasted)?.index ?? pasted.length;
  const above = pasted.slice(0, cut);
  const printed = notation.readBook(above, names);
  // The lines above are left blank, so that each line keeps its number.
  const labelled = readLabelled(above.replace(/[^\n\r]+/g, "") + pasted.slice(cut), labels, names);
  return {
    creatures: [...printed.creatures, ...labelled.creatures],
    problems: [...printed.problems, ...labelled.problems],
    heads: [...printed.heads, ...labelled.heads],
  };
}

/**
 * Reads the creatures in a paste, be it a table or stat blocks. Any text within the limits gives a result.
 * `names` are those of the creatures that exist already.
 */
export function readCreatures(pasted: string, notation: Notation, names: readonly string[] = []): Reading {
  requireWithin("pastedCharacters", pasted.length);
  const labels = new Labels(notation);
  const reading = readTable(pasted, labels) ?? readBlocks(pasted, labels, names);
  requireWithin("importedCreatures", reading.creatures.length);
  for (const creature of reading.creatures) finish(creature, labels);
  return reading;
}
