import { LEGEND, SOLID, SURFACES, type Ground } from "./legend";

export const SQUARE = 100;

const NEIGHBOURS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [across, down] as const));

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The stretches of a line for which something holds, each as its start and its end. */
function runsOf(length: number, holds: (place: number) => boolean): [number, number][] {
  const runs: [number, number][] = [];
  for (let place = 0; place < length; place++) {
    if (!holds(place)) continue;
    const last = runs.at(-1);
    if (last?.[1] === place) last[1]++;
    else runs.push([place, place + 1]);
  }
  return runs;
}

/** A map that is written with one character to a square. Its picture, walls and terrain all come from here. */
export class Layout {
  readonly columns: number;
  readonly rows: number;
  readonly #squares: Ground[][];

  constructor(text: string) {
    const lines = text.trim().split("\n");
    this.#squares = lines.map((line) => [...line].map((sign) => LEGEND[sign as keyof typeof LEGEND]));
    this.rows = lines.length;
    this.columns = lines[0]?.length ?? 0;
    const faulty = this.#squares.findIndex((row) => row.filter(Boolean).length !== this.columns);
    if (faulty >= 0)
      throw new Error(`This row needs ${this.columns} of the legend's signs: ${lines[faulty]}`);
  }

  at(column: number, row: number): Ground | undefined {
    return this.#squares[row]?.[column];
  }

  isSolid(column: number, row: number): boolean {
    return this.#isAmong(SOLID, column, row);
  }

  #isAmong(grounds: readonly Ground[], column: number, row: number): boolean {
    return grounds.some((ground) => ground === this.at(column, row));
  }

  /** What lies under a tree or a barrel is whichever surface is commonest around it. */
  #surfaceAt(column: number, row: number): Ground | undefined {
    const surfaces = Object.values(SURFACES);
    if (this.#isAmong(surfaces, column, row)) return this.at(column, row);
    const around = NEIGHBOURS.map(([across, down]) => this.at(column + across, row + down));
    const countOf = (surface: Ground): number => around.filter((found) => found === surface).length;
    return surfaces.filter(countOf).sort((one, other) => countOf(other) - countOf(one))[0];
  }

  squaresOf(ground: Ground): { x: number; y: number }[] {
    return this.#squares.flatMap((line, row) =>
      line.flatMap((found, column) => (found === ground ? [{ x: column * SQUARE, y: row * SQUARE }] : [])),
    );
  }

  rectanglesOf(ground: Ground): Rectangle[] {
    return this.#rectanglesWhere((column, row) => this.at(column, row) === ground);
  }

  /** A surface, and the squares on which it runs on under one of these. */
  rectanglesUnder(surface: Ground, things: readonly Ground[]): Rectangle[] {
    return this.#rectanglesWhere(
      (column, row) =>
        this.#isAmong([surface, ...things], column, row) && this.#surfaceAt(column, row) === surface,
    );
  }

  #rectanglesWhere(holds: (column: number, row: number) => boolean): Rectangle[] {
    return this.#squares.flatMap((_line, row) =>
      runsOf(this.columns, (column) => holds(column, row)).map(([start, end]) => ({
        x: start * SQUARE,
        y: row * SQUARE,
        width: (end - start) * SQUARE,
        height: SQUARE,
      })),
    );
  }

  /** A wall runs wherever a solid square meets an open one. Each is its two ends, in pixels. */
  walls(solid = SOLID): number[][] {
    const isSolid = (column: number, row: number): boolean => this.#isAmong(solid, column, row);
    const walls: number[][] = [];
    for (let row = 0; row <= this.rows; row++) {
      const isEdge = (column: number): boolean => isSolid(column, row - 1) !== isSolid(column, row);
      for (const [start, end] of runsOf(this.columns, isEdge)) walls.push([start, row, end, row]);
    }
    for (let column = 0; column <= this.columns; column++) {
      const isEdge = (row: number): boolean => isSolid(column - 1, row) !== isSolid(column, row);
      for (const [start, end] of runsOf(this.rows, isEdge)) walls.push([column, start, column, end]);
    }
    return walls.map((ends) => ends.map((squares) => squares * SQUARE));
  }

  /** A door hangs on the top or the left edge of its square, so that a token can stand in the doorway. */
  doors(kind: "door" | "lockedDoor"): number[][] {
    return this.squaresOf(kind).map(({ x, y }) => {
      const [column, row] = [x / SQUARE, y / SQUARE];
      if (this.isSolid(column - 1, row) && this.isSolid(column + 1, row)) return [x, y, x + SQUARE, y];
      if (this.isSolid(column, row - 1) && this.isSolid(column, row + 1)) return [x, y, x, y + SQUARE];
      throw new Error(`The door in column ${column} of row ${row} needs a wall on each side.`);
    });
  }
}
