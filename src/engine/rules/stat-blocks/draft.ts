import { requireWithin } from "../../core/limits";
import { phrase, type Phrase } from "../../core/text";
import type { Part } from "../parts/part";
import type { Size } from "../profile";
import type { Failure } from "./fields";
import { splitItems } from "./items";
import { isPartClause, type Entry, type Labels } from "./labels";
import { SPACE, SPACE_BY_SIZE } from "./notation";
import { addParts } from "./part-clauses";
import { readParagraphs, splitAt } from "./quoting";
import type { ReadCreature, Reading } from "./shapes";
import { isNone } from "./values";

/** A creature that is being read, from lines or from a table's row. It is in the reading from the start. */
export class Draft {
  readonly creature: ReadCreature;

  constructor(
    name: string,
    isPartial: boolean,
    private readonly labels: Labels,
    private readonly reading: Reading,
  ) {
    this.creature = { name, stated: {}, description: [], items: [], unread: [], isPartial };
    reading.creatures.push(this.creature);
    requireWithin("importedCreatures", reading.creatures.length);
  }

  get isEmpty(): boolean {
    return this.creature.items.length === 0 && Object.keys(this.creature.stated).length === 0;
  }

  /** Shows the text in the preview, and keeps it for the creature's notes. */
  reject(line: number, text: string, reason: Phrase = phrase("Import.Problem.Unknown")): void {
    this.reading.problems.push({ line, text, reason });
    this.creature.unread.push(text);
  }

  #readPart(clause: string): Failure[] {
    const { stated } = this.creature;
    const parts = (stated.parts ?? []) as Part[];
    const text = isPartClause(clause) ? clause.replace(/ ?: ?/, " ") : clause;
    const reason = addParts(parts, text, "creature", this.labels.notation.vocabulary);
    if (parts.length > 0) stated.parts = parts;
    return reason ? [{ text: clause, reason }] : [];
  }

  #readParts(clause: string): Failure[] {
    const failures = this.#readPart(clause);
    const pieces = failures.length > 0 ? splitAt(",", clause) : [];
    return pieces.length > 1 ? pieces.flatMap((piece) => this.#readPart(piece)) : failures;
  }

  /** A list may be parted by the signs that part fields, so the whole text is tried first. */
  #readFields(text: string): Failure[] {
    const { fields } = this.labels;
    const { stated } = this.creature;
    const pieces = splitAt(";|•·", text);
    const isOneList = pieces.length > 1 && !pieces.slice(1).some((piece) => this.labels.entryOf(piece));
    if (isOneList && !pieces.slice(1).join().includes(":") && !fields.readOne(text, stated)) return [];
    return pieces.flatMap((piece) =>
      isPartClause(piece) ? this.#readParts(piece) : fields.read(piece, stated),
    );
  }

  #read(entry: Entry): Failure[] {
    const { value } = entry;
    if (entry.role === "field" || entry.role === "figures") return this.#readFields(value);
    if (entry.role === "item") {
      return (isNone(value) ? [] : splitItems(value)).flatMap((text) => {
        const { item, failures } = entry.reader.read(text);
        if (item) requireWithin("importedItems", this.creature.items.push(item));
        return failures;
      });
    }
    if (entry.role === "parts")
      return isNone(value) ? [] : splitAt(";", value).flatMap((clause) => this.#readParts(clause));
    for (const paragraph of readParagraphs(value)) this.creature.description.push(paragraph);
    return [];
  }

  add(line: number, entry: Entry): void {
    for (const { text, reason } of this.#read(entry)) this.reject(line, text, reason);
  }
}

/** Adds what follows from the rest. */
export function finish(creature: ReadCreature, { notation }: Labels): void {
  const size = creature.stated["profile.size"] as Size | "" | undefined;
  if (size) creature.stated[SPACE] ??= SPACE_BY_SIZE[size];
  notation.finish?.(creature);
}
