import type { Proposal } from "../../../engine/ai/proposals";
import type { Point } from "../../base/games";
import { actorAt } from "../../world/lookup";
import { tokenOf } from "../../world/tokens";
import { onScreen } from "../canvas/aiming";
import { boxOnScreen } from "../canvas/screen";

function pointsOf(points: readonly Point[]): string {
  return points
    .map((point) => canvas.clientCoordinatesFromCanvas(point))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

/** A plan's path, targets and area, in the page's pixels. Null if its creature is not on the scene in view. */
export function planOnMap(creature: string, { intents, targets, area }: Proposal): object | null {
  const shownToken = (uuid: string): Token.Implementation | undefined => {
    const actor = actorAt(uuid);
    return (actor && tokenOf(actor, [], canvas.scene)?.object) ?? undefined;
  };
  const token = canvas.ready ? shownToken(creature) : undefined;
  if (!token) return null;

  const { width, height } = token.document.getSize();
  const path =
    intents
      .find((intent) => intent.kind === "walk")
      ?.path.map(({ x, y }) => ({ x: x + width / 2, y: y + height / 2 })) ?? [];
  const end = path.at(-1) ?? token.center;
  const struck = intents.some(({ kind }) => kind !== "walk")
    ? targets.flatMap((uuid) => shownToken(uuid) ?? [])
    : [];
  return {
    path: pointsOf(path),
    end: path.length > 0 && {
      ...canvas.clientCoordinatesFromCanvas(end),
      radius: boxOnScreen(token).width / 2.5,
    },
    outlines: area?.outlines.map(onScreen),
    targets: struck.map((target) => ({
      ...canvas.clientCoordinatesFromCanvas(target.center),
      radius: boxOnScreen(target).width / 1.8,
      line: area ? "" : pointsOf([end, target.center]),
    })),
  };
}
