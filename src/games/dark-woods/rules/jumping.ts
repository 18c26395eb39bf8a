import { numberIn, type Choices, type IntentOf } from "../../../engine/core/intents";
import type { Battlefield } from "../../../engine/core/map-data";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import type { Effect } from "../../../engine/core/snapshot";
import { isOneOf, nameOf, phrase } from "../../../engine/core/text";
import { COMPASS } from "../../../engine/map/headings";
import { inSpaces } from "../../../engine/map/measuring";
import { lengthOf, movementSpentBy } from "../../../engine/map/paths";
import { occupantsOf, slide } from "../../../engine/map/sliding";
import { moveToken } from "../../../engine/rules/forced-movement";
import { isImmobilized } from "./grabs";
import { finishMove } from "./map/moving";
import { POINTS } from "./map/pushing";
import { placeOf } from "./map/reach";
import { leapOf, longestJump } from "./map/speed";
import type { ActionContext, Fighter } from "./shapes";
import { addState, removeState } from "./state-changes";
import { stateName } from "./states";
import { gamePhrase } from "./terms";
import { takeAction } from "./turns/turn-state";

const ROOM_TO_LAND = 1;

export function jumpOver(gap: number, meters: number): "lands" | "hangs" | "falls" {
  if (meters >= gap + ROOM_TO_LAND) return "lands";
  return meters >= gap ? "hangs" : "falls";
}

function isHandhold({ system }: Effect): boolean {
  return system.tags.includes("hanging");
}

export function isHanging(fighter: Fighter): boolean {
  return fighter.effects.some(isHandhold);
}

function requireFooting(context: ActionContext, fighter: Fighter): void {
  const who = nameOf(fighter);
  if (isHanging(fighter)) throw new Refusal(gamePhrase("Refusal.Hanging", { who }));
  takeAction(context, fighter, "move");
  if (isImmobilized(context.snapshot, fighter))
    context.objection(gamePhrase("Refusal.MustNotBe", { who, state: stateName("immobilized") }));
}

function requiredMeters(choices: Choices | undefined, id: "gap" | "meters"): number {
  const meters = numberIn(choices, id);
  if (meters === undefined || meters < 1)
    throw new Refusal(phrase("Refusal.Blank", { field: gamePhrase(`Choice.${id}`) }));
  return meters;
}

/** It passes over creatures, and is paid for as any move. With no map or no heading, no token moves. */
function* jumpToken(
  context: ActionContext,
  fighter: Fighter,
  heading: unknown,
  spacesOn: (map: Battlefield) => number,
): Resolving {
  const where = placeOf(context.snapshot, fighter);
  if (!where || !isOneOf(POINTS, heading)) return;
  const { map, token } = where;
  const spaces = spacesOn(map);
  const path = slide(where, COMPASS[heading], spaces, () => true);
  const lastFree = path.findLastIndex(({ to }) => occupantsOf(map, to, token).length === 0);
  const steps = path.slice(0, lastFree + 1).map((step) => ({ ...step, way: "jump" as const }));
  // A last diagonal step may not fit in what is left, with nothing in its way.
  const shortfall = spaces - lengthOf(steps);
  const isCutShort = steps.length < path.length || shortfall >= (path.at(-1)?.isDiagonal ? 2 : 1);
  if (isCutShort) context.objection(gamePhrase("Jump.Blocked", { who: nameOf(fighter) }));
  if (steps.length === 0) return;

  const [, spent] = movementSpentBy(context.snapshot, token);
  moveToken(context, token, steps.at(-1)?.to);
  yield* finishMove(context, fighter, { map, token, spent, steps }, null);
}

/** The gap begins at the jumper's feet. A bonus is in meters. */
export function* jump(
  context: ActionContext,
  fighter: Fighter,
  { choices, bonus }: IntentOf<"maneuver">,
): Resolving {
  const gap = requiredMeters(choices, "gap");
  requireFooting(context, fighter);
  const meters = Math.max(0, longestJump(fighter, choices?.standing !== true) + (bonus?.value ?? 0));
  const result = jumpOver(gap, meters);
  context.report.note(gamePhrase(`Jump.${result}`, { who: nameOf(fighter), meters, gap }));
  // Whoever does not land ends over the gap.
  yield* jumpToken(context, fighter, choices?.heading, (map) =>
    result === "lands" ? inSpaces(map, gap) + 1 : inSpaces(map, Math.min(gap, meters)),
  );
  if (result === "hangs")
    addState(context, fighter, "exposed", "untimed", { anchor: fighter, tag: "hanging" });
}

/** The leap of an ability such as grasshopper boots, which takes the place of a move. */
export function* leap(
  context: ActionContext,
  fighter: Fighter,
  { choices }: IntentOf<"maneuver">,
): Resolving {
  const [who, most] = [nameOf(fighter), leapOf(fighter)];
  if (most === 0) throw new Refusal(gamePhrase("Jump.NoLeap", { who }));
  const meters = requiredMeters(choices, "meters");
  requireFooting(context, fighter);
  if (meters > most) context.objection(gamePhrase("Map.JumpTooLong", { who, most }));
  const token = placeOf(context.snapshot, fighter)?.token;
  if (token && movementSpentBy(context.snapshot, token)[1] > 0)
    context.objection(gamePhrase("Jump.HasMoved", { who }));
  context.report.note(gamePhrase("Jump.Leaps", { who, meters }));
  yield* jumpToken(context, fighter, choices?.heading, ({ grid, scale }) =>
    grid === "gridless" ? meters / scale : Math.max(1, Math.floor(meters / scale)),
  );
}

export function letGo(context: ActionContext, fighter: Fighter): void {
  if (!isHanging(fighter)) throw new Refusal(gamePhrase("Refusal.NotHanging", { who: nameOf(fighter) }));
  removeState(context, fighter, "exposed", isHandhold);
}

export function pullUp(context: ActionContext, fighter: Fighter): void {
  letGo(context, fighter);
  takeAction(context, fighter, "standard");
}
