// A square grid as a graph: each square has a number, and up to eight steps lead from it.
import type { Battlefield, MapToken, Point, Wall } from "../core/map-data";
import { clamp } from "../core/numbers";
import { spaceOf } from "./battlefield";
import { centerOfSquare, squaresOf } from "./measuring";
import { isClear } from "./walls";

/** Across and down. The straight ones come first. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** Walls are indexed in blocks of this many squares a side. */
const BLOCK = 4;
const UNKNOWN = -1;
const MOST_LINES = 200_000;

/** It works out only what it is asked, and remembers that, so its walls must not change. */
export class SquareGrid {
  readonly columns: number;
  readonly count: number;
  readonly #rows: number;
  readonly #left: number;
  readonly #top: number;
  readonly #blocks = new Map<number, Wall[]>();
  readonly #exits = new Map<number, Int16Array>();
  readonly #lines = new Map<number, boolean>();

  constructor(
    readonly map: Battlefield,
    private readonly level: string,
  ) {
    const { bounds, size } = map;
    this.#left = Math.ceil(bounds.x / size);
    this.#top = Math.ceil(bounds.y / size);
    this.columns = Math.floor((bounds.x + bounds.width) / size) - this.#left;
    this.#rows = Math.floor((bounds.y + bounds.height) / size) - this.#top;
    this.count = this.columns * this.#rows;
    for (const wall of map.walls)
      for (const block of this.#blocksUnder(wall.from, wall.to)) this.#wallsOf(block).push(wall);
  }

  #wallsOf(block: number): Wall[] {
    const walls = this.#blocks.get(block) ?? [];
    this.#blocks.set(block, walls);
    return walls;
  }

  #blocksUnder(one: Point, other: Point): number[] {
    const span = (axis: "x" | "y", start: number, length: number): number[] =>
      [Math.min(one[axis], other[axis]), Math.max(one[axis], other[axis])].map((end) =>
        Math.floor(clamp(end / this.map.size - start, 0, length - 1) / BLOCK),
      );
    const [left = 0, right = 0] = span("x", this.#left, this.columns);
    const [top = 0, bottom = 0] = span("y", this.#top, this.#rows);
    const blocks = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) blocks.push(row * this.columns + column);
    return blocks;
  }

  #wallsBetween(one: Point, other: Point): Pick<Battlefield, "walls" | "size"> {
    const walls = this.#blocksUnder(one, other).flatMap((block) => this.#blocks.get(block) ?? []);
    return { walls, size: this.map.size };
  }

  columnOf(square: number): number {
    return square % this.columns;
  }

  rowOf(square: number): number {
    return Math.floor(square / this.columns);
  }

  /** Undefined if a token this many squares wide would be off the map there. */
  at(column: number, row: number, width = 1): number | undefined {
    const fits = column >= 0 && row >= 0 && column + width <= this.columns && row + width <= this.#rows;
    return fits ? row * this.columns + column : undefined;
  }

  /** The square of a token's top left corner. One that is off the map counts as on its edge. */
  squareOf(token: MapToken): number {
    const { left, top } = squaresOf(this.map, spaceOf(token));
    return (
      clamp(top - this.#top, 0, this.#rows - 1) * this.columns + clamp(left - this.#left, 0, this.columns - 1)
    );
  }

  widthOf({ width, height }: MapToken): number {
    return Math.max(1, Math.round(Math.max(width, height) / this.map.size));
  }

  cornerOf(square: number): Point {
    return {
      x: (this.#left + this.columnOf(square)) * this.map.size,
      y: (this.#top + this.rowOf(square)) * this.map.size,
    };
  }

  #middleOf(column: number, row: number): Point {
    return centerOfSquare(this.map, this.#left + column, this.#top + row);
  }

  /** Whether the middle of one square can be seen from that of another. */
  sees(from: number, to: number): boolean {
    const key = from * this.count + to;
    let isSeen = this.#lines.get(key);
    if (isSeen === undefined) {
      const [one, other] = [from, to].map((square) =>
        this.#middleOf(this.columnOf(square), this.rowOf(square)),
      ) as [Point, Point];
      isSeen = isClear(this.#wallsBetween(one, other), one, other, "shot", this.level);
      if (this.#lines.size >= MOST_LINES) this.#lines.clear();
      this.#lines.set(key, isSeen);
    }
    return isSeen;
  }

  /** A bit for each of the directions in which no wall or edge stops a token of this width. */
  exits(square: number, width: number): number {
    let known = this.#exits.get(width);
    if (!known) this.#exits.set(width, (known = new Int16Array(this.count).fill(UNKNOWN)));
    if (known[square] === UNKNOWN)
      known[square] = this.#findExits(this.columnOf(square), this.rowOf(square), width);
    return known[square] as number;
  }

  #findExits(column: number, row: number, width: number): number {
    const near = this.#wallsBetween(
      this.#middleOf(column - 1, row - 1),
      this.#middleOf(column + width, row + width),
    );
    const isOpen = (x: number, y: number, across: number, down: number): boolean =>
      isClear(near, this.#middleOf(x, y), this.#middleOf(x + across, y + down), "move", this.level);

    // Each of its squares must get there, and no wall may then run between two of them.
    const canStep = (across: number, down: number): boolean => {
      for (let x = column; x < column + width; x++) {
        for (let y = row; y < row + width; y++) {
          if (!isOpen(x, y, across, down)) return false;
          if (x > column && !isOpen(x + across, y + down, -1, 0)) return false;
          if (y > row && !isOpen(x + across, y + down, 0, -1)) return false;
        }
      }
      return true;
    };
    return DIRECTIONS.reduce((bits, [across, down], direction) => {
      const isExit =
        this.at(column + across, row + down, width) !== undefined &&
        (near.walls.length === 0 || canStep(across, down));
      return isExit ? bits | (1 << direction) : bits;
    }, 0);
  }

  /** The squares between two tokens, with neighbours 1 apart and a diagonal counted as 1. */
  gap(one: number, width: number, other: number, otherWidth: number): number {
    const across = this.columnOf(other) - this.columnOf(one);
    const down = this.rowOf(other) - this.rowOf(one);
    return Math.max(across - width + 1, 1 - across - otherWidth, down - width + 1, 1 - down - otherWidth, 0);
  }

  /** Visits each square from which a token of this width is within some squares of another. With 0, it overlaps it. */
  around(
    other: number,
    otherWidth: number,
    width: number,
    squares: number,
    visit: (square: number) => void,
  ): void {
    const [column, row] = [this.columnOf(other), this.rowOf(other)];
    const [before, after] = [squares + width - 1, squares + otherWidth - 1];
    for (let y = Math.max(0, row - before); y <= Math.min(this.#rows - width, row + after); y++)
      for (let x = Math.max(0, column - before); x <= Math.min(this.columns - width, column + after); x++)
        visit(y * this.columns + x);
  }
}
