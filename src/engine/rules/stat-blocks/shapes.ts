import type { Branch } from "../../core/changes/paths";
import type { Phrase } from "../../core/text";

/** A line of a paste, or several that have been joined. */
export interface PastedLine {
  /** Counts from 1. */
  number: number;
  text: string;
  /** The bullet or heading mark that stood before the text. */
  marker: string;
  followsBlank: boolean;
  /** The length of the last pasted line in it, which tells whether that line was wrapped. */
  lastLength: number;
  endsInsideWord: boolean;
}

export interface Problem {
  line: number;
  text: string;
  reason: Phrase;
}

export function problemAt({ number, text }: { number: number; text: string }, reason: Phrase): Problem {
  return { line: number, text, reason };
}

/** The values that a text gives, by their dotted paths. */
export type Stated = Branch;

/** An item as text carries it. A description is a list of plain paragraphs. */
export interface TextItem {
  name: string;
  type: string;
  system: object;
  description: string[];
}

export interface ReadItem extends Omit<TextItem, "system"> {
  stated: Stated;
  /** Only its name was given. */
  isBare: boolean;
}

/** A creature as text carries it. */
export interface TextCreature {
  name: string;
  system: object;
  /** Its token's side, in squares. */
  space: number;
  description: string[];
  items: TextItem[];
}

export interface ReadCreature {
  /** Blank when figures or items come with no name above them. */
  name: string;
  stated: Stated;
  description: string[];
  items: ReadItem[];
  /** The text that was not understood, for its notes. */
  unread: string[];
  /** It may say only how it differs from the bestiary's creature of its name. */
  isPartial: boolean;
}

export interface Reading {
  creatures: ReadCreature[];
  problems: Problem[];
  /** The lines that were left out as running heads, each once. */
  heads: string[];
}

export function emptyReading(): Reading {
  return { creatures: [], problems: [], heads: [] };
}
