// A field ties a label to a stored value. The same fields read a creature's lines, a table's columns and an
// item's clauses, and write them.

import { dequal } from "dequal/lite";
import { copyOf, setValueAt, valueAt } from "../../core/changes/paths";
import { Refusal } from "../../core/refusal";
import { phrase, type Phrase } from "../../core/text";
import { spelled } from "../parts/clauses";
import { outerMarks, splitAt } from "./quoting";
import type { Stated } from "./shapes";
import { refusal, YES_OR_NO, type Format } from "./values";

export interface Field {
  path: string;
  format: Format;
  /** The first is the one that is written. */
  labels: string[];
  /** It is written even when it has a new sheet's value. */
  isAlwaysWritten?: boolean;
  /** Among an item's clauses its value can stand with no label, as `ranged` does. */
  isBare?: boolean;
  /** Each mention adds a row to a list. */
  isRepeated?: boolean;
}

type Options = Omit<Field, "path" | "format" | "labels">;

export const ALWAYS: Options = { isAlwaysWritten: true };
export const BARE: Options = { isBare: true };
export const REPEATED: Options = { isRepeated: true };

/** Labels are parted by commas. With none, the label is the path's last word. */
export function field(path: string, format: Format, labels = "", options: Options = {}): Field {
  return { path, format, labels: (labels || spelled(path.replace(/.*\./, ""))).split(", "), ...options };
}

export function flag(path: string, labels = ""): Field {
  return field(path, YES_OR_NO, labels);
}

const MOST_WORDS_IN_LABEL = 4;
const LABEL_WORD = /[ _-]?\p{L}+/uy;

export function labelKey(label: string): string {
  return label.toLowerCase().replace(/[ _-]/g, "");
}

export interface Labelled {
  key: string;
  value: string;
  hasColon: boolean;
}

/** Parts the longest known label from the text that follows it. */
export function splitLabel(text: string, known: { has(key: string): boolean }): Labelled | undefined {
  let end = 0;
  LABEL_WORD.lastIndex = 0;
  for (let count = 0; count < MOST_WORDS_IN_LABEL && LABEL_WORD.test(text); count++) {
    if (known.has(labelKey(text.slice(0, LABEL_WORD.lastIndex)))) end = LABEL_WORD.lastIndex;
  }
  if (end === 0) return undefined;
  const [gap = ""] = /^\.? ?[:=]? ?/.exec(text.slice(end)) ?? [];
  return {
    key: labelKey(text.slice(0, end)),
    value: text.slice(end + gap.length),
    hasColon: /[:=]/.test(gap),
  };
}

/** A copy of the data with the stated values in it. */
export function withStated<Data extends object>(data: Data, stated: Stated): Data {
  const filled = copyOf(data);
  for (const [path, value] of Object.entries(stated)) setValueAt(filled, path, copyOf(value));
  return filled;
}

/** Text that could not be read, and why. */
export interface Failure {
  text: string;
  reason: Phrase;
}

type Found = [Field, unknown];

export class FieldSet {
  readonly #byLabel = new Map<string, Field[]>();
  readonly #bare: Field[];

  constructor(fields: readonly Field[]) {
    this.#bare = fields.filter(({ isBare }) => isBare);
    for (const entry of fields) {
      for (const key of entry.labels.map(labelKey))
        this.#byLabel.set(key, [...(this.#byLabel.get(key) ?? []), entry]);
    }
  }

  has(key: string): boolean {
    return this.#byLabel.has(key);
  }

