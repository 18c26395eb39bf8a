// "Did you mean": a guess at a clause that is not understood. No guess is made that the reader would not take.
import Fuse from "fuse.js/basic";
import { LIMITS } from "../../../../engine/core/limits";
import { tidy } from "../../../../engine/core/text";
import { readKeywords } from "../../rules/keywords/read";
import { withFiguresOf } from "./completion";
import { KEYWORDS } from "./glossary";

/** The lines on which a clause is tried, by what it would then be wrong about. */
const SETTINGS = { clashes: "", needsAttack: "melee vs Agi; ", needsEffect: "effect; " };

export interface NearMiss {
  clause: string;
  /** It is spelled right, and does not fit this line. */
  misfit?: keyof typeof SETTINGS;
  meant?: string;
  /** All of the keywords, with this clause as it was meant. */
  mended?: string;
}

const WORD = /\b[a-z]{2,}\b/gi;
const CLAUSES = KEYWORDS.map(({ clause }) => clause);
/** The notation has long forms and small words that no example shows. */
const OTHER_WORDS = [
  "agility",
  "perception",
  "strength",
  "coordination",
  "power",
  "versus",
  "uses",
  "until",
  "removed",
];
const VOCABULARY = [...new Set([...CLAUSES.flatMap((clause) => clause.match(WORD) ?? []), ...OTHER_WORDS])];
const KNOWN = new Map(VOCABULARY.map((word) => [word.toLowerCase(), word]));

const words = new Fuse(VOCABULARY, { threshold: 0.4, ignoreLocation: true });
const clauses = new Fuse(CLAUSES, { threshold: 0.35, ignoreLocation: true });

const GUESSES_FOR_WORD = 4;
const GUESSES_FOR_CLAUSE = 3;
const MOST_WRONG_WORDS = 3;
const MOST_MISSES = 5;
/** Fuse finds a short text inside a long one, so a guess may be only this much longer. */
const MOST_MISSING_LETTERS = 4;

function lettersOf(word: string): string {
  return [...word.toLowerCase()].sort().join("");
}

/** To Fuse, two swapped letters are two wrong ones, so words with the same letters are looked for first. */
function guessesAt(word: string): string[] {
  const swapped = VOCABULARY.filter((known) => lettersOf(known) === lettersOf(word));
  const near = words.search(word).map(({ item }) => item);
  const alike = near.filter(({ length }) => length - word.length <= MOST_MISSING_LETTERS);
  return [...new Set([...swapped, ...alike])].slice(0, GUESSES_FOR_WORD);
}

/** The clause with each unknown word respelled, in every likely way. Its figures stay as they are. */
function respellings(clause: string): string[] {
  const unknown = (clause.match(WORD) ?? []).filter((word) => !KNOWN.has(word.toLowerCase()));
  if (unknown.length === 0 || unknown.length > MOST_WRONG_WORDS) return [];
  let spellings = [clause];
  for (const word of unknown) {
    const guesses = [...guessesAt(word), word];
    spellings = spellings.flatMap((text) =>
      guesses.map((guess) => text.replace(WORD, (found) => (found === word ? guess : found))),
    );
  }
  return spellings;
}

/** For a clause that lacks a word or a sign. */
function similarClauses(clause: string): string[] {
  return clauses
    .search(clause, { limit: GUESSES_FOR_CLAUSE })
    .filter(({ item }) => item.length <= clause.length * 2)
    .map(({ item }) => withFiguresOf(clause, item));
}

/** The same words may stand inside another clause, which must stay as it is, so each place is tried. */
function replacements(keywords: string, clause: string, meant: string): string[] {
  const pieces = keywords.split(clause);
  return pieces.slice(1, MOST_MISSES + 1).map((_piece, index) => {
    return pieces.slice(0, index + 1).join(clause) + meant + pieces.slice(index + 1).join(clause);
  });
}

function misfitOf(clause: string): NearMiss["misfit"] {
  const misfits = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];
  return misfits.find((misfit) => readKeywords(SETTINGS[misfit] + clause).unread.length === 0);
}

function nearMissOf(keywords: string, clause: string, unreadCount: number): NearMiss {
  if (clause.length > LIMITS.clauseCharacters) return { clause };
  const misfit = misfitOf(clause);
  if (misfit) return { clause, misfit };
  for (const meant of [...respellings(clause), ...similarClauses(clause)]) {
    const mended = replacements(keywords, clause, meant).find((text) => {
      const { unread } = readKeywords(text);
      return unread.length < unreadCount && !unread.includes(meant);
    });
    if (mended !== undefined) return { clause, meant, mended };
  }
  return { clause };
}

/** Each clause that is not understood, the first few with a guess where there is one. */
export function nearMissesIn(typed: string): NearMiss[] {
  const keywords = tidy(typed);
  const { unread } = readKeywords(keywords);
  return unread.map((clause, index) =>
    index < MOST_MISSES ? nearMissOf(keywords, clause, unread.length) : { clause },
  );
}
