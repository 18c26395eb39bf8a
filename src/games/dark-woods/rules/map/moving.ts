import { sum } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, isActive } from "../../../../engine/core/snapshot";
import { nameOf, phrase, type Phrase } from "../../../../engine/core/text";
import { centerOf } from "../../../../engine/map/battlefield";
import { containsPoint } from "../../../../engine/map/lines";
import { inUnits } from "../../../../engine/map/measuring";
import { lengthOf, movementSpentAfter, type Walk } from "../../../../engine/map/paths";
import { lengthIn } from "../../../../engine/map/reach";
import { isClear } from "../../../../engine/map/walls";
import { moveToken } from "../../../../engine/rules/forced-movement";
import type { MovePreview } from "../../../../engine/rules/map-rules";
import { isImmobilized, isMuchLarger, partnersOf } from "../grabs";
import { mountOf } from "../riding/riders";
import { isSeated } from "../riding/seats";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { sprint } from "../sprinting";
import { stateName } from "../states";
import { gamePhrase } from "../terms";
import { markHurried } from "../turns/pace";
import { isWaiting } from "../turns/seats";
import { turnOf, whyCannot } from "../turns/turn-state";
import { beginTurnIfWaiting } from "../turns/turns";
import { afterMoving } from "./carrying";
import { crossHazards } from "./hazards";
import { placeOf } from "./reach";
import { slownessOf } from "./slowness";
import { leapOf, longestJump, metersLeft, moveThisTurn, SLOW_COST, sprintingMove, usualMove } from "./speed";

/** What a move comes to, in meters. */
interface MoveCost {
  cost: number;
  /** Below 0 when it goes too far. */
  left: number;
  startsSprint: boolean;
  causes: Phrase[];
  /** It has gone too far at its usual pace to have been moving slowly. */
  isHurried: boolean;
}

function costOfMove(snapshot: Snapshot, mover: Fighter, walk: Walk): MoveCost {
  const { map, steps, spent } = walk;
  const leap = leapOf(mover);
  if (leap > 0 && spent === 0 && steps.every(({ way }) => way === "jump")) {
    const left = leap - inUnits(map, lengthOf(steps));
    return { cost: sprintingMove(mover), left, startsSprint: false, causes: [], isHurried: true };
  }
  const slowness = slownessOf(snapshot, mover, walk);
  const cost = inUnits(
    map,
    sum(steps.map(({ length }, index) => length * (slowness[index] ? SLOW_COST : 1))),
  );
  const isSlow = slowness.at(-1) !== undefined;
  const isOneSpace = map.grid !== "gridless" && spent === 0 && steps.length === 1;
  const leftOf = (move: number): number => {
    const isOver = spent + cost > move && !(isOneSpace && metersLeft(move, spent, isSlow, map.scale) > 0);
    return isOver ? move - spent - cost : metersLeft(move, spent + cost, isSlow);
  };
  const usual = leftOf(moveThisTurn(snapshot, mover));
  const startsSprint = usual < 0 && turnOf(snapshot, mover)?.pace !== "sprint";
  const causes = [...new Map(slowness.flatMap((cause) => (cause ? [[cause.key, cause]] : []))).values()];
  const isHurried =
    slowness.includes(undefined) && spent + cost > metersLeft(usualMove(mover), 0, true, map.scale);
  return { cost, left: startsSprint ? leftOf(sprintingMove(mover)) : usual, startsSprint, causes, isHurried };
}

function whyJumpFails(mover: Fighter, { map, steps, spent }: Walk): Phrase | null {
  const jumped = inUnits(map, lengthOf(steps.filter(({ way }) => way === "jump")));
  const most = longestJump(mover, spent > 0 || steps[0]?.way !== "jump");
  return jumped > most ? gamePhrase("Map.JumpTooLong", { who: nameOf(mover), most }) : null;
}

function whyCannotMove(snapshot: Snapshot, mover: Fighter, walk: Walk): Phrase | null {
  if (isImmobilized(snapshot, mover))
    return gamePhrase("Refusal.MustNotBe", { who: nameOf(mover), state: stateName("immobilized") });
  return (isActive(snapshot, mover) ? whyCannot(snapshot, mover, "move") : null) ?? whyJumpFails(mover, walk);
}

