import { FieldSet, labelKey, splitLabel, type Labelled } from "./fields";
import { ItemReader } from "./items";
import type { Notation } from "./notation";

const OWN_LABELS = {
  name: ["Creature", "Name", "Creature name", "Monster", "NPC"],
  description: ["Description", "Notes", "Note"],
  parts: ["Parts", "Part", "Special"],
  // These only introduce the fields that follow them.
  figures: ["Attributes", "Stats", "Figures"],
};

export const NAME_LABEL = "Creature";
export const DESCRIPTION_LABEL = "Description";
export const PARTS_LABEL = "Parts";

const PART_START = /^(?:resists?|resistan(?:t|ce) to|immun(?:e|ity) to|weak(?:ness)? to|vulnerable to)\b/i;
const STARTS_WITH_NUMBER = /^[+\u2010-\u2015\u2212-]? ?\d+(?![\p{L}\d])/u;

/** What a label says its line or column is. `value` is all that the reader of that thing needs. */
export type Entry =
  | { role: keyof typeof OWN_LABELS | "field"; value: string; hasColon: boolean }
  | { role: "item"; value: string; hasColon: boolean; reader: ItemReader };

export function isPartClause(text: string): boolean {
  return PART_START.test(text);
}

/** Every label of one game's notation. */
export class Labels {
  readonly fields: FieldSet;
  readonly readers: ItemReader[];
  readonly #meanings = new Map<string, keyof typeof OWN_LABELS | ItemReader>();

  constructor(readonly notation: Notation) {
    this.fields = new FieldSet(notation.lines.flat());
    this.readers = notation.items.map((kind) => new ItemReader(kind, notation.vocabulary));
    for (const [role, labels] of Object.entries(OWN_LABELS))
      for (const label of labels) this.#meanings.set(labelKey(label), role as keyof typeof OWN_LABELS);
    for (const reader of this.readers)
      for (const label of reader.kind.labels) this.#meanings.set(labelKey(label), reader);
  }

  has(key: string): boolean {
    return this.#meanings.has(key) || this.fields.has(key);
  }

  /** A label may be both a figure's and an item's, as Adventura's Power is. A number makes it the figure's. */
  #entryFor({ key, value, hasColon }: Labelled, text: string): Entry {
    const meaning = this.#meanings.get(key);
    if (!meaning || (this.fields.has(key) && STARTS_WITH_NUMBER.test(value)))
      return { role: "field", value: text, hasColon };
    return typeof meaning === "string"
      ? { role: meaning, value, hasColon }
      : { role: "item", value, hasColon, reader: meaning };
  }

  entryOf(text: string): Entry | undefined {
    if (isPartClause(text)) return { role: "parts", value: text, hasColon: true };
    const label = splitLabel(text, this);
    return label && this.#entryFor(label, text);
  }

  /** With no colon, only a figure's label counts, and only before a number. Names and prose begin with labels too. */
  entryOfLine(text: string): Entry | undefined {
    const entry = this.entryOf(text);
    if (!entry || entry.hasColon) return entry;
    const value = splitLabel(text, this)?.value ?? "";
    if (entry.role === "item") return value === "" && /s$/i.test(text) ? entry : undefined;
    return entry.role === "field" && /^[+\u2010-\u2015\u2212-]? ?\d/.test(value) ? entry : undefined;
  }
}
