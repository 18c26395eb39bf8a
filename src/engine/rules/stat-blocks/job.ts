import { Refusal } from "../../core/refusal";
import { phrase, type Phrase } from "../../core/text";
import type { Notation } from "./notation";
import { readCreatures } from "./read";
import type { Reading } from "./shapes";

const MOST_PROBLEMS_SENT = 200;

/** A reading with only as many problems as the preview lists. */
export interface ShownReading extends Reading {
  problemCount: number;
}

/** A refusal is sent as its reason, since an error loses its class between threads. */
export type ReadingAnswer = { json: string } | { refusal: Phrase };

/** What the importer's worker exposes. */
export class PasteReader {
  constructor(private readonly notations: readonly Notation[]) {}

  /** The reading goes as JSON, which the page takes in far faster than it does many small objects. */
  read(gameId: string, pasted: string, names: readonly string[]): ReadingAnswer {
    const notation = this.notations.find(({ id }) => id === gameId);
    if (!notation) return { refusal: phrase("Refusal.UnknownGame") };
    try {
      const { problems, ...rest } = readCreatures(pasted, notation, names);
      const shown = {
        ...rest,
        problems: problems.slice(0, MOST_PROBLEMS_SENT),
        problemCount: problems.length,
      };
      return { json: JSON.stringify(shown satisfies ShownReading) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.reason };
      throw error;
    }
  }
}
