// What a page prints around its text. Copied from a PDF, it falls among the lines, often inside a creature.

import { bareName } from "../../core/text";
import type { PastedLine } from "./shapes";
import { isLoneNumber, isShapedLikeName, isTitleCase, wordsOf } from "./wording";

export interface PageLine extends PastedLine {
  /** A form feed came before it. */
  beginsPage: boolean;
}

/** What is known of the text before it is read. */
export interface Book {
  title: string;
  /** The creatures that exist already. */
  names: readonly string[];
  /** True for a line that could be part of a creature's figures. */
  isFigures(text: string): boolean;
}

const LONGEST_HEAD = 80;
const PAGE_FOOTER =
  /^(?:(?:page|p\.) ?\d{1,4}(?: ?(?:of|\/) ?\d{1,4})?|\d{1,4} of \d{1,4}|[-–—] ?\d{1,4} ?[-–—])$/i;
const CHAPTER =
  /^(?:\d{1,4}\W{1,3})?(?:chapter|appendix|part) (?:\d+|[ivx]+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten)\b[^;()]*$/i;
const BOOK_WORD =
  /^(?:the|a|of|and|role|playing|roleplaying|game|rpg|core|set|rules|rulebook|bestiary|creatures|monsters|page|continued|\d+)$/;
/** A page's number at either end of a head, and the mark that sets it off, if any. */
const OWN_NUMBER = /^(?:page )?\d{1,4}( [|•·–—/-])? |( [|•·–—/-])? (?:page )?\d{1,4}$/i;
const FEWEST_WORDS_BESIDE_NUMBER = 3;

/** True when all of its words are the game's title or those of any rulebook's heads. */
function namesTheBook(text: string, titleWords: readonly string[]): boolean {
  const words: string[] = text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  const own = words.filter((word) => !BOOK_WORD.test(word));
  const isTitle = own.length > 0 && own.join() === titleWords.join();
  const isSection = own.length === 0 && /bestiary|creatures|monsters/i.test(text);
  return (isTitle || isSection) && !/^[a-z]|[.;()]$|^\w+:/.test(text);
}

function isAtPageBreak(lines: readonly PageLine[], index: number): boolean {
  const isNumber = (line?: PageLine): boolean =>
    line !== undefined && (isLoneNumber(line.text) || PAGE_FOOTER.test(line.text));
  const [previous, line, next] = [lines[index - 1], lines[index], lines[index + 1]];
  return isNumber(previous) || isNumber(next) || Boolean(line?.beginsPage);
}

/** A head's words, if the line has its page's number in it. `Hound 2` and `Hound 3` are creatures. */
function wordsBesideNumber(text: string): string | undefined {
  const found = OWN_NUMBER.exec(text);
  if (!found) return undefined;
  const words = text.replace(OWN_NUMBER, "");
  const isSetOff = Boolean(found[1] ?? found[2]) || /page/i.test(found[0]);
  return isSetOff || wordsOf(words).length >= FEWEST_WORDS_BESIDE_NUMBER ? words : undefined;
}

/** True when the text above a page break stops inside a word or a pair of brackets. */
function interrupts(lines: readonly PageLine[], index: number): boolean {
  const above = lines
    .slice(Math.max(0, index - 2), index)
    .findLast(({ text }) => /\p{L}/u.test(text) && !PAGE_FOOTER.test(text));
  const text = above?.text ?? "";
  return /\p{L}-$/u.test(text.slice(-2)) || text.lastIndexOf("(") > text.lastIndexOf(")");
}

/** The titles that stand at page breaks, and either come back or cut into a sentence. */
function repeatedHeads(lines: readonly PageLine[], isFree: (text: string) => boolean): Set<PageLine> {
  const places = new Map<string, number[]>();
  for (const [index, { text }] of lines.entries()) {
    if (text.length > LONGEST_HEAD) continue;
    const words = wordsBesideNumber(text) ?? (isAtPageBreak(lines, index) ? text : undefined);
    if (!words || !isShapedLikeName(words) || !isTitleCase(words) || /[:(),]/.test(words)) continue;
    if (!places.has(words)) places.set(words, []);
    places.get(words)?.push(index);
  }
  const isHead = ([words, indexes]: [string, number[]]): boolean =>
    (indexes.length > 1 || (words.includes(" ") && interrupts(lines, indexes[0] ?? 0))) && isFree(words);
  const heads = new Set([...places].filter(isHead).flatMap(([, indexes]) => indexes));
  return new Set(lines.filter((_, index) => heads.has(index)));
}

/** A bare page number stays, since only the reader of the figures knows whether a value is due there. */
export function withoutRunningHeads(
  lines: readonly PageLine[],
  book: Book,
): { lines: PageLine[]; heads: string[] } {
  const names = new Set(book.names.map(bareName));
  const isFree = (text: string): boolean => !names.has(bareName(text)) && !book.isFigures(text);
  const titleWords = wordsOf(book.title.toLowerCase()).filter((word) => !BOOK_WORD.test(word));
  const repeated = repeatedHeads(lines, isFree);
  const isHead = (line: PageLine): boolean => {
    if (line.text.length > LONGEST_HEAD) return false;
    const isChapter = CHAPTER.test(line.text) && isTitleCase(line.text);
    return repeated.has(line) || ((isChapter || namesTheBook(line.text, titleWords)) && isFree(line.text));
  };

  const kept: PageLine[] = [];
  const heads = new Set<string>();
  for (const line of lines) {
    if (PAGE_FOOTER.test(line.text)) continue;
    if (isHead(line)) heads.add(line.text);
    else kept.push(line);
  }
  return { lines: kept, heads: [...heads] };
}