  /** The first of the fields that takes the value, or else why the first did not. */
  static #firstToRead(fields: readonly Field[], typed: string): Found | Phrase {
    let reason: Phrase | undefined;
    for (const entry of fields) {
      try {
        return [entry, entry.format.read(typed, entry.labels[0] ?? "")];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reason ??= error.reason;
      }
    }
    return reason ?? phrase("Import.Problem.Unknown");
  }

  #find(text: string): Found | Phrase {
    const negated = splitLabel(/^not? (.*)/i.exec(text)?.[1] ?? "", this);
    const denied = negated?.value === "" ? this.#byLabel.get(negated.key)?.[0] : undefined;
    if (denied?.format === YES_OR_NO) return [denied, false];

    const label = splitLabel(text, this);
    const labelled = label && FieldSet.#firstToRead(this.#byLabel.get(label.key) ?? [], label.value);
    if (Array.isArray(labelled)) return labelled;
    const bare = this.#bare.find(({ format }) => format.recognizes?.(text));
    return bare ? FieldSet.#firstToRead([bare], text) : (labelled ?? phrase("Import.Problem.Unknown"));
  }

  /** Adds one `label value` to what is stated. Gives the reason if it cannot. */
  readOne(text: string, stated: Stated): Phrase | null {
    const found = this.#find(text.replace(/(?<!\.)[.,]$/, ""));
    if (!Array.isArray(found)) return found;
    const [{ path, labels, isRepeated }, value] = found;
    if (isRepeated) ((stated[path] ??= []) as unknown[]).push(value);
    else if (!(path in stated)) stated[path] = value;
    else if (!dequal(stated[path], value)) return phrase("Import.Problem.Twice", { field: labels[0] ?? "" });
    return null;
  }

  /** Cuts where commas or bare spaces part the fields, as in `Agi 12, Per 9` and `STR +4 DEX -1`. */
  #piecesOf(text: string): string[] {
    const pieces: string[][] = [];
    for (const piece of splitAt(",", text)) {
      const runs =
        /["([]/.test(piece) || !splitLabel(piece, this)
          ? [piece]
          : piece.split(/(?<=\d) (?=\p{L})| (?=\p{Lu}\p{L}*(?: \p{Ll}+)?:)/u);
      for (const [index, run] of runs.entries()) {
        const isOwn = splitLabel(run, this) !== undefined || pieces.length === 0;
        if (isOwn) pieces.push([run]);
        else pieces.at(-1)?.push(index === 0 ? ", " : " ", run);
      }
    }
    return pieces.map((runs) => runs.join(""));
  }

  /** Reads one field, or several that no semicolons part. What fails is given back. */
  read(text: string, stated: Stated): Failure[] {
    const pieces = this.#piecesOf(text);
    // A field of free text would otherwise take the rest of `Class: Brute, Level: 3`.
    if (!pieces.slice(1).some((piece) => splitLabel(piece, this)?.hasColon)) {
      const reason = this.readOne(text, stated);
      if (!reason) return [];
      if (pieces.length < 2) return [{ text, reason }];
    }
    return pieces.flatMap((piece) => {
      const why = this.readOne(piece, stated);
      return why ? [{ text: piece, reason: why }] : [];
    });
  }
}

/** Each field in which the data differs from the blank, with its value. A repeated one comes once for each row. */
export function differences(fields: readonly Field[], data: object, blank: object): Found[] {
  return fields.flatMap((entry): Found[] => {
    const value = valueAt(data, entry.path);
    if (value === undefined) return [];
    if (entry.isRepeated) return (value as unknown[]).map((row) => [entry, row]);
    return entry.isAlwaysWritten || !dequal(value, valueAt(blank, entry.path)) ? [[entry, value]] : [];
  });
}

export function writeClauses(fields: readonly Field[], data: object, blank: object): string[] {
  return differences(fields, data, blank).map(
    ([
      {
        format,
        labels: [label = ""],
        isBare,
      },
      value,
    ]) => {
      if (format === YES_OR_NO) return value ? label : `not ${label}`;
      const text = format.write(value);
      return isBare && text !== "none" ? text : `${label} ${text}`;
    },
  );
}

/** A row of a list: what leads it, and then any other fields in square brackets. */
export function rowOf<Row extends object>(
  blank: Row,
  lead: Format<Partial<Row>>,
  fields: Field[],
): Format<Row> {
  const set = new FieldSet(fields);
  return {
    read(typed, label) {
      const opening = [...outerMarks(typed)].find(({ sign }) => sign === "[")?.index ?? typed.length;
      const stated: Stated = { ...lead.read(typed.slice(0, opening).trim(), label) };
      for (const clause of splitAt(";", typed.slice(opening + 1).replace(/\]$/, ""))) {
        if (set.readOne(clause, stated)) throw refusal("BadDetail", { field: label, typed: clause });
      }
      return withStated(blank, stated);
    },
    write(row) {
      const clauses = writeClauses(fields, row, blank);
      return clauses.length === 0 ? lead.write(row) : `${lead.write(row)} [${clauses.join("; ")}]`;
    },
  };
}

/** Leads a row with one of its fields. */
export function ledBy<Row extends object>(key: keyof Row & string, format: Format): Format<Partial<Row>> {
  return {
    read: (typed, label) => ({ [key]: format.read(typed, label) }) as Partial<Row>,
    write: (row) => format.write(row[key]),
  };
}
