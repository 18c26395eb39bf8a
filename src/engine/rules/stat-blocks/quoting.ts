// Text in straight double quotes is taken as it stands, with JSON's escapes. So any name or word can be written.

import { tidy } from "../../core/text";
import { cleanLine } from "./lines";

const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
export const STARTS_QUOTED = new RegExp(`^${QUOTED}`);
const QUOTE_OR_MARK = new RegExp(String.raw`(?<![^ ([])${QUOTED}|[()[\];,:|•·¶]`, "g");
const CLEANED_AWAY = /[^ -~]|[*_`]|(?<= ) /g;

export function quoted(text: string): string {
  const plain = JSON.stringify(text);
  if (cleanLine(plain) === plain) return plain;
  return plain.replace(CLEANED_AWAY, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function unquoted(typed: string): string {
  if (STARTS_QUOTED.exec(typed)?.[0] !== typed) return tidy(typed);
  try {
    return JSON.parse(typed) as string;
  } catch {
    return tidy(typed);
  }
}

/** The text bare, unless reading would change it or it holds one of the `reserved` signs. */
export function written(text: string, reserved: RegExp): string {
  const isPlain =
    text !== "" && tidy(cleanLine(text)) === text && !/^["*_]|[*_]$/.test(text) && !reserved.test(text);
  return isPlain ? text : quoted(text);
}

interface Mark {
  sign: string;
  index: number;
}

/** The punctuation that is outside all quotes and brackets, with the outermost brackets themselves. */
export function* outerMarks(text: string): Generator<Mark> {
  let depth = 0;
  for (const { 0: sign, index } of text.matchAll(QUOTE_OR_MARK)) {
    if (sign === ")" || sign === "]") depth = Math.max(0, depth - 1);
    if (depth === 0 && sign.length === 1) yield { sign, index };
    if (sign === "(" || sign === "[") depth++;
  }
}

/** Splits at those of the signs that are outside all quotes and brackets. No piece is blank. */
export function splitAt(signs: string, text: string): string[] {
  const cuts = [...outerMarks(text)].filter(({ sign }) => signs.includes(sign)).map(({ index }) => index);
  const pieces = [...cuts, text.length].map((end, place) =>
    text.slice((cuts[place - 1] ?? -1) + 1, end).trim(),
  );
  return pieces.filter((piece) => piece !== "");
}

/** Paragraphs on one line are parted by pilcrows. Prose may hold a bracket that never closes, so none counts. */
export function readParagraphs(typed: string): string[] {
  return typed
    .split("¶")
    .map((paragraph) => unquoted(paragraph.trim()))
    .filter((paragraph) => paragraph !== "");
}

export function writeParagraph(text: string): string {
  return written(text, /¶|^[-:;.,([]|[-/]$/).replaceAll("¶", "\\u00b6");
}
