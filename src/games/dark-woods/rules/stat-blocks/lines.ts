import { tidy } from "../../../../engine/core/text";
import { endsSentence } from "../../../../engine/rules/stat-blocks/wording";
import { linesOf } from "../../../../engine/rules/stat-blocks/lines";
import type { PastedLine } from "../../../../engine/rules/stat-blocks/shapes";
import { TITLE } from "../terms";
import { isFigures } from "./figures";
import type { Line } from "./shapes";

const INLINE_TITLE = /^abilities: (?=.)/i;

export function bookLinesOf(pasted: string, names: readonly string[]): { lines: Line[]; heads: string[] } {
  const { lines, heads } = linesOf(pasted, { title: TITLE, names, isFigures });
  const asText = (line: PastedLine): Line => ({
    ...line,
    kind: "text",
    text: tidy(line.text).replace(INLINE_TITLE, ""),
  });
  return { lines: lines.map(asText), heads };
}

/** Undoes the wrapping. What looked like a bullet on a later line was part of the sentence. */
export function joinLines(first: Line, rest: readonly Line[]): Line {
  if (rest.length === 0) return first;
  const parts = [first.text];
  let last = first;
  for (const line of rest) {
    parts.push(last.endsInsideWord ? "" : " ", line.marker.replace(/> ?/g, ""), line.text);
    last = line;
  }
  return { ...first, text: parts.join(""), lastLength: last.lastLength, endsInsideWord: last.endsInsideWord };
}

/** For each line that opens a bracket, the index of the line that closes it. */
function closingLines(lines: readonly Line[]): Map<number, number> {
  const closings = new Map<number, number>();
  let openings: number[] = [];
  for (const [index, { text }] of lines.entries()) {
    for (const [bracket] of text.matchAll(/[()]/g)) {
      if (bracket === "(") openings.push(index);
      const opening = bracket === ")" ? openings.pop() : undefined;
      if (opening !== undefined) closings.set(opening, index);
    }
    // A bracket that is never closed must not swallow the creatures below it.
    if (endsSentence(text)) openings = [];
  }
  return closings;
}

/** Puts each pair of brackets on one line, leaving out any page number or title that fell between them. */
export function joinBrackets(lines: readonly Line[], isLeftOut: (index: number) => boolean): Line[] {
  const closings = closingLines(lines);
  const groups: { first: Line; rest: Line[] }[] = [];
  let end = -1;
  for (const [index, line] of lines.entries()) {
    if (index > end) groups.push({ first: line, rest: [] });
    else if (!isLeftOut(index)) groups.at(-1)?.rest.push(line);
    end = Math.max(end, closings.get(index) ?? index);
  }
  return groups.map(({ first, rest }) => joinLines(first, rest));
}
