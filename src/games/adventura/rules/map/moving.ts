import { sum } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { isActive } from "../../../../engine/core/snapshot";
import { nameOf, phrase, type Text } from "../../../../engine/core/text";
import { placed } from "../../../../engine/map/battlefield";
import { movementSpentAfter, type Step, type Walk } from "../../../../engine/map/paths";
import { lengthIn } from "../../../../engine/map/reach";
import { moveToken } from "../../../../engine/rules/forced-movement";
import type { MovePreview } from "../../../../engine/rules/map-rules";
import { addSquares, keepsFooting, sprint, SPRINT_FACTOR, whyImmobile } from "../actions/moving";
import { offerAca } from "../attacks/provoking";
import { editTurn, meleeWeaponsOf, addMark, countMarks, turnOf } from "../fighters";
import { speedOf, traitOf } from "../figures";
import { isDead } from "../health/bands";
import { paceOf, pacesOf } from "../pace";
import type { ActionContext, Fighter, Snapshot, TurnState } from "../shapes";
import { gamePhrase, type Cost } from "../terms";
import { fitsInTurn, pay } from "../turns/economy";
import { climbingSpeed } from "../world/movement";
import { moveCaptive, dragIn, rollToDrag } from "./dragging";
import { rollWeatherCheck, costOf, hindering, rollTerrainChecks, stepsWithin } from "./terrain-checks";
import { releaseThoseLeft } from "./grips";
import { mustSlipPast, slipsPast } from "./slipping";
import { threatsTo, type Threat } from "./threats";
import { crossZones } from "./zones";

// A token that is dragged on its own turn pays for the squares with the fewest actions that cover them.

/** Marks each Secondary that a drag has paid, which a Sprint can then take the place of. */
const DRAGGED = "dragged";

interface Plan {
  secondaries: number;
  isSprint: boolean;
  /** Below 0 when it goes too far. */
  left: number;
}

/** Foundry reports a drag as walking by default, so a creature that cannot walk uses the speed that it has. */
function speedFor(mover: Fighter, { steps }: Walk): number {
  const way = steps.at(-1)?.way;
  const own = pacesOf(mover).filter((pace) => pace.way === way);
  if (own.length > 0) return Math.max(...own.map(({ squares }) => squares));
  if (way === "climb") return climbingSpeed(speedOf(mover));
  return (way && speedOf(mover)) || paceOf(mover).squares;
}

function squaresIn(mover: Fighter, { map, steps }: Walk): number {
  return Math.round(sum(steps.map((step) => costOf(map, mover, step))));
}

function planFor(snapshot: Snapshot, mover: Fighter, turn: TurnState, walk: Walk): Plan {
  const total = walk.spent + squaresIn(mover, walk);
  const speed = speedFor(mover, walk);
  const fits = (plan: Cost[]): boolean => fitsInTurn(mover, plan, turn.owesSecondary);
  const more: Cost[] = [];
  const left = (): number => turn.squares + more.length * speed - total;
  while (left() < 0 && speed > 0 && fits([...turn.spent, ...more, "secondary"])) more.push("secondary");

  const hasOnlyMoved = turn.spent.length === countMarks(snapshot, mover, "thisTurn", DRAGGED);
  const sprinted = speed * SPRINT_FACTOR - total;
  const isSprint =
    left() < 0 && sprinted > left() && hasOnlyMoved && fits(["fullRound"]) && !traitOf(mover, "noSprint");
  return isSprint
    ? { secondaries: 0, isSprint, left: sprinted }
    : { secondaries: more.length, isSprint, left: left() };
}

function dragPlanFor(mover: Fighter, turn: TurnState, walk: Walk): Plan {
  return { secondaries: 0, isSprint: false, left: turn.dragSquares - walk.spent - squaresIn(mover, walk) };
}

/** One action gives an enemy one attack, in however many drags it is made. */
function provokedMark({ enemy }: Threat, actions: number): string {
  return `provoked:${enemy.uuid}:${actions}`;
}

