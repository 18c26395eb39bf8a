import { targetsOf, type IntentOf } from "../core/intents";
import { requireWithin } from "../core/limits";
import type { Battlefield } from "../core/map-data";
import { Refusal } from "../core/refusal";
import type { Resolving } from "../core/resolving";
import type { Creature, Shapes } from "../core/snapshot";
import { nameOf, phrase, type Text } from "../core/text";
import type { Area } from "../map/areas";
import { placed, type Placed } from "../map/battlefield";
import { walkOf, type Walk, type Waypoint } from "../map/paths";
import { occupantsOf } from "../map/sliding";
import type { ActionContext } from "./action-context";
import { moveToken } from "./forced-movement";
import type { Tone } from "./report";

/** What the ruler says of a move that is being planned. */
export interface MovePreview {
  texts: Text[];
  tone: Tone;
}

/** What a ruleset makes of the map. */
export interface MapRules<S extends Shapes = Shapes> {
  /** Where an ability would fall. Null for one that falls on the targets that it is given. */
  aim(context: ActionContext<S>, intent: IntentOf<"use">): Area | null;
  movePreview(context: ActionContext<S>, mover: Creature<S>, walk: Walk): MovePreview | null;
  /** Applies the rules to a move that has been made. The token is already at its end. */
  move(context: ActionContext<S>, mover: Creature<S>, walk: Walk): Resolving | void;
}

/** A walk stops short of a square that turns out to be taken, as by a hidden creature. */
function freePart({ map, token, space }: Placed, path: Waypoint[]): Waypoint[] {
  const isFree = ({ x, y }: Waypoint): boolean => occupantsOf(map, { ...space, x, y }, token).length === 0;
  return path.slice(0, Math.max(0, path.findLastIndex(isFree)) + 1);
}

/**
 * After a `move` the token is there already, so the rules can only warn, charge for it, and send it back to where it
 * had to stop. A `walk` they can refuse.
 */
export function* followMove<S extends Shapes>(
  rules: MapRules<S>,
  context: ActionContext<S>,
  { kind, actor, path: wanted }: IntentOf<"move" | "walk">,
): Resolving {
  const where = placed(context.snapshot, { uuid: actor });
  const [start] = wanted;
  if (!where || !start) return;
  const { map, token } = where;
  const mover = context.creature(actor);
  context.report.title = phrase("Map.Moves", { who: nameOf(mover) });
  if (kind === "walk" && (token.at[0] !== start.x || token.at[1] !== start.y))
    throw new Refusal(phrase("Refusal.StalePlan"));
  context.onlyWarns = kind === "move";

  const path = kind === "walk" ? freePart(where, wanted) : wanted;
  const walk = walkOf(context.snapshot, map, token, path);
  if (kind === "move") token.at = [start.x, start.y];
  moveToken(context, token, path.at(-1));
  yield* rules.move(context, mover, walk) ?? [];
}

/** Whom an area falls on: those in it, unless the GM has named others. It objects to an area that is out of range. */
export function caughtBy<S extends Shapes>(
  context: ActionContext<S>,
  area: Area,
  named: readonly string[],
): Creature<S>[] {
  if (area.fault) context.objection(area.fault);
  const caught = context.creatures(named.length > 0 ? named : area.caught);
  requireWithin("targets", caught.length);
  context.report.caught.push(...caught.map(({ uuid }) => uuid));
  return caught;
}

/** No distance can be measured between two scenes, so nothing reaches from one to the other unless the GM says so. */
export function requireOneScene(context: ActionContext, intent: IntentOf<"use" | "maneuver">): void {
  const mapOf = (uuid: string): Battlefield | undefined => placed(context.snapshot, { uuid })?.map;
  const own = mapOf(intent.actor);
  for (const uuid of own ? targetsOf(intent) : []) {
    if ((mapOf(uuid) ?? own) !== own) context.objection(phrase("Map.OtherScene", { who: nameOf({ uuid }) }));
  }
}
