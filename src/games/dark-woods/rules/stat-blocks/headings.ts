// An ability's heading is its name and rank. Wrapping can leave part of it on the lines above the bracket.

import {
  isShapedLikeName,
  isTitleCase,
  startsLower,
  wordsOf,
} from "../../../../engine/rules/stat-blocks/wording";
import { knownNameIn, type KnownNames } from "./find-names";
import { isFinished, isFull, isSetApart, wrapsInto, type Layout } from "./layout";
import type { Line } from "./shapes";

const MOST_WORDS_IN_HEADING = 12;

export function isShapedLikeHeading(text: string): boolean {
  return wordsOf(text).length <= MOST_WORDS_IN_HEADING && !/[;()]|\p{L}{3}[.!?] /u.test(text);
}

function lacksName(heading: string): boolean {
  return /^-?\d*$/.test(heading);
}

function couldBeginHeading(line: Line | undefined): line is Line {
  return line?.kind === "text" && !isFinished(line) && isShapedLikeHeading(line.text);
}

function leadsInto(line: Line, next: Line, layout: Layout): boolean {
  if (!layout.capitalizesNames) return wrapsInto(line, next, layout);
  if (startsLower(line.text)) return isFull(line, next, layout) || !next.followsBlank;
  // A capital begins a name or a description, unless this paste gives its abilities capitals too.
  return layout.capitalizesAbilities && !isTitleCase(line.text) && wrapsInto(line, next, layout);
}

function beginsParagraph(previous: Line | undefined, line: Line, layout: Layout): boolean {
  if (!previous || isFinished(previous) || isSetApart(line, layout)) return true;
  const isName = isShapedLikeName(previous.text) && layout.hasCase && isTitleCase(previous.text);
  if (isName) return true;
  return !isFull(previous, line, layout) && !(layout.hasCase && startsLower(line.text) && !line.followsBlank);
}

/** Where a wrapped heading begins among the lines above its bracket. Their count, if it was not wrapped. */
export function startOfHeading(
  above: readonly Line[],
  line: Line,
  heading: string,
  layout: Layout,
  known: KnownNames,
): number {
  let start = above.length;
  let words = heading;
  let below = line;
  // The paste's first line is left to be the creature's name.
  for (let index = above.length - 1; index > 0; index--) {
    const candidate = above[index];
    if (!couldBeginHeading(candidate)) break;
    const isNeeded = lacksName(words);
    words = `${candidate.text} ${words}`.trim();
    if (!isShapedLikeHeading(words)) break;

    const isCreature =
      knownNameIn(candidate, known) !== undefined &&
      !(layout.capitalizesNames && startsLower(candidate.text));
    if (!isNeeded && (isCreature || !leadsInto(candidate, below, layout))) break;
    if (isNeeded || beginsParagraph(above[index - 1], candidate, layout)) start = index;
    below = candidate;
  }
  return start;
}

/** True when the first line of a wrapped heading could as well be a creature's name. */
export function isDoubtful(first: Line, second: Line, heading: string, layout: Layout): boolean {
  const isNeeded = lacksName(heading) && second.text.includes("(");
  if (isNeeded) return false;
  const isTold = layout.hasParagraphs || (layout.capitalizesNames && startsLower(first.text));
  return !isTold || !isFull(first, second, layout);
}