/** A token that is dragged outside its turn is only being repositioned, and pays nothing. */
function isItsTurn(snapshot: Snapshot, mover: Fighter): boolean {
  if (!turnOf(snapshot, mover) || !placeOf(snapshot, mover)) return false;
  return isActive(snapshot, mover) || (!activeCreature(snapshot) && isWaiting(snapshot, mover));
}

export function movePreview({ snapshot }: ActionContext, mover: Fighter, walk: Walk): MovePreview | null {
  if (!isItsTurn(snapshot, mover)) return null;
  const reason = whyCannotMove(snapshot, mover, walk);
  if (reason) return { texts: [reason], tone: "bad" };
  const { left, startsSprint, causes } = costOfMove(snapshot, mover, walk);
  const slow = causes.length > 0 ? [gamePhrase("Map.Slowed", { causes })] : [];
  if (left < 0)
    return { texts: [phrase("Map.Over", { length: lengthIn("m", -left) }), ...slow], tone: "bad" };
  const texts = [
    ...(startsSprint ? [gamePhrase("Map.Sprint")] : []),
    phrase("Map.Left", { length: lengthIn("m", left) }),
    ...slow,
  ];
  return { texts, tone: startsSprint ? "neutral" : "good" };
}

/** Each keeps its place beside the mover. */
function* dragPartners(context: ActionContext, mover: Fighter, { steps }: Walk): Resolving {
  const [from, to] = [steps[0]?.from, steps.at(-1)?.to];
  for (const partner of partnersOf(context.snapshot, mover)) {
    const where = placeOf(context.snapshot, partner);
    if (!where || !from || !to || isMuchLarger(context.snapshot, partner, mover)) continue;
    const { token, map, space } = where;
    const beside = { ...space, x: space.x + to.x - from.x, y: space.y + to.y - from.y };
    const isRoomy =
      containsPoint(map.bounds, centerOf(beside)) &&
      isClear(map, centerOf(to), centerOf(beside), "move", to.level);
    const place = isRoomy
      ? beside
      : { ...space, x: steps.at(-1)?.from.x ?? to.x, y: steps.at(-1)?.from.y ?? to.y };
    moveToken(context, token, place);
    context.report.change(gamePhrase("Map.Drags", { who: nameOf(mover), other: nameOf(partner) }));
    afterMoving(context, partner);
    yield* crossHazards(context, partner, [
      { from: space, to: place, length: 0, isDiagonal: false, way: "walk" },
    ]);
  }
}

function* payFor(context: ActionContext, mover: Fighter, walk: Walk, reason: Phrase | null): Resolving {
  const snapshot = context.snapshot;
  const { cost, left, startsSprint, isHurried } = costOfMove(snapshot, mover, walk);
  if (reason) context.objection(reason);
  else if (startsSprint) {
    context.report.note(gamePhrase("Map.Sprints", { who: nameOf(mover) }));
    sprint(context, mover);
  }
  if (left < 0) context.objection(gamePhrase("Map.TooFar", { who: nameOf(mover), meters: Math.ceil(-left) }));
  context.ledger.edit(walk.token, { stride: movementSpentAfter(snapshot, walk.token, walk.steps, cost) });
  if (isHurried) markHurried(context, mover);
  yield* dragPartners(context, mover, walk);
}

/** Charges for a move whose token is at its end, and applies all that follows. `reason` is why it is not allowed. */
export function* finishMove(
  context: ActionContext,
  mover: Fighter,
  walk: Walk,
  reason: Phrase | null,
): Resolving {
  if (isItsTurn(context.snapshot, mover)) yield* payFor(context, mover, walk, reason);
  afterMoving(context, mover);
  yield* crossHazards(context, mover, walk.steps);
}

export function* move(context: ActionContext, mover: Fighter, walk: Walk): Resolving {
  // A rider that ends on its mount has been dragged along with it, or has only changed seats.
  const mount = mountOf(context.snapshot, mover);
  if (mount && isSeated(context.snapshot, mover, mount)) return;
  if (isItsTurn(context.snapshot, mover) && !isActive(context.snapshot, mover)) {
    yield* beginTurnIfWaiting(context, mover);
    if (isActive(context.snapshot, mover)) context.report.note(gamePhrase("Turn.Of", { who: nameOf(mover) }));
  }
  const reason = isItsTurn(context.snapshot, mover) ? whyCannotMove(context.snapshot, mover, walk) : null;
  yield* finishMove(context, mover, walk, reason);
}
