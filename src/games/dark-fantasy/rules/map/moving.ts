import type { Space } from "../../../../engine/core/map-data";
import { isActive, rosterOf } from "../../../../engine/core/snapshot";
import { nameOf, phrase, type Phrase } from "../../../../engine/core/text";
import { centerOf, spaceOf } from "../../../../engine/map/battlefield";
import { distanceOf, inUnits } from "../../../../engine/map/measuring";
import { lengthOf, type Walk } from "../../../../engine/map/paths";
import { lengthIn } from "../../../../engine/map/reach";
import type { MovePreview } from "../../../../engine/rules/map-rules";
import { advanceOf, speedOf } from "../encumbrance";
import { editTurn, isDown, isHelpless, isIn, stateOn, turnOf } from "../fighters";
import type { ActionContext, Fighter, Snapshot, TurnState } from "../shapes";
import { gamePhrase } from "../terms";
import { actionsLeft } from "../turns/order";
import { isLongEnough, runAfter } from "./charging";
import { EPSILON, groundCost, spacesFor } from "./speed";
import { addToTally, tallyOf, type Tally } from "./tally";

/** What a move comes to, in spaces. */
interface MoveCost extends Tally {
  /** Below 0 when it goes too far. */
  left: number;
}

/** What is left of the round's movement, if this many more actions are given up. */
export function spacesLeft({ cost, actionsGivenUp }: Tally, spaces: number, actions: number): number {
  return spaces * (1 + actionsGivenUp + actions) - cost;
}

export function whyCannotMove({ creatures }: Snapshot, mover: Fighter): Phrase | null {
  if (isHelpless(mover)) return gamePhrase("Refusal.CannotAct", { who: nameOf(mover) });
  const isInHold =
    isIn(mover, "held") || creatures.some((other) => stateOn(other, "held")?.system.source === mover.uuid);
  return isInHold ? gamePhrase("Map.InHold", { who: nameOf(mover) }) : null;
}

/** It ends nearer to the nearest foe than it began. */
function isAdvance(snapshot: Snapshot, mover: Fighter, { map, steps }: Walk): boolean {
  const foes = rosterOf(snapshot)
    .filter((other) => other.side !== mover.side && !isDown(other))
    .flatMap(({ uuid }) => map.tokens.get(uuid) ?? [])
    .filter(({ isHidden }) => !isHidden);
  const gapAt = (from: Space): number =>
    Math.min(...foes.map((foe) => distanceOf({ map, from, to: spaceOf(foe) })));
  const [first, last] = [steps[0], steps.at(-1)];
  return first !== undefined && last !== undefined && gapAt(last.to) < gapAt(first.from);
}

function speedFor(snapshot: Snapshot, mover: Fighter, walk: Walk): number {
  const [speed, advance] = [speedOf(mover), advanceOf(mover)];
  return advance < speed && isAdvance(snapshot, mover, walk) ? advance : speed;
}

function costOfSteps({ map, steps }: Walk): number {
  let cost = 0;
  for (const { to, way, length } of steps)
    cost += way === "fly" || way === "jump" ? length : length * groundCost(map, to);
  return cost;
}

function costOfMove(snapshot: Snapshot, mover: Fighter, turn: TurnState, walk: Walk): MoveCost {
  const { map, token, steps } = walk;
  const tally = tallyOf(snapshot, token);
  const spaces = spacesFor(snapshot, map, speedFor(snapshot, mover, walk));
  const length = lengthOf(steps);
  // Whoever can move at all can move one square, on any ground.
  const isFirstSquare = spaces > 0 && tally.cost === 0 && steps.length === 1 && length <= 1;
  const cost = isFirstSquare ? Math.min(spaces, costOfSteps(walk)) : costOfSteps(walk);

  const short = cost - spacesLeft(tally, spaces, 0) - EPSILON;
  const needed = spaces > 0 && short > 0 ? Math.ceil(short / spaces) : 0;
  const actionsGivenUp = Math.min(needed, actionsLeft(turn));
  return { cost, length, actionsGivenUp, left: spacesLeft(tally, spaces, actionsGivenUp) - cost };
}

/** A token that is dragged outside its turn is only being repositioned, and pays nothing. */
function payingTurn(snapshot: Snapshot, mover: Fighter, { steps }: Walk): TurnState | undefined {
  return steps.length > 0 && isActive(snapshot, mover) ? turnOf(snapshot, mover) : undefined;
}

function feetIn({ map }: Walk, spaces: number): Phrase {
  return lengthIn("ft", inUnits(map, Math.abs(spaces)));
}

export function movePreview({ snapshot }: ActionContext, mover: Fighter, walk: Walk): MovePreview | null {
  const turn = payingTurn(snapshot, mover, walk);
  const last = walk.steps.at(-1);
  if (!turn || !last) return null;
  const reason = whyCannotMove(snapshot, mover);
  if (reason) return { texts: [reason], tone: "bad" };

  const { cost, length, left, actionsGivenUp: count } = costOfMove(snapshot, mover, turn, walk);
  const ground = cost > length ? [gamePhrase("Map.Difficult")] : [];
  if (left < -EPSILON)
    return { texts: [phrase("Map.Over", { length: feetIn(walk, left) }), ...ground], tone: "bad" };

  const isRun = isLongEnough(walk.map, runAfter(snapshot, mover, walk), centerOf(last.to));
  const texts = [
    ...(count > 0 ? [gamePhrase("Map.Costs", { count })] : []),
    phrase("Map.Left", { length: feetIn(walk, left) }),
    ...ground,
    ...(isRun && actionsLeft(turn) > count ? [gamePhrase("Map.CanCharge")] : []),
  ];
  return { texts, tone: count > 0 ? "neutral" : "good" };
}

export function move(context: ActionContext, mover: Fighter, walk: Walk): void {
  const { snapshot } = context;
  const turn = payingTurn(snapshot, mover, walk);
  if (!turn) return;
  const reason = whyCannotMove(snapshot, mover);
  if (reason) return context.objection(reason);

  const moveCost = costOfMove(snapshot, mover, turn, walk);
  const { left, actionsGivenUp: count } = moveCost;
  if (left < -EPSILON)
    context.objection(gamePhrase("Map.TooFar", { who: nameOf(mover), length: feetIn(walk, left) }));
  const run = runAfter(snapshot, mover, walk);
  if (count > 0) {
    editTurn(context, mover, { actionsSpent: turn.actionsSpent + count, declared: "" });
    context.report.change(gamePhrase("Map.GivesUp", { who: nameOf(mover), count }));
  }
  addToTally(context, mover, walk, moveCost, run);
}
