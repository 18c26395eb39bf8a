// Where riders' tokens stand, and leaving a mount.
import type { Space } from "../../../../engine/core/map-data";
import { nameOf } from "../../../../engine/core/text";
import { centeredOn, centerOf } from "../../../../engine/map/battlefield";
import { COMPASS } from "../../../../engine/map/headings";
import { containsPoint } from "../../../../engine/map/lines";
import { squareCentersOf } from "../../../../engine/map/measuring";
import { slide, stepsUntil } from "../../../../engine/map/sliding";
import { moveToken } from "../../../../engine/rules/forced-movement";
import { pairOf, placeOf } from "../map/reach";
import { markOn, marksOn } from "../marks";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { gamePhrase } from "../terms";
import { mountOf, ridersOf } from "./riders";

export function isInSpaceOf(space: Space, carrier: Space): boolean {
  return containsPoint(carrier, centerOf(space));
}

export function isSeated(snapshot: Snapshot, rider: Fighter, mount: Fighter): boolean {
  const pair = pairOf(snapshot, rider, mount);
  return pair !== undefined && isInSpaceOf(pair.from, pair.to);
}

/** Riders spread over the squares of a large mount, and share them when there are more riders than squares. */
export function putOn(context: ActionContext, carried: Fighter, carrier: Fighter, seat = 0): void {
  const [pair, where] = [pairOf(context.snapshot, carried, carrier), placeOf(context.snapshot, carried)];
  if (!pair || !where) return;
  const squares = squareCentersOf(pair.map, pair.to);
  const square = squares[seat % squares.length];
  const isLarge = pair.from.width > pair.map.size;
  moveToken(context, where.token, isLarge || !square ? pair.to : centeredOn(pair.from, square));
}

export function seatRiders(context: ActionContext, mount: Fighter): void {
  for (const [seat, rider] of ridersOf(context.snapshot, mount).entries()) putOn(context, rider, mount, seat);
}

/** To the nearest free space. With none in reach, the token stays where it is. */
function stepDown(context: ActionContext, rider: Fighter, mount: Fighter): void {
  const [pair, where] = [pairOf(context.snapshot, rider, mount), placeOf(context.snapshot, rider)];
  if (!pair || !where) return;
  const spaces = Math.ceil(Math.max(pair.to.width, pair.to.height) / pair.map.size);
  const ways = Object.values(COMPASS).map((heading) =>
    stepsUntil(where, slide(where, heading, spaces), (space) => !isInSpaceOf(space, pair.to)),
  );
  const [shortest] = ways.filter((steps) => steps !== null).sort((one, other) => one.length - other.length);
  moveToken(context, where.token, shortest?.at(-1)?.to);
}

/** It does nothing to a fighter who is not riding. */
export function leaveMount(context: ActionContext, rider: Fighter): void {
  const riding = markOn(rider, "riding");
  if (!riding) return;
  const mount = context.find(riding.system.source);
  const wasRiding = mountOf(context.snapshot, rider) !== undefined;
  context.ledger.delete(rider, riding);
  if (!mount) return;
  for (const mark of marksOn(mount, "carrying"))
    if (mark.system.source === rider.uuid) context.ledger.delete(mount, mark);
  stepDown(context, rider, mount);
  if (wasRiding)
    context.report.change(gamePhrase("Riding.Leaves", { who: nameOf(rider), mount: nameOf(mount) }));
}
