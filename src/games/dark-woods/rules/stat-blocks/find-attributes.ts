import type { Problem } from "../../../../engine/rules/stat-blocks/shapes";
import { endsSentence, isLoneNumber, isShapedLikeName } from "../../../../engine/rules/stat-blocks/wording";
import { ATTRIBUTES } from "../terms";
import { readAttributes, strayFigures, type Cell } from "./attribute-values";
import { countOf, figuresIn, isFigures, placesOfAttributes, SURE_LABELS, withoutPoints } from "./figures";
import { isMidSentence, type Layout } from "./layout";
import type { Line } from "./shapes";
import { soundsLikeSentence } from "./wording";

/** Parts a name or a description from attributes that follow it on the same line. */
function splitOffAttributes(line: Line, previous: Line | undefined, layout: Layout): Line[] {
  const [place, secondPlace] = placesOfAttributes(line.text);
  if (!place || !secondPlace || isFigures(line.text)) return [line];

  const before = line.text.slice(0, place).replace(/ ?[-:,|]? ?$/, "");
  const after = line.text.slice(place);
  const isName =
    isShapedLikeName(before) && !soundsLikeSentence(before) && !isMidSentence(previous, line, layout);
  if (!isFigures(after) || !(isName || endsSentence(before))) return [line];
  return [
    { ...line, text: before, lastLength: before.length },
    { ...line, text: after, marker: "", followsBlank: false },
  ];
}

/** Groups neighboring lines of figures. Any other line is a group of its own. */
function runsOf(lines: readonly Line[]): { areFigures: boolean; lines: Line[] }[] {
  const runs: { areFigures: boolean; lines: Line[] }[] = [];
  for (const line of lines) {
    const areFigures = isFigures(line.text);
    const run = runs.at(-1);
    if (areFigures && run?.areFigures) run.lines.push(line);
    else runs.push({ areFigures, lines: [line] });
  }
  return runs;
}

function isPageBreakInTable(line: Line, next: Line | undefined): boolean {
  if (!next || !isLoneNumber(line.text)) return false;
  const row = figuresIn(withoutPoints(next.text));
  return countOf("label", row) === 0 && row.length >= ATTRIBUTES.length;
}

function cellsOf(run: readonly Line[]): Cell[] {
  const lines = run.filter((line, index) => !isPageBreakInTable(line, run[index + 1]));
  const texts = withoutPoints(lines.map(({ text }) => text).join("\n")).split("\n");
  return lines.flatMap((line, index) => figuresIn(texts[index] ?? "").map((figure) => ({ ...figure, line })));
}

/** Splits cells into what precedes the first label, and sets. A label that comes again begins a new set. */
function setsOf(cells: readonly Cell[]): { lead: Cell[]; sets: [Cell, ...Cell[]][] } {
  const lead: Cell[] = [];
  const sets: [Cell, ...Cell[]][] = [];
  const seen = new Set<string>();
  for (const cell of cells) {
    if (cell.attribute && (seen.size === 0 || seen.has(cell.attribute))) {
      seen.clear();
      sets.push([cell]);
    } else (sets.at(-1) ?? lead).push(cell);
    if (cell.attribute) seen.add(cell.attribute);
  }
  return { lead, sets };
}

function readRun(run: Line[], isInsideSentence: boolean, problems: Problem[]): Line[] {
  const cells = cellsOf(run);
  const labels = countOf("label", cells);
  const values = countOf("value", cells);
  const hasDigits = run.some(({ text }) => /\d/.test(text));
  if (labels < SURE_LABELS && values < SURE_LABELS) {
    const isOnlyTotal = cells.length === 0 && hasDigits;
    if (isOnlyTotal && (!isInsideSentence || !endsSentence(run.at(-1)?.text ?? ""))) return [];
    if (isInsideSentence || labels === 0 || values === 0) return run;
  }

  const { lead, sets } = setsOf(cells);
  problems.push(...strayFigures(lead));
  return sets.map((set) => {
    const [{ line }] = set;
    const typed = set.map(({ text }) => text).join(" ");
    return { ...line, kind: "attributes", typed, attributes: readAttributes(set, line, problems) };
  });
}

/** Replaces the lines of each set of attributes with one line that carries them. */
export function findAttributes(lines: readonly Line[], layout: Layout, problems: Problem[]): Line[] {
  const runs = runsOf(lines.flatMap((line, index) => splitOffAttributes(line, lines[index - 1], layout)));
  return runs.flatMap((run, index) => {
    const [first] = run.lines;
    if (!run.areFigures || !first) return run.lines;
    const previous = runs[index - 1]?.lines.at(-1);
    return readRun(run.lines, isMidSentence(previous, first, layout), problems);
  });
}
