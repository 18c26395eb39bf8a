import { readFileSync } from "node:fs";

/** Every distinct keyword list in the book, with FREE TEXT in place of each clause that is prose. */
export const BOOK_KEYWORDS = readFileSync(new URL("dark-woods-keywords.txt", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/);
