import { tidyLetters } from "../../core/text";
import { joinBrokenWords } from "./broken-words";
import { withoutRunningHeads, type Book, type PageLine } from "./running-heads";
import type { PastedLine } from "./shapes";

export const LINE_BREAK = /\r\n|[\n\r\v\u0085\u2028\u2029]/;
const SOFT_HYPHEN = "\u00ad";
/** Normalizing a run of accents takes quadratic time, and no language stacks more than 30 (Unicode's limit). */
const SURPLUS_ACCENTS = /([\p{M}\p{Cf}]{30})[\p{M}\p{Cf}]+/gu;

const CODE_FENCE = /^```\w*$/;
const RULE = /^[-–—=_*~`|:+ ]{3,}$/;
const EMPHASIS = /\*\*|__|`|(?<![^ ])[*_](?=\p{L})|(?<=[\p{L}\d.):])[*_](?![^ :,(])/gu;
// A dash before a digit is a minus sign, and U+F0B7 is the bullet that Word puts on the clipboard.
const MARKER =
  /^(?:> ?){0,3}(?:#{1,6} |[•◦▪‣·●\uf0b7] ?|[*+\u2010-\u2015\u2212-] (?!\d)|\d{1,2}\. (?=\p{L}))?/u;

/** A line without invisible marks, odd spacing or Markdown's emphasis. */
export function cleanLine(typed: string): string {
  const text = tidyLetters(typed.replace(SURPLUS_ACCENTS, "$1").replace(/\p{Cc}/gu, " "));
  return text.replace(EMPHASIS, "").trim();
}

export function isDecoration(text: string): boolean {
  return RULE.test(text) || CODE_FENCE.test(text);
}

function pageLinesOf(pasted: string): PageLine[] {
  const lines: PageLine[] = [];
  let [number, followsBlank, beginsPage] = [0, false, false];
  // A form feed parts two lines, and does not count as a line break.
  for (const whole of pasted.split(LINE_BREAK)) {
    number++;
    for (const [index, typed] of whole.split("\f").entries()) {
      beginsPage ||= index > 0;
      const marked = typed === "" || isDecoration(typed.trim()) ? "" : cleanLine(typed);
      const marker = MARKER.exec(marked)?.[0] ?? "";
      const text = marked.slice(marker.length).trim();
      if (text) {
        const hasSoftHyphen = typed.trimEnd().endsWith(SOFT_HYPHEN);
        const lastLength = marked.length;
        lines.push({
          number,
          text,
          marker,
          followsBlank,
          lastLength,
          endsInsideWord: hasSoftHyphen,
          beginsPage,
        });
        [followsBlank, beginsPage] = [false, false];
      } else followsBlank ||= !whole.includes("\f");
    }
  }
  return lines;
}

/** The lines that hold anything, as they would be without a page's heads, footers and broken words. */
export function linesOf(pasted: string, book: Book): { lines: PastedLine[]; heads: string[] } {
  const { lines, heads } = withoutRunningHeads(pageLinesOf(pasted), book);
  return { lines: joinBrokenWords(lines, book.names), heads };
}
