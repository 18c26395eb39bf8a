import { dequal } from "dequal/lite";
import type { SetValue } from "../../../engine/core/changes/change";
import type { MapToken } from "../../../engine/core/map-data";
import { SYSTEM_ID } from "../../base/system";
import { placeOfToken } from "./battlefield";
import { zoneDataOf } from "./regions";
import { FORCED, isLastPart, type Movement } from "./waypoints";

const INTERRUPTIONS = ["stopToken", "pauseToken", "deleteToken"] as const;
/** A module may veto a later part of a move, and no hook tells of that. */
const LONGEST_MOVE_MS = 10_000;

/** A token or a Region in the shape that the rules change it in. Undefined for any other document. */
export function readFromMap(document: unknown): object | undefined {
  if (document instanceof TokenDocument) return placeOfToken(document as TokenDocument.Implementation);
  return document instanceof RegionDocument
    ? { system: zoneDataOf(document as RegionDocument.Implementation) }
    : undefined;
}

/** Resolves when a token's move has ended, or a Region has stopped or paused it. */
function endOfMove(token: TokenDocument.Implementation, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const onStop = (stopped: TokenDocument.Implementation): void => void (stopped === token && resolve());
    const onMove = (moved: TokenDocument.Implementation, movement: Movement): void =>
      void (isLastPart(movement) && onStop(moved));
    Hooks.on("moveToken", onMove);
    for (const hook of INTERRUPTIONS) Hooks.on(hook, onStop);
    signal.addEventListener("abort", () => {
      Hooks.off("moveToken", onMove);
      for (const hook of INTERRUPTIONS) Hooks.off(hook, onStop);
    });
  });
}

/** A move that a Region cuts short stands as far as it went. One that never begins has been vetoed, and throws. */
export async function forceToken(
  token: TokenDocument.Implementation,
  to: MapToken["at"],
  via: readonly MapToken["at"][] = [],
): Promise<void> {
  const start = placeOfToken(token).at;
  const listening = new AbortController();
  // v13 resolves `move` at the first checkpoint, such as a Region's edge.
  const ended = endOfMove(token, listening.signal);
  try {
    const constrainOptions = { ignoreWalls: true, ignoreCost: true };
    await token.move(
      [...via, to].map(([x, y]) => ({ x, y, action: FORCED })),
      { constrainOptions, showRuler: false, autoRotate: false },
    );
    if (dequal(placeOfToken(token).at, start)) throw new Error("move");
    await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, LONGEST_MOVE_MS))]);
  } finally {
    listening.abort();
  }
}

export async function writeToken(
  token: TokenDocument.Implementation,
  changes: readonly SetValue[],
): Promise<void> {
  const { at, stride } = Object.fromEntries(
    changes.map(({ path, after }) => [path, after]),
  ) as Partial<MapToken>;
  if (stride) await token.setFlag(SYSTEM_ID, "stride", stride);
  if (at) await forceToken(token, at, changes.find(({ via }) => via)?.via);
}
