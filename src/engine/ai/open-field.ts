import { NO_MOVEMENT, type Battlefield, type MapToken } from "../core/map-data";
import type { Creature } from "../core/snapshot";
import type { Tactics } from "./tactics";

const SIZE = 100;
/** The squares between the two front lines, and behind each. */
const BETWEEN = 5;
const BEHIND = 6;
const LONGEST_LINE = 10;

/** Bare ground, with the two sides drawn up in lines that face each other. */
export function openField(creatures: readonly Creature[], tactics: Tactics): Battlefield {
  const tokens = new Map<string, MapToken>();
  for (const side of ["party", "opposition"] as const) {
    const members = creatures.filter((creature) => tactics.sideOf(creature) === side);
    const top = 2 + Math.floor((LONGEST_LINE - Math.min(LONGEST_LINE, members.length)) / 2);
    for (const [place, { uuid }] of members.entries()) {
      const line = Math.floor(place / LONGEST_LINE);
      const column = side === "party" ? BEHIND - line : BEHIND + BETWEEN + 1 + line;
      tokens.set(uuid, {
        uuid: `Scene.field.Token.${tokens.size}`,
        at: [column * SIZE, (top + (place % LONGEST_LINE)) * SIZE],
        width: SIZE,
        height: SIZE,
        elevation: 0,
        level: "",
        stride: NO_MOVEMENT,
        isHidden: false,
        isFallen: false,
      });
    }
  }
  return {
    uuid: "Scene.field",
    grid: "square",
    diagonals: "equal",
    size: SIZE,
    scale: tactics.squareLength,
    bounds: { x: 0, y: 0, width: (2 * BEHIND + BETWEEN + 2) * SIZE, height: (LONGEST_LINE + 4) * SIZE },
    tokens,
    walls: [],
    patches: [],
    lights: [],
    zones: [],
  };
}
