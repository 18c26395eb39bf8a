import { requireWithin } from "../../../../engine/core/limits";
import { readWholeNumber } from "../../../../engine/core/numbers";
import { Refusal } from "../../../../engine/core/refusal";
import { tidy, withoutFootnoteMarks } from "../../../../engine/core/text";
import { noParts } from "../../../../engine/rules/parts/part";
import type { AbilityData } from "../shapes";
import { gamePhrase, HIGHEST_RANK } from "../terms";
import { bookNotesFor } from "./book-notes";
import { readKeywords } from "./read";

export interface AbilityLine {
  name: string;
  description: string;
  system: AbilityData;
}

function closingBracket(line: string, opening: number): number {
  let depth = 0;
  for (let place = opening; place < line.length; place++) {
    if (line[place] === "(") depth++;
    if (line[place] === ")" && --depth === 0) return place;
  }
  throw new Refusal(gamePhrase("Refusal.UnclosedBracket"));
}

export function splitRank(heading: string): { name: string; rank: number | null } {
  const space = heading.lastIndexOf(" ");
  const lastWord = heading.slice(space + 1);
  if (space < 0 || !/^-?\d+$/.test(lastWord)) return { name: heading, rank: null };
  const rank = readWholeNumber(lastWord, { field: gamePhrase("Rank"), min: 1, max: HIGHEST_RANK });
  return { name: heading.slice(0, space), rank };
}

/** Reads a line as the book prints it: `name rank (keywords): description`, rank and description optional. */
export function readAbilityLine(typed: string): AbilityLine {
  requireWithin("pastedCharacters", typed.length);
  const line = tidy(typed).replace(/^[•*-] /, "");
  const opening = line.indexOf("(");
  if (opening < 0) throw new Refusal(gamePhrase("Refusal.NoBrackets"));
  const closing = closingBracket(line, opening);

  const { name, rank } = splitRank(withoutFootnoteMarks(line.slice(0, opening)).trim());
  if (!name) throw new Refusal(gamePhrase("Refusal.NoName"));
  const description = line
    .slice(closing + 1)
    .replace(/^\S+/, withoutFootnoteMarks)
    .replace(/^[ :;.]*(- )?/, "");
  if (
    line
      .slice(closing + 1)
      .trimStart()
      .startsWith("(")
  )
    throw new Refusal(gamePhrase("Refusal.TwoBrackets"));

  const keywords = withoutFootnoteMarks(line.slice(opening + 1, closing)).trim();
  const notes = bookNotesFor(name, readKeywords(keywords));
  return {
    name,
    description,
    system: { keywords, rank, usesSpent: 0, quantity: 1, equipped: true, form: "", ...noParts(), ...notes },
  };
}
