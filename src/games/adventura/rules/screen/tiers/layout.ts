// A layout says what each column holds. The three forms of the table differ in nothing else.

import { dieIn, headingIn, levelIn, seriesIn, tierIn } from "./cells";
import { HIGHEST_LEVEL, LEVELS, type SeriesName } from "./table";

export type Column =
  | { holds: "die" | "tier" | "series" | "level" | "notes" | "nothing" | "unknown" }
  /** What its heading does not say of the Damage, another cell of the row does. */
  | { holds: "damage"; level?: number; series?: SeriesName };

function columnUnder(cell: string): Column {
  const [heading, level, series] = [headingIn(cell), levelIn(cell), seriesIn(cell)];
  if (heading) return { holds: heading };
  if (level !== null) return { holds: "damage", level };
  if (series) return { holds: "damage", series };
  return { holds: cell ? "unknown" : "nothing" };
}

function has(columns: readonly Column[], holds: Column["holds"]): boolean {
  return columns.some((column) => column.holds === holds);
}

/** The cell in the corner of a table may say anything, or nothing. Its column is the one before the figures. */
function withCorner(columns: Column[], holds: "series" | "level"): Column[] | null {
  const corner =
    columns.findIndex((column) => column.holds === "damage" && (column.level ?? column.series)) - 1;
  return corner < 0 ? null : columns.with(corner, { holds });
}

/** Null unless this is a row of headings. */
export function layoutOf(cells: readonly string[]): Column[] | null {
  const columns = cells.map(columnUnder);
  const figures = columns.filter((column) => column.holds === "damage");
  const namesSeries = has(columns, "die") && has(columns, "tier");
  if (namesSeries && figures.some(({ level }) => level)) return columns;
  if (namesSeries) return has(columns, "level") && figures.length > 0 ? columns : null;
  if (has(columns, "level") && figures.some(({ series }) => series)) return columns;

  // Without such words, only a row that cannot be figures is taken for headings.
  const [first = "", second = ""] = cells;
  if (seriesIn(first) || dieIn(first) !== null || levelIn(first) !== null) return null;
  if (seriesIn(second)) return withCorner(columns, "level");
  const isCounting = [1, 2, 3].every((level) => levelIn(cells[level] ?? "") === level);
  return isCounting ? withCorner(columns, "series") : null;
}

/** A row needs no headings if it gives a die, a tier and a figure for every CL. */
export function impliedLayoutOf(cells: readonly string[]): Column[] | null {
  const [first = "", second = ""] = cells;
  const figures = LEVELS.map((level): Column => ({ holds: "damage", level }));
  const length = cells.findLastIndex((cell) => cell !== "") + 1;
  if (seriesIn(first)) return length === HIGHEST_LEVEL + 1 ? [{ holds: "series" }, ...figures] : null;
  const isNamed = dieIn(first) !== null && tierIn(second) !== null;
  return isNamed && length === HIGHEST_LEVEL + 2 ? [{ holds: "die" }, { holds: "tier" }, ...figures] : null;
}
