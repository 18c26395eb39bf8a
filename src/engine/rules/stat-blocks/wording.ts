// What a line's words say about it, whatever stands around it.

import { withoutFootnoteMarks } from "../../core/text";

const LONGEST_NAME = 60;
const MOST_WORDS_IN_NAME = 7;
/** Enough for a full stop, the marks that may follow it, and the word before it. */
const LONGEST_ENDING = 12;

/** `HP 22` is shaped like `Hound 2`, and as a name it would take the abilities below it. */
const OTHER_STATISTIC = /^(?:hp|hit points|initiative|level) [+-]?\d+$/i;
const SMALL_WORD = /^(?:a|an|and|at|de|from|in|of|on|or|the|to|von|with)$/;

export function wordsOf(text: string): string[] {
  return text.split(" ");
}

export function endsSentence(text: string): boolean {
  const ending = text.slice(-LONGEST_ENDING);
  return /[.!?…]["'”’)\]]{0,3}$/.test(withoutFootnoteMarks(ending)) && !/\bvs\.$/i.test(ending);
}

/** A number on a line of its own is a page number wherever no value is due. */
export function isLoneNumber(text: string): boolean {
  return /^\d{1,4}$/.test(text);
}

export function startsLower(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function isTitleCase(text: string): boolean {
  const isCapitalized = (word: string): boolean => !/^(?:\(?\p{Ll}|\+)/u.test(word) || SMALL_WORD.test(word);
  return !startsLower(text) && wordsOf(text).every(isCapitalized);
}

export function isShapedLikeName(text: string): boolean {
  if (text.length > LONGEST_NAME || wordsOf(text).length > MOST_WORDS_IN_NAME) return false;
  // A period after a short word is an abbreviation's, as in `St. Bernard`.
  const holdsSentenceEnd = endsSentence(text) || /\p{L}{4}[.!?] /u.test(text);
  if (holdsSentenceEnd || OTHER_STATISTIC.test(text)) return false;
  return /^["']?\d*-? ?\p{L}[^:;]*:?$/u.test(text);
}
