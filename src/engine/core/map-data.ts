import type { Entry } from "./entry";

// A scene as the rules see it. Places are in the scene's pixels. Lengths and heights are in spaces of its grid.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The room that a creature takes up. */
export interface Space extends Box {
  elevation: number;
  level: string;
}

/**
 * How far a creature has moved in one turn, and then whatever else its ruleset counts. It records which turn, so it
 * never has to be cleared.
 */
export type MovementSpent = [turn: string, spent: number, diagonals: number, ...own: number[]];

export const NO_MOVEMENT: MovementSpent = ["", 0, 0];

/** A token. Its place and its movement are arrays, so that each is changed and undone as one value. */
export interface MapToken extends Omit<Space, "x" | "y"> {
  uuid: string;
  at: [x: number, y: number];
  stride: MovementSpent;
  isHidden: boolean;
  /** It is defeated, and so blocks nobody. */
  isFallen: boolean;
}

export interface Wall {
  from: Point;
  to: Point;
  stopsMoves: boolean;
  /**
   * `second` is Foundry's limited wall, which blocks sight only past another like it. The last two are its
   * proximity walls, and use `threshold`.
   */
  stopsSight: "never" | "always" | "second" | "fromAfar" | "fromNearby";
  threshold: number;
  /** The side from which it stops things, as seen on the way from `from` to `to`. */
  side: "both" | "left" | "right";
  /** Empty for all. */
  levels: string[];
}

/** A polygon's corners, as x, y, x, y. */
export type Outline = number[];

/** A part of the map. An outline that lies inside another is a hole. */
export interface Ground {
  outlines: Outline[];
  bottom: number | null;
  top: number | null;
  /** Empty for all. */
  levels: string[];
}

export interface TerrainPatch {
  ground: Ground;
  terrain: string;
  /** The target number of any check that it calls for, if the GM has set one. */
  target: number | null;
}

export interface Light extends Point {
  bright: number;
  dim: number;
  level: string;
}

export interface ZoneData {
  /** The creature that made it, and the item that it used. */
  source: string;
  item: string;
  /** The ruleset's own word for what it does. */
  kind: string;
  /** Null for one that counts no rounds. */
  lastRound: number | null;
  isSecret: boolean;
  /** The encounter that was under way when it was laid. */
  encounter?: string;
}

export type Zone = Entry<ZoneData> & { ground: Ground };

export type Diagonals = "equal" | "exact" | "approximate" | "rectilinear" | "alternating" | "alternatingDear";

/** A scene's own measuring, for a grid of hexagons. */
export interface HexGrid {
  measure(from: Point, to: Point): number;
  /** The middle of the space that holds a point. */
  snap(point: Point): Point;
}

export interface Battlefield {
  uuid: string;
  grid: "square" | "gridless" | HexGrid;
  diagonals: Diagonals;
  /** The pixels in a space. */
  size: number;
  /** The length of a space, in the ruleset's unit. */
  scale: number;
  bounds: Box;
  /** By creature. A token that stands for none goes by its own UUID. */
  tokens: Map<string, MapToken>;
  walls: Wall[];
  patches: TerrainPatch[];
  lights: Light[];
  zones: Zone[];
}

/** Foundry's names for the ways to move. */
export const WAYS = ["walk", "fly", "swim", "climb", "burrow", "crawl", "jump"] as const;

export type Way = (typeof WAYS)[number];
