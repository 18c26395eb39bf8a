// Reads creatures that are written as `Label: value` lines.

import { phrase, withoutFootnoteMarks } from "../../core/text";
import { Draft } from "./draft";
import type { ItemReader } from "./items";
import { NAME_LABEL, type Entry, type Labels } from "./labels";
import { linesOf } from "./lines";
import { looksLikeItem, OTHER_LABEL, paragraphsOf, type Paragraph } from "./paragraphs";
import { splitAt, STARTS_QUOTED, unquoted } from "./quoting";
import { emptyReading, problemAt, type Reading, type Stated } from "./shapes";
import { endsSentence, isShapedLikeName } from "./wording";

/** How far below a bare line to look for figures that show it to be a name. */
const MOST_LINES_AHEAD = 6;

export function readName(typed: string): string {
  return unquoted(STARTS_QUOTED.test(typed) ? typed : withoutFootnoteMarks(typed).replace(/ ?:$/, ""));
}

class LabelledReader {
  readonly reading: Reading = emptyReading();
  #draft: Draft | undefined;
  /** The kind of item that a heading such as `Powers:` has announced. */
  #section: ItemReader | undefined;
  #takesDescription = true;

  constructor(
    private readonly paragraphs: readonly Paragraph[],
    private readonly labels: Labels,
  ) {}

  #start(name: string, isWhole = false): Draft {
    const isPartial = !isWhole && this.labels.notation.readBook !== undefined;
    this.#draft = new Draft(name, isPartial, this.labels, this.reading);
    [this.#section, this.#takesDescription] = [undefined, true];
    return this.#draft;
  }

  /** True when the figures below give again what the open creature has, and so must be another's. */
  #isRestatedBelow(index: number, { stated }: { stated: Stated }): boolean {
    const below: Stated = {};
    for (const { text } of this.paragraphs.slice(index + 1, index + 1 + MOST_LINES_AHEAD)) {
      const entry = this.labels.entryOfLine(text);
      if (entry?.role === "name" || (!entry && isShapedLikeName(text))) break;
      if (entry?.role === "field")
        for (const piece of splitAt(";", text)) this.labels.fields.read(piece, below);
    }
    return Object.keys(below).some((path) => path in stated);
  }

  #isName({ text, marker, followsBlank, isAtPageBreak }: Paragraph, index: number): boolean {
    if (marker.includes("#")) return true;
    if (!isShapedLikeName(text) || looksLikeItem(text)) return false;
    const next = this.paragraphs[index + 1];
    if (next && this.labels.entryOfLine(next.text)?.role === "name") return false;
    if (!this.#draft) return true;
    return (followsBlank && !isAtPageBreak) || this.#isRestatedBelow(index, this.#draft.creature);
  }

  #addEntry({ number, text }: Paragraph, entry: Entry): void {
    if (entry.role === "name") {
      const [name = "", ...figures] = splitAt(";", entry.value);
      const draft = this.#start(readName(name), text.toLowerCase().startsWith(NAME_LABEL.toLowerCase()));
      return draft.add(number, { ...entry, role: "field", value: figures.join("; ") });
    }
    const draft = this.#draft ?? this.#start("");
    if (entry.role === "item" && entry.value === "") this.#section = entry.reader;
    if (entry.role === "item" || entry.role === "description") this.#takesDescription = entry.role !== "item";
    draft.add(number, entry);
  }

  #addUnlabelled(paragraph: Paragraph, index: number): void {
    const { number, text } = paragraph;
    if (this.#isName(paragraph, index)) return void this.#start(readName(text));
    const reader = this.#section ?? this.labels.readers[0];
    const isListed = this.#section !== undefined && isShapedLikeName(text.replace(/ ?\(.*/, ""));
    if (reader && (looksLikeItem(text) || isListed))
      return this.#addEntry(paragraph, { role: "item", value: text, hasColon: true, reader });
    if (!this.#draft)
      return void this.reading.problems.push(problemAt(paragraph, phrase("Import.Problem.NoCreature")));

    const isProse =
      !OTHER_LABEL.test(text) && (endsSentence(text) || (this.#draft.isEmpty && !/\d/.test(text)));
    if (isProse && this.#takesDescription)
      this.#draft.add(number, { role: "description", value: text, hasColon: true });
    else this.#draft.reject(number, text);
  }

  read(): Reading {
    for (const [index, paragraph] of this.paragraphs.entries()) {
      const entry = this.labels.entryOfLine(paragraph.text);
      if (entry) this.#addEntry(paragraph, entry);
      else this.#addUnlabelled(paragraph, index);
    }
    return this.reading;
  }
}

export function readLabelled(pasted: string, labels: Labels, names: readonly string[]): Reading {
  const isFigures = (text: string): boolean => labels.entryOfLine(text) !== undefined;
  const { lines, heads } = linesOf(pasted, { title: labels.notation.title, names, isFigures });
  return { ...new LabelledReader(paragraphsOf(lines, labels), labels).read(), heads };
}
