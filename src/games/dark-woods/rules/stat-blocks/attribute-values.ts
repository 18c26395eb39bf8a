// Pairs labels with values. Inline attributes and tables are one form: some labels, then as many values.

import { readWholeNumber } from "../../../../engine/core/numbers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Phrase } from "../../../../engine/core/text";
import { problemAt, type Problem } from "../../../../engine/rules/stat-blocks/shapes";
import { isLoneNumber } from "../../../../engine/rules/stat-blocks/wording";
import { readPower, writePower } from "../attributes";
import type { Attributes } from "../shapes";
import { ATTRIBUTES, gamePhrase, type Attribute } from "../terms";
import type { Figure } from "./figures";
import type { Line } from "./shapes";

export interface Cell extends Figure {
  line: Line;
}

interface Row {
  line: Line;
  labels: Attribute[];
  cells: Cell[];
}

const LEAST = { agility: 0, perception: 0, strength: 0, coordination: undefined, toughness: 1 };

function labelOf(attribute: Attribute): Phrase {
  return gamePhrase(`Attribute.${attribute}`);
}

export function strayFigures(cells: readonly Cell[]): Problem[] {
  const [first] = cells;
  if (!first || (cells.length === 1 && isLoneNumber(first.line.text))) return [];
  const typed = cells.map(({ text }) => text).join(" ");
  return [problemAt(first.line, gamePhrase("Import.Problem.StrayFigures", { typed }))];
}

function rowsOf(cells: readonly Cell[]): Row[] {
  const rows: Row[] = [];
  for (const cell of cells) {
    const row = rows.at(-1);
    if (!cell.attribute) row?.cells.push(cell);
    else if (row?.cells.length === 0) row.labels.push(cell.attribute);
    else rows.push({ line: cell.line, labels: [cell.attribute], cells: [] });
  }
  return rows;
}

function joinCells(cells: readonly Cell[], belongTogether: (left: string, right: string) => boolean): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    if (last && belongTogether(last.text, cell.text)) last.text += cell.text;
    else joined.push({ ...cell });
  }
  return joined;
}

/** Mends values that spaces have split, such as `- 1` and `2d6 + 1`. */
function valuesOf({ labels, cells }: Row): Cell[] {
  const signed = joinCells(cells, (left, right) => /^(?:\d*d\d+)?[+-]$/i.test(left) && /^\d/.test(right));
  const withPips = joinCells(signed, (left, right) => /^\d*d\d+$/i.test(left) && /^[+-]\d/.test(right));
  // In `2d6 +1` under `Pwr Crd`, the +1 is needed as a value of its own.
  const rowEnd = signed[labels.length - 1];
  const isOwnValue = labels.at(-1) !== "power" && withPips[labels.length - 1]?.line !== rowEnd?.line;
  return isOwnValue ? signed : withPips;
}

function readValue(attribute: Attribute, typed: string): string | number {
  if (attribute === "power") return writePower(readPower(typed));
  // Adding 0 turns a typed -0 into 0.
  return readWholeNumber(typed, { field: labelOf(attribute), min: LEAST[attribute] }) + 0;
}

function readRow(row: Row, problems: Problem[]): [Attribute, string | number][] {
  const values = valuesOf(row);
  const last = values[row.labels.length - 1];
  const spare = values.slice(row.labels.length);
  // A number too many in the row means that the others may stand under the wrong labels.
  if (!last || (spare[0]?.kind === "value" && spare[0].line === last.line)) {
    const blanks = { attributes: row.labels.map(labelOf), count: values.length };
    problems.push(problemAt(values[0]?.line ?? row.line, gamePhrase("Import.Problem.ValueCount", blanks)));
    return [];
  }

  const entries: [Attribute, string | number][] = [];
  for (const [index, { text, line }] of values.entries()) {
    const attribute = row.labels[index];
    try {
      if (attribute) entries.push([attribute, readValue(attribute, text)]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(problemAt(line, error.reason));
    }
  }
  problems.push(...strayFigures(spare));
  return entries;
}

/** Reads cells that begin with a label and repeat none. Gives null unless all six attributes are sound. */
export function readAttributes(cells: readonly Cell[], start: Line, problems: Problem[]): Attributes | null {
  const entries = rowsOf(cells).flatMap((row) => readRow(row, problems));
  const missing = ATTRIBUTES.filter((attribute) => !cells.some((cell) => cell.attribute === attribute));
  if (missing.length > 0) {
    const reason = gamePhrase("Import.Problem.MissingAttributes", { missing: missing.map(labelOf) });
    problems.push(problemAt(start, reason));
  }
  if (entries.length < ATTRIBUTES.length) return null;

  entries.sort(([a], [b]) => ATTRIBUTES.indexOf(a) - ATTRIBUTES.indexOf(b));
  return Object.fromEntries(entries) as unknown as Attributes;
}