/** The enemies that a walk provokes, and those that must be slipped past in its safe squares. */
function threatsAlong(
  snapshot: Snapshot,
  mover: Fighter,
  turn: TurnState,
  walk: Walk,
  actions: number,
): { provoked: Threat[]; watching: Threat[] } {
  if (traitOf(mover, "evasive")) return { provoked: [], watching: [] };
  const threatsOn = (steps: Step[]): Threat[] =>
    threatsTo(
      snapshot,
      mover,
      steps.map(({ from }) => from),
    ).filter(({ enemy }) => meleeWeaponsOf(enemy).length > 0);
  const safe = stepsWithin(mover, walk, turn.safeSquares);
  const provoked = threatsOn(walk.steps.slice(safe.length)).filter(
    (threat) => !turn.thisTurn.includes(provokedMark(threat, actions)),
  );
  const watching = threatsOn(safe).filter(
    ({ enemy }) => mustSlipPast(snapshot, mover, enemy) && !provoked.some((threat) => threat.enemy === enemy),
  );
  return { provoked, watching };
}

function ownTurnOf(snapshot: Snapshot, mover: Fighter): TurnState | undefined {
  return isActive(snapshot, mover) ? turnOf(snapshot, mover) : undefined;
}

function priceOf({ secondaries, isSprint }: Plan): Text[] {
  if (isSprint) return [gamePhrase("Action.sprint.Name")];
  return secondaries > 0
    ? [gamePhrase(secondaries > 1 ? "Map.Secondaries" : "Cost.secondary", { count: secondaries })]
    : [];
}

function phraseNaming(key: string, threats: readonly Threat[]): Text[] {
  return threats.length > 0 ? [gamePhrase(key, { enemies: threats.map(({ enemy }) => nameOf(enemy)) })] : [];
}

export function movePreview({ snapshot }: ActionContext, mover: Fighter, walk: Walk): MovePreview | null {
  const turn = ownTurnOf(snapshot, mover);
  if (!turn) return null;
  const immobile = whyImmobile(mover);
  if (immobile) return { texts: [immobile], tone: "bad" };
  const drag = dragIn(snapshot, mover, turn, walk);
  const dragged = drag && { captive: nameOf(drag.captive) };
  if (drag && !drag.isWon) return { texts: [gamePhrase("Map.MustDrag", dragged)], tone: "neutral" };
  const plan = drag ? dragPlanFor(mover, turn, walk) : planFor(snapshot, mover, turn, walk);
  const { provoked, watching } = threatsAlong(
    snapshot,
    mover,
    turn,
    walk,
    turn.spent.length + plan.secondaries,
  );
  const terrains = new Set(
    walk.steps.flatMap(({ to, way }) => hindering(walk.map, mover, to, way).map(({ terrain }) => terrain)),
  );
  const texts = [
    ...(dragged ? [gamePhrase("Map.Drags", dragged)] : priceOf(plan)),
    phrase(plan.left < 0 ? "Map.Over" : "Map.Left", { length: lengthIn("sq", Math.abs(plan.left)) }),
    ...[...terrains].map((terrain) => gamePhrase(`Screen.Terrain.${terrain}`)),
    ...phraseNaming("Map.SlipsPast", watching),
    ...phraseNaming("Map.Provokes", provoked),
  ];
  if (plan.left < 0) return { texts, tone: "bad" };
  return { texts, tone: plan.isSprint || provoked.length + watching.length > 0 ? "neutral" : "good" };
}

/** False if a check that is made on setting off keeps the mover where it is. */
function* payFor(context: ActionContext, mover: Fighter, turn: TurnState, walk: Walk): Resolving<boolean> {
  const plan = planFor(context.snapshot, mover, turn, walk);
  const who = nameOf(mover);
  const speed = speedFor(mover, walk);
  const immobile = whyImmobile(mover);
  if (immobile) {
    context.objection(immobile);
    return true;
  }
  if (plan.isSprint || plan.secondaries > 0)
    context.report.change(gamePhrase("Map.Pays", { who, price: priceOf(plan) }));
  if (plan.isSprint) {
    editTurn(context, mover, {
      spent: ["fullRound"],
      squares: 0,
      thisTurn: turn.thisTurn.filter((mark) => mark !== DRAGGED),
    });
    if (!(yield* sprint(context, { user: mover, targets: [], options: {} }, speed))) return false;
  }
  for (let paid = 0; paid < plan.secondaries; paid++) {
    pay(context, mover, "secondary");
    addMark(context, mover, "thisTurn", DRAGGED);
  }
  if (plan.secondaries > 0) {
    addSquares(context, mover, plan.secondaries * speed);
    if (!(yield* keepsFooting(context, mover))) return false;
  }
  if (plan.left < 0) context.objection(gamePhrase("Map.TooFar", { who, squares: -plan.left }));
  return true;
}

