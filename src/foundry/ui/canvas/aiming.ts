import type { IntentOf } from "../../../engine/core/intents";
import type { Outline, Point } from "../../../engine/core/map-data";
import { nameOf, phrase } from "../../../engine/core/text";
import type { Area } from "../../../engine/map/areas";
import { spaceOf } from "../../../engine/map/battlefield";
import { outlineOf } from "../../../engine/map/lines";
import { gameOf } from "../../base/games";
import { previewFor } from "../../world/map/preview";
import { localize } from "../../world/wording";

export interface Aimed {
  aim: NonNullable<IntentOf<"use">["aim"]>;
  area: Area;
  /** The outlines of the tokens in it. */
  marks: Outline[];
}

/** Where an ability would fall if it were dropped at a point. Null for one that has no area. */
export function aimedAt({ actor, uuid }: Item.Implementation, { x, y }: Point): Aimed | null {
  const rules = actor?.isOwner && gameOf(actor)?.rules;
  if (!rules || !canvas.scene) return null;
  const aim = { scene: canvas.scene.uuid, x: Math.round(x), y: Math.round(y) };
  const context = previewFor(actor);
  const area = rules.map.aim(context, { kind: "use", actor: actor.uuid, item: uuid, targets: [], aim });
  if (!area) return null;
  const tokens = area.caught.flatMap((caught) => context.snapshot.map?.tokens.get(caught) ?? []);
  return { aim, area, marks: tokens.map((token) => outlineOf(spaceOf(token))) };
}

export function onScreen(outline: Outline): string {
  const corners = Array.from({ length: outline.length / 2 }, (_, index) => {
    const { x, y } = canvas.clientCoordinatesFromCanvas({
      x: outline[2 * index] ?? 0,
      y: outline[2 * index + 1] ?? 0,
    });
    return `${x},${y}`;
  });
  return corners.join(" ");
}

export function areaView({ area: { ground, caught, fault }, marks }: Aimed): object {
  return {
    outlines: ground.outlines.map(onScreen),
    marks: marks.map(onScreen),
    caught: localize(caught.length > 0 ? caught.map((uuid) => nameOf({ uuid })) : phrase("Map.Nobody")),
    fault: fault && localize(fault),
  };
}
