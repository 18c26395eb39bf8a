import Fuse from "fuse.js/basic";
import { readDecimal, sum } from "../../../engine/core/numbers";
import { bareName, tidy, type Text } from "../../../engine/core/text";

export interface BrowserEntry {
  uuid: string;
  documentName: string;
  name: string;
  img: string;
  text: string;
  /** What it is, such as undead. */
  keywords: string[];
  /** Its value for each filter, in the filters' order. */
  values: (number | string[] | undefined)[];
}

/** One filter's setting: a word, or a range. */
export interface FilterSetting {
  word?: string;
  least?: number;
  most?: number;
}

/** To Fuse, two swapped letters are two wrong ones, so half of a short word may be wrong. */
const FUZZY_OPTIONS = { threshold: 0.5, ignoreLocation: true, ignoreDiacritics: true, includeScore: true };
/** Fuse scores a perfect match 0. A name is listed if its score is within this of the best one's. */
const SCORE_MARGIN = 0.17;
const POOR_SCORE = 0.3;
const MOST_WORDS = 8;
const EXACT_SCORE = 0.01;
const SHORTEST_KEYWORD = 3;
const LONGEST_SWAPPED_WORD = 30;

/** The word with each pair of neighboring letters swapped. */
function swapsOf(word: string): string[] {
  if (word.length < 3 || word.length > LONGEST_SWAPPED_WORD) return [];
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

function passes(value: BrowserEntry["values"][number], { word, least, most }: FilterSetting): boolean {
  if (word) return typeof value === "object" && value.includes(word);
  if (least === undefined && most === undefined) return true;
  return typeof value === "number" && value >= (least ?? -Infinity) && value <= (most ?? Infinity);
}

/** Sets a filter from one of its controls: the choice of a word, or an end of its range. */
export function readFilter(setting: FilterSetting, control: HTMLInputElement, field: Text): void {
  const { dataset, value } = control;
  if (dataset.bound === "least" || dataset.bound === "most")
    setting[dataset.bound] = value.trim() ? readDecimal(value, { field }) : undefined;
  else setting.word = value;
}

/** A keyword's start, or its plural. */
function hasKeyword({ keywords }: BrowserEntry, word: string): boolean {
  const stem = bareName(word).replace(/s$/, "");
  return stem.length >= SHORTEST_KEYWORD && keywords.some((keyword) => bareName(keyword).startsWith(stem));
}

export function applyFilters(
  entries: readonly BrowserEntry[],
  settings: readonly FilterSetting[],
): BrowserEntry[] {
  return entries.filter(({ values }) => settings.every((setting, index) => passes(values[index], setting)));
}

export class Search {
  readonly #entries: BrowserEntry[];
  readonly #names: Fuse<BrowserEntry>;
  readonly #bareNames: Map<BrowserEntry, string>;

  constructor(entries: readonly BrowserEntry[]) {
    this.#entries = entries.toSorted((one, other) => one.name.localeCompare(other.name));
    this.#names = new Fuse(this.#entries, { ...FUZZY_OPTIONS, keys: ["name"], ignoreFieldNorm: true });
    this.#bareNames = new Map(entries.map((entry) => [entry, entry.name.split(" ").map(bareName).join(" ")]));
  }

  /** Where no name has the word, a swap is the likeliest slip, and counts as half of a wrong letter. */
  #scoresFor(word: string): Map<BrowserEntry, number> {
    const scores = new Map(this.#names.search(word).map(({ item, score = 0 }) => [item, score]));
    if ([...scores.values()].some((score) => score < EXACT_SCORE)) return scores;
    const swaps = swapsOf(bareName(word));
    for (const [entry, name] of this.#bareNames)
      if (swaps.some((swap) => name.includes(swap))) scores.set(entry, 0.5 / word.length);
    return scores;
  }

  #isNamed(entry: BrowserEntry, word: string): boolean {
    return this.#bareNames.get(entry)?.includes(bareName(word)) === true;
  }

  /**
   * Names that have every word or nearly, in any order and the best first. Then what the words describe, and
   * descriptions that have them all.
   */
  find(typed: string): BrowserEntry[] {
    const words = tidy(typed)
      .toLowerCase()
      .match(/[\p{L}\p{N}']+/gu)
      ?.slice(0, MOST_WORDS);
    if (!words) return this.#entries;
    const scores = words.map((word) => this.#scoresFor(word));
    const scoreOf = (entry: BrowserEntry): number => sum(scores.map((found) => found.get(entry) ?? Infinity));
    const least = this.#entries.reduce((best, entry) => Math.min(best, scoreOf(entry)), words.length);
    const byName = this.#entries
      .filter((entry) => scoreOf(entry) <= least + SCORE_MARGIN)
      .sort((one, other) => scoreOf(one) - scoreOf(other) || one.name.length - other.name.length);
    const byText = this.#entries.filter(({ text }) =>
      words.every((word) => text.toLowerCase().includes(word)),
    );
    const byKeyword = this.#entries.filter(
      (entry) =>
        words.some((word) => hasKeyword(entry, word)) &&
        words.every((word) => hasKeyword(entry, word) || this.#isNamed(entry, word)),
    );
    // "swamp" is then no slip for "swarm".
    if (byKeyword.length > 0) {
      const named = byName.filter((entry) => words.every((word) => this.#isNamed(entry, word)));
      return [...new Set([...named, ...byKeyword, ...byText])];
    }
    // A description that has the words is a better guess than a name that is far from them.
    return [...new Set(least < POOR_SCORE ? [...byName, ...byText] : [...byText, ...byName])];
  }
}
