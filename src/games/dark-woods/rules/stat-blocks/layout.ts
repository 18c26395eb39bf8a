import {
  endsSentence,
  isLoneNumber,
  isShapedLikeName,
  startsLower,
} from "../../../../engine/rules/stat-blocks/wording";
import { isFigures } from "./figures";
import type { Line } from "./shapes";

/** The habits of a paste, which say how far its line ends, blank lines and capitals can be trusted. */
export interface Layout {
  /** The length at which lines were wrapped, or Infinity. */
  width: number;
  /** False when there are no blank lines, or one follows every wrapped line. */
  hasParagraphs: boolean;
  /** False when the text is all in one letter case. */
  hasCase: boolean;
  capitalizesNames: boolean;
  capitalizesAbilities: boolean;
}

/** A page's letters differ in width, so its full lines differ in length. */
const FULL_SHARE = 0.85;
/** A few overlong lines, such as a title, do not set the width. */
const WIDTH_PERCENTILE = 0.9;
const DOUBLE_SPACED_SHARE = 0.9;

const SECTION_TITLE = /^(?:abilities|attributes|description|stats):?$/i;

function breaksMidSentence({ text }: Line, next: Line): boolean {
  if (text.lastIndexOf("(") > text.lastIndexOf(")")) return !endsSentence(text);
  if (endsSentence(text) || /\):?$/.test(text)) return false;
  if (next.text.startsWith("(")) return true;
  return !isShapedLikeName(text) && !isShapedLikeName(next.text) && !next.text.includes("(");
}

function widthOf(prose: readonly Line[], broken: readonly Line[]): number {
  if (broken.length === 0) return Infinity;
  const lengths = prose.map(({ lastLength }) => lastLength).sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * WIDTH_PERCENTILE)] ?? 0;
  return broken.reduce((widest, { lastLength }) => Math.max(widest, lastLength), usual);
}

export function layoutOf(lines: readonly Line[]): Layout {
  const prose = lines.filter(({ text }) => !isFigures(text));
  const broken = prose.filter((line, index) => {
    const next = prose[index + 1];
    return next !== undefined && breaksMidSentence(line, next);
  });
  const blanks = prose.slice(1).filter(({ followsBlank }) => followsBlank).length;
  const isDoubleSpaced = broken.length > 0 && blanks >= (prose.length - 1) * DOUBLE_SPACED_SHARE;

  const holds = (word: RegExp): boolean => prose.some(({ text }) => word.test(text));
  const hasCase = holds(/(?<!\p{L})\p{Lu}\p{Ll}/u) && holds(/(?:^| )\p{Ll}{3}/u);
  return {
    width: widthOf(prose, broken),
    hasParagraphs: blanks > 0 && !isDoubleSpaced,
    hasCase,
    capitalizesNames: hasCase && !startsLower(prose[0]?.text ?? ""),
    capitalizesAbilities: holds(/^\p{Lu}[^().]* \d+ \(/u),
  };
}

/** True when the next line's first word would not have fitted on this one. */
export function isFull(line: Line, next: Line | undefined, { width }: Layout): boolean {
  if (!next) return false;
  if (line.endsInsideWord) return true;
  const space = next.text.indexOf(" ");
  const wordLength = space < 0 ? next.text.length : space;
  return line.lastLength + 1 + wordLength > width * FULL_SHARE;
}

export function isSetApart(line: Line, layout: Layout): boolean {
  return line.followsBlank && layout.hasParagraphs;
}

export function wrapsInto(line: Line, next: Line | undefined, layout: Layout): boolean {
  return next !== undefined && isFull(line, next, layout) && !isSetApart(next, layout);
}

export function isFinished({ kind, text }: Line): boolean {
  if (kind === "name" || kind === "attributes") return true;
  return endsSentence(text) || (kind === "ability" && text.endsWith(")"));
}

/** True when the line above was wrapped before its sentence ended. */
export function isMidSentence(previous: Line | undefined, line: Line, layout: Layout): boolean {
  return previous !== undefined && !isFinished(previous) && wrapsInto(previous, line, layout);
}

/** True for a page number or a section's title, unless wrapping left a word or a rank alone on its line. */
export function isPageNumberOrTitle(lines: readonly Line[], index: number, layout: Layout): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (line?.kind !== "text") return false;
  if (SECTION_TITLE.test(line.text)) return !isMidSentence(lines[index - 1], line, layout);
  return isLoneNumber(line.text) && !next?.text.startsWith("(") && !wrapsInto(line, next, layout);
}
