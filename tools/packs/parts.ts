import { readClause } from "../../src/engine/rules/parts/clauses";
import type { Part } from "../../src/engine/rules/parts/part";
import type { Usage, Words } from "../../src/engine/rules/parts/vocabulary";

/** A pack gives parts as typed clauses, such as `hit: 1d6 fire damage`. */
export function partsFrom(
  clauses: readonly string[],
  usage: Usage | undefined,
  words: Words,
  name: string,
): Part[] {
  return clauses.flatMap((clause) => {
    const parts = usage && readClause(clause, usage, words);
    if (!parts) throw new Error(`${name}: "${clause}" is not understood here.`);
    return parts;
  });
}
