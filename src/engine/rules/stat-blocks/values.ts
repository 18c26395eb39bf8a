// How each kind of value is typed.

import { LIMITS } from "../../core/limits";
import { readWholeNumber } from "../../core/numbers";
import { Refusal } from "../../core/refusal";
import { bareName, phrase, tidy, withoutFootnoteMarks } from "../../core/text";
import { spelled } from "../parts/clauses";
import { splitAt, unquoted, written } from "./quoting";

export interface Format<Value = unknown> {
  /** Throws a Refusal that names the field. */
  read(typed: string, field: string): Value;
  write(value: Value): string;
  /** Only terms have this. It tells one that stands with no label. */
  recognizes?(typed: string): boolean;
}

const NONE = /^(?:none|-+|n\/a|unlimited)$/i;
/** More terms than this are no help in a message. */
const MOST_TERMS_NAMED = 16;

export function isNone(typed: string): boolean {
  return NONE.test(tidy(typed));
}

export function refusal(key: string, values: Record<string, string | string[] | number>): Refusal {
  return new Refusal(phrase(`Import.Problem.${key}`, values));
}

interface NumberOptions {
  min?: number;
  max?: number;
  /** What may follow it, such as `ft`. */
  unit?: RegExp;
}

/** A spreadsheet may show 12 as 12.00, and 1200 as 1,200. Only 12.000 could be either, and so stays. */
function withoutGrouping(number: string): string {
  const isGrouped = /^[1-9]\d{0,2}(?:[.,](?!000)| )\d{3}$/.test(number);
  return isGrouped ? number.replace(/\D/, "") : number.replace(/(?<=\d)[.,]00?$/, "");
}

export function whole({ min, max, unit }: NumberOptions = {}): Format<number> {
  return {
    read(typed, field) {
      const bare = withoutFootnoteMarks(tidy(typed)).replace(unit ?? /$/, "");
      // Adding 0 turns a typed -0 into 0.
      return readWholeNumber(withoutGrouping(bare.trim()), { field, min, max }) + 0;
    },
    write: String,
  };
}

export const SIGNED: Format<number> = {
  ...whole(),
  write: (value) => (value < 0 ? `${value}` : `+${value}`),
};

export const COUNT = whole({ min: 0 });

export function decimal(min: number): Format<number> {
  return {
    read(typed, field) {
      const text = tidy(typed)
        .replace("½", "0.5")
        .replace(/(?<=^\d+),(?=\d\d?$)/, ".");
      if (!/^(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text))
        throw refusal("NotADecimal", { field, typed });
      const [value, max] = [Number(text), LIMITS.wholeNumber];
      if (value < min || value > max) throw new Refusal(phrase("Refusal.OutOfRange", { field, min, max }));
      return value;
    },
    write: String,
  };
}

/** Lets a word stand for the value that says that there is none, or no limit. */
export function orNone<Value, Blank>(
  format: Format<Value>,
  blank: Blank,
  word: "none" | "unlimited" = "none",
): Format<Value | Blank> {
  return {
    read: (typed, field) => (isNone(typed) ? blank : format.read(typed, field)),
    write: (value) => (value === blank ? word : format.write(value as Value)),
    recognizes: (typed) => format.recognizes?.(typed) ?? false,
  };
}

export const YES_OR_NO: Format<boolean> = {
  read(typed, field) {
    if (/^(?:|yes|y|true|x|1)$/i.test(typed)) return true;
    if (/^(?:no|n|false|0)$/i.test(typed)) return false;
    throw refusal("NotOneOf", { field, typed, terms: ["yes", "no"] });
  },
  write: (value) => (value ? "yes" : "no"),
};

