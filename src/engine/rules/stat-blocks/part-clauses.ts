import { LIMITS } from "../../core/limits";
import { phrase, type Phrase } from "../../core/text";
import { readClause, writeClause } from "../parts/clauses";
import type { Part } from "../parts/part";
import type { Usage, Words } from "../parts/vocabulary";
import { unquoted, written } from "./quoting";

/** Adds a clause's parts to the list. Gives the reason if it cannot. */
export function addParts(parts: Part[], clause: string, usage: Usage, words: Words): Phrase | null {
  const read = readClause(unquoted(clause), usage, words);
  if (!read) return phrase("Import.Problem.Unknown");
  if (parts.length + read.length > LIMITS.parts) return phrase("Limit.parts", { limit: LIMITS.parts });
  if (read.some(({ turns }) => turns > LIMITS.partTurns))
    return phrase("Limit.partTurns", { limit: LIMITS.partTurns });
  parts.push(...read);
  return null;
}

export function writeParts(parts: readonly Part[], words: Words): string[] {
  return parts.map((part) => written(writeClause(part, words), /[()[\];|•·"]/));
}
