// Reads a spreadsheet's table: a row of labels, and then one creature a row.

import { dsvFormat } from "d3-dsv";
import { phrase, tidy } from "../../core/text";
import { Draft } from "./draft";
import { labelKey } from "./fields";
import { readName } from "./labelled";
import type { Labels } from "./labels";
import { cleanLine, isDecoration, LINE_BREAK } from "./lines";
import { looksLikeItem } from "./paragraphs";
import { emptyReading, type Reading } from "./shapes";

const DELIMITERS = ["\t", ",", ";", "|"];
/** A title or a note may stand above the header. */
const MOST_LINES_ABOVE = 12;
const LONGEST_HEADER = 5_000;
const BLANK_CELL = /^(?:[-–—]*|n\/?a|null|#n\/a)$/i;
const SUM_ROW = /^(?:(?:grand |sub)?totals?|sum|average|mean):?$/i;
const SEPARATOR_HINT = /^"?sep=."?$/i;

interface Column {
  /** As it was typed. */
  heading: string;
  /** Blank if the heading is no label. */
  label: string;
  isName: boolean;
}

interface Header {
  /** Its place among the lines. */
  index: number;
  delimiter: string;
  columns: Column[];
}

/** A space before a cell's quotes is dropped, as people who type such a file mean it to be. */
function rowsIn(text: string, delimiter: string): string[][] {
  const spaceBeforeQuote = new RegExp(`(?<=[${delimiter}]) +(?=")`, "g");
  return dsvFormat(delimiter).parseRows(text.replace(spaceBeforeQuote, ""));
}

/** `Weapon 2` is another Weapon column, and a unit in brackets is no part of a label. */
function columnOf(cell: string, labels: Labels): Column {
  const heading = tidy(cleanLine(cell)).replace(/^(["'])(.*)\1$/, "$2");
  const label = heading.replace(/[ _]?(?:\d+|\(.*\))?[:.]?$/, "");
  if (!labels.has(labelKey(label))) return { heading, label: "", isName: false };
  return { heading, label, isName: labels.entryOf(label)?.role === "name" };
}

/** A table with no names is one only at the top of the paste, and not if it may be a book's row of attributes. */
function isHeaderRow(columns: readonly Column[], isFirst: boolean, { notation, fields }: Labels): boolean {
  const known = columns.filter(({ label }) => label);
  if (known.some(({ isName }) => isName)) return known.length > 1;
  const isAttribute = ({ label }: Column): boolean => fields.has(labelKey(label));
  const isBare = known.every(({ label, heading }) => label === heading);
  return isFirst && isBare && known.length > 2 && !(notation.readBook && known.every(isAttribute));
}

function findHeader(lines: readonly string[], labels: Labels): Header | undefined {
  const filled = [...lines.entries()].filter(([, line]) => /\p{L}/u.test(line)).slice(0, MOST_LINES_ABOVE);
  for (const [index, line] of filled) {
    for (const delimiter of line.length > LONGEST_HEADER ? [] : DELIMITERS) {
      const columns = (rowsIn(line.replace(/^\ufeff/, ""), delimiter)[0] ?? []).map((cell) =>
        columnOf(cell, labels),
      );
      if (isHeaderRow(columns, index === filled[0]?.[0], labels)) return { index, delimiter, columns };
    }
  }
  return undefined;
}

/** A cell may hold several items or paragraphs, each on its own line. Any other line break is wrapping. */
function entriesIn(cell: string, isList: boolean): string[] {
  const entries: string[][] = [];
  for (const line of cell.split(LINE_BREAK).map(cleanLine).filter(Boolean)) {
    const above = entries.at(-1)?.at(-1);
    const isOwn =
      above === undefined ||
      (isList && (above.endsWith(")") || looksLikeItem(line) || /^\p{Lu}/u.test(line)));
    if (isOwn) entries.push([line]);
    else entries.at(-1)?.push(line);
  }
  return entries.map((lines) => lines.join(" ")).filter((entry) => !BLANK_CELL.test(entry));
}

function readCell(
  draft: Draft,
  line: number,
  column: Column | undefined,
  cell: string,
  labels: Labels,
): void {
  const role = column?.label ? labels.entryOf(column.label)?.role : undefined;
  for (const text of entriesIn(cell, role !== undefined && role !== "field")) {
    const entry = column?.label ? labels.entryOf(`${column.label}: ${text}`) : undefined;
    if (entry && entry.role !== "name") draft.add(line, entry);
    else if (column?.heading) draft.creature.unread.push(`${column.heading}: ${text}`);
    else draft.reject(line, text, phrase("Import.Problem.NoColumn"));
  }
}

function readRow(cells: string[], line: number, { columns }: Header, labels: Labels, reading: Reading): void {
  const filled = cells.map(cleanLine).filter((cell) => !BLANK_CELL.test(cell) && !isDecoration(cell));
  const nameIndex = columns.findIndex(({ isName }) => isName);
  const name = cleanLine(cells[nameIndex] ?? "");
  if (filled.length === 0 || name.toLowerCase() === columns[nameIndex]?.heading.toLowerCase()) return;
  if (SUM_ROW.test(name)) {
    reading.problems.push({ line, text: filled.join(", "), reason: phrase("Import.Problem.SumRow") });
    return;
  }
  if (filled.length === 1) {
    reading.problems.push({ line, text: filled.join(), reason: phrase("Import.Problem.LoneCell") });
    return;
  }

  const draft = new Draft(readName(name), labels.notation.readBook !== undefined, labels, reading);
  // With a cell too many, the others may stand under the wrong labels.
  const isShifted = cells.slice(columns.length).some((cell) => cell.trim() !== "");
  if (isShifted) return draft.reject(line, filled.join(", "), phrase("Import.Problem.TooManyCells"));
  for (const [index, cell] of cells.entries())
    if (index !== nameIndex) readCell(draft, line, columns[index], cell, labels);
}

/** Undefined unless the text begins with a header. */
export function readTable(pasted: string, labels: Labels): Reading | undefined {
  const lines = pasted.split(LINE_BREAK);
  const header = findHeader(lines, labels);
  if (!header) return undefined;

  const reading = emptyReading();
  for (const [index, typed] of lines.slice(0, header.index).entries()) {
    const text = cleanLine(typed);
    if (/\p{L}/u.test(text) && !SEPARATOR_HINT.test(text) && !isDecoration(text))
      reading.problems.push({ line: index + 1, text, reason: phrase("Import.Problem.NoCreature") });
  }
  let line = header.index + 1;
  for (const { heading: text, label } of header.columns) {
    if (text && !label) reading.problems.push({ line, text, reason: phrase("Import.Problem.UnknownColumn") });
  }
  for (const cells of rowsIn(lines.slice(line).join("\n"), header.delimiter)) {
    readRow(cells, ++line, header, labels, reading);
    line += cells.join().split("\n").length - 1;
  }
  return reading;
}