/** Takes squares out of a move for something done on the way, and pays for more of them as a drag would. */
export function* spendSquares(context: ActionContext, mover: Fighter, squares: number): Resolving {
  const snapshot = context.snapshot;
  const [turn, where] = [turnOf(snapshot, mover), placed(snapshot, mover)];
  if (!turn || !where) return;
  if (!isActive(snapshot, mover))
    return context.objection(gamePhrase("Refusal.NotTheirTurn", { who: nameOf(mover) }));
  const { map, token } = where;
  const stride = movementSpentAfter(snapshot, token, [], squares);
  yield* payFor(context, mover, turn, { map, token, spent: stride[1], steps: [] });
  context.ledger.edit(token, { stride });
}

function* moveOnOwnTurn(
  context: ActionContext,
  mover: Fighter,
  turn: TurnState,
  walk: Walk,
): Resolving<Step[]> {
  const snapshot = context.snapshot;
  yield* rollWeatherCheck(context, mover, walk.steps.at(-1)?.way ?? "walk");
  const startsSprint = planFor(snapshot, mover, turn, walk).isSprint;
  if (startsSprint && !(yield* payFor(context, mover, turn, walk))) return [];
  const isSprint = turn.task === "sprint" && turn.spent.includes("fullRound");
  const steps = yield* rollTerrainChecks(context, walk.map, mover, walk.steps, isSprint);
  // Whoever is stopped before their first step has still spent an action on trying.
  const tried = { ...walk, steps: walk.steps.slice(0, Math.max(1, steps.length)) };
  if (!startsSprint && !(yield* payFor(context, mover, turn, tried))) return [];

  const walked = { ...walk, steps };
  const { provoked, watching } = threatsAlong(snapshot, mover, turn, walked, turn.spent.length);
  for (const { enemy, space } of watching) {
    if (!(yield* slipsPast(context, mover, enemy))) offerAca(context, enemy, mover, space);
  }
  for (const threat of provoked) {
    addMark(context, mover, "thisTurn", provokedMark(threat, turn.spent.length));
    offerAca(context, threat.enemy, mover, threat.space);
  }
  context.ledger.edit(walk.token, {
    stride: movementSpentAfter(snapshot, walk.token, steps, squaresIn(mover, walked)),
  });
  return steps;
}

/** A token that is dragged in another's turn is only being repositioned: it pays nothing, but still sets off Zones. */
export function* move(context: ActionContext, mover: Fighter, walk: Walk): Resolving {
  if (isDead(mover)) return;
  const snapshot = context.snapshot;
  const turn = ownTurnOf(snapshot, mover);
  const drag = turn && !whyImmobile(mover) ? dragIn(snapshot, mover, turn, walk) : undefined;
  let steps = turn && drag ? yield* rollToDrag(context, mover, turn, walk, drag) : walk.steps;
  if (turn && steps.length > 0) steps = yield* moveOnOwnTurn(context, mover, turn, { ...walk, steps });
  else if (!turnOf(snapshot, mover)) steps = yield* rollTerrainChecks(context, walk.map, mover, steps, false);
  moveToken(context, walk.token, walk.steps[steps.length]?.from);

  const felledAt = yield* crossZones(context, mover, steps);
  moveToken(context, walk.token, felledAt);
  if (!drag || felledAt) return;
  yield* moveCaptive(context, drag.captive, steps);
  releaseThoseLeft(context, mover, steps);
}