export const TEXT: Format<string> = {
  read: (typed) => (isNone(typed) ? "" : unquoted(typed)),
  write: (text) =>
    text === "" ? "none" : written(text, /[()[\];,:|•·"]|^[=\d]|[-./]$|^(?:none|n\/a|unlimited)$/i),
};

/** Dice and figures that the game's own reader accepts. It is kept as it was typed. */
export function formula(check: (typed: string) => unknown): Format<string> {
  return {
    read(typed) {
      const text = TEXT.read(typed, "");
      if (text !== "") check(text);
      return text;
    },
    write: (text) => (text === "" ? "none" : written(text, /[()[\];,:]/)),
  };
}

/** One of a game's ids, typed as words in any case. */
export function term(ids: readonly string[], aliases: Record<string, string> = {}): Format<string> {
  const spellings = [...Object.entries(aliases), ...ids.map((id) => [id, id] as const)];
  const byName = new Map(spellings.map(([spelling, id]) => [bareName(spelling), id]));
  const terms = ids.map(spelled);
  return {
    read(typed, field) {
      const id = byName.get(bareName(withoutFootnoteMarks(typed)));
      if (id !== undefined) return id;
      throw refusal(ids.length > MOST_TERMS_NAMED ? "UnknownTerm" : "NotOneOf", { field, typed, terms });
    },
    write: spelled,
    recognizes: (typed) => byName.has(bareName(typed)),
  };
}

export function termOrNone(ids: readonly string[], aliases?: Record<string, string>): Format<string> {
  return orNone(term(ids, aliases), "");
}

function entriesIn(typed: string): string[] {
  return isNone(typed) ? [] : splitAt(",;|", typed).map((entry) => entry.replace(/^and /i, ""));
}

export function listOf<Value>(format: Format<Value>): Format<Value[]> {
  return {
    read: (typed, field) => entriesIn(typed).map((entry) => format.read(entry, field)),
    recognizes: (typed) => typed.split(",").every((entry) => format.recognizes?.(entry)),
    write: (values) => (values.length === 0 ? "none" : values.map((value) => format.write(value)).join(", ")),
  };
}

/** A set of flags, as the list of those that are on. */
export function flagsOf(ids: readonly string[]): Format<Record<string, boolean>> {
  const list = listOf(term(ids));
  return {
    read(typed, field) {
      const on = list.read(typed, field);
      return Object.fromEntries(ids.map((id) => [id, on.includes(id)]));
    },
    write: (flags) => list.write(ids.filter((id) => flags[id])),
  };
}

/** A value for each id, as in `poison +2, disease +6`. Those that are not listed have the `usual` one. */
export function valuesOf<Value>(
  ids: readonly string[],
  format: Format<Value>,
  usual: Value,
): Format<Record<string, Value>> {
  const name = term(ids);
  const entry: Format<[string, Value]> = {
    read(typed, field) {
      const [, words = "", value = ""] = /^([\p{L} ]*)[:=]?(.*)$/u.exec(tidy(typed)) ?? [];
      return [name.read(words.trim() || typed, field), format.read(value.trim(), words.trim())];
    },
    write: ([id, value]) => `${name.write(id)} ${format.write(value)}`,
  };
  const list = listOf(entry);
  return {
    read: (typed, field) =>
      Object.fromEntries([...ids.map((id) => [id, usual] as const), ...list.read(typed, field)]),
    write(values) {
      const entries = ids.map((id): [string, Value] => [id, values[id] ?? usual]);
      return list.write(entries.filter(([, value]) => format.write(value) !== format.write(usual)));
    },
  };
}

/** A modifier, as in `+1 to attack`. */
export function bonusTo(stats: readonly string[]): Format<{ stat: string; value: number }> {
  const name = term(stats);
  return {
    read(typed, field) {
      const [, value = typed, stat = ""] = /^([+-]? ?\d+) (?:to )?(.*)$/i.exec(tidy(typed)) ?? [];
      return { value: SIGNED.read(value, field), stat: name.read(stat, field) };
    },
    write: ({ stat, value }) => `${SIGNED.write(value)} to ${name.write(stat)}`,
  };
}
