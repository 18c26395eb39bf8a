// Completes the clause that is being typed, in a whole ability line or in its keywords alone.
import { tidy } from "../../../../engine/core/text";
import { KEYWORDS, type Keyword } from "./glossary";

const MOST_COMPLETIONS = 8;

export interface Span {
  start: number;
  end: number;
}

/** Where the keywords stand. A line has them only between its brackets, of which the second may be yet to come. */
export function keywordsIn(text: string, isLine: boolean): Span | null {
  const start = text.indexOf("(") + 1;
  if (start === 0) return isLine ? null : { start, end: text.length };
  const closing = text.indexOf(")", start);
  return { start, end: closing < 0 ? text.length : closing };
}

/** The clause that the caret is in, without the spaces before it. */
export function clauseAt(text: string, caret: number, keywords: Span): Span | null {
  if (caret < keywords.start || caret > keywords.end) return null;
  const opening = Math.max(keywords.start, text.slice(0, caret).lastIndexOf(";") + 1);
  const next = text.indexOf(";", caret);
  const before = text.slice(opening, caret);
  return {
    start: caret - before.trimStart().length,
    end: next < 0 ? keywords.end : Math.min(next, keywords.end),
  };
}

/** A number that stands alone, and so is no part of dice such as 1d6. */
const FIGURE = /\b\d+\b/g;

const ALWAYS_ONE = /^1 \w+\/(rank|turn)$/;

/** An example with the figures that were typed in place of its own, so that `+3 C` leads to `+3 Crd`. */
export function withFiguresOf(typed: string, clause: string): string {
  if (ALWAYS_ONE.test(clause)) return clause;
  const figures = typed.match(FIGURE) ?? [];
  const changed = clause.replace(FIGURE, (own) => figures.shift() ?? own);
  return changed.replace(/\b(\d+) (turn|use)s?\b/, (_all, count: string, noun: string) =>
    count === "1" ? `1 ${noun}` : `${count} ${noun}s`,
  );
}

function wordsOf(text: string): string[] {
  return tidy(text)
    .toLowerCase()
    .split(/[ :,/]+/)
    .filter(Boolean);
}

/** The keywords that have a word beginning with each typed one. Those that begin as the clause does come first. */
export function completionsOf(typed: string): Keyword[] {
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const whole = words.join(" ");
  const fitting = KEYWORDS.map((keyword) => {
    const clause = withFiguresOf(tidy(typed), keyword.clause);
    return { keyword: { ...keyword, clause }, own: wordsOf(clause) };
  }).filter(({ own }) => words.every((word) => own.some((other) => other.startsWith(word))));
  const rankOf = (own: string[]): number => (own.join(" ").startsWith(whole) ? 0 : 1);
  // A clause that is a keyword already is only offered what goes on from it.
  const isWhole = fitting.some(({ own }) => own.join(" ") === whole);
  return fitting
    .filter(({ own }) => !isWhole || own.join(" ").startsWith(`${whole} `))
    .sort((one, other) => rankOf(one.own) - rankOf(other.own))
    .slice(0, MOST_COMPLETIONS)
    .map(({ keyword }) => keyword);
}
