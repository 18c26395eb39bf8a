import { counterName } from "../../../../banes-and-boons/rules/in-force";
import { numberIn } from "../../../../engine/core/intents";
import { requireWithin } from "../../../../engine/core/limits";
import { typedBonus } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, type Phrase } from "../../../../engine/core/text";
import { placed } from "../../../../engine/map/battlefield";
import { movementSpentBy } from "../../../../engine/map/paths";
import { offerAca, provoke, provokeByMoving } from "../attacks/provoking";
import { rollAgainst } from "../checks";
import { giveCatalogEffect, hasEffect, removeEffect } from "../effects";
import { editTurn, addMark, turnOf } from "../fighters";
import { traitOf } from "../figures";
import { holdOn, isGripping } from "../holds";
import { SLIPPING, slipsPast, stopSlipping } from "../map/slipping";
import { halfPaceOf, paceOf } from "../pace";
import { choice, speedChoice, wayChoice } from "../powers/choices";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { escalatingTn } from "../world/escalating";
import { continueTask, wayOf, type Action, type ActionInput } from "./action";

export const SPRINT_FACTOR = 3;
const TUMBLE_TN = 14;
const TUMBLE_TN_PER_SQUARE = 7;
const KIP_UP_TNS = { kipUp: 15, quickKipUp: 30 };
const WITHDRAWALS = ["move", "stand", "pickUp", "drink"] as const;
const ACROBATICS = ["cautious", "tumble", "kipUp", "quickKipUp"] as const;

export function whyImmobile(fighter: Fighter): Phrase | null {
  const hold = holdOn(fighter);
  const effect = hold ? counterName(fighter, hold.counter) : traitOf(fighter, "noSpeed")?.label;
  return effect ? gamePhrase("Refusal.Because", { who: nameOf(fighter), effect }) : null;
}

/** Adds to the squares that a creature's token may move this turn. Safe ones allow no ACA, and are used first. */
export function addSquares(context: ActionContext, mover: Fighter, squares: number, isSafe = false): void {
  const snapshot = context.snapshot;
  const [turn, token] = [turnOf(snapshot, mover), placed(snapshot, mover)?.token];
  if (isSafe) stopSlipping(context, mover);
  if (!turn || !token) return;
  const [, spent] = movementSpentBy(snapshot, token);
  editTurn(context, mover, {
    squares: turn.squares + squares,
    safeSquares: isSafe ? spent + squares : turn.safeSquares,
  });
}

/** The same, with a note of it for a move that has yet to be made. */
export function allowSquares(context: ActionContext, mover: Fighter, squares: number, isSafe = false): void {
  context.report.note(gamePhrase("Note.Moves", { who: nameOf(mover), squares }));
  addSquares(context, mover, squares, isSafe);
}

/** Without a map, only the GM knows whether a move leaves a captive behind. */
function remindOfCaptives(context: ActionContext, captor: Fighter): void {
  for (const captive of context.snapshot.creatures.filter((other) => isGripping(captor, other)))
    context.report.note(gamePhrase("Note.HasCaptive", { who: nameOf(captor), captive: nameOf(captive) }));
}

/** False if it falls as it sets off. */
export function* startMove(
  context: ActionContext,
  roller: Fighter,
  squares: number,
  isSafe = false,
): Resolving<boolean> {
  const immobile = whyImmobile(roller);
  if (immobile) context.objection(immobile);
  if (!placed(context.snapshot, roller)) remindOfCaptives(context, roller);
  if (squares > 0 || !context.snapshot.map) allowSquares(context, roller, squares, isSafe);
  return yield* keepsFooting(context, roller);
}

/** A creature that cannot see must check its footing. */
export function* keepsFooting(context: ActionContext, roller: Fighter): Resolving<boolean> {
  const who = nameOf(roller);
  const unsure = traitOf(roller, "stumbles");
  const rating = unsure?.counter?.system.rating ?? null;
  if (unsure && rating === null)
    context.report.note(gamePhrase("Note.Unrated", { who, effect: unsure.label }));
  if (rating === null) return true;
  const { isSuccess } = yield* rollAgainst(context, { id: "footing", roller, stat: "acrobatics" }, rating);
  if (!isSuccess && !hasEffect(roller, "prone")) yield* giveCatalogEffect(context, roller, "prone");
  return isSuccess;
}

function squaresOf({ user, options }: ActionInput): number {
  return paceOf(user, options.choices).squares;
}

function requireProne(fighter: Fighter): void {
  if (!hasEffect(fighter, "prone"))
    throw new Refusal(gamePhrase("Refusal.NotProne", { who: nameOf(fighter) }));
}

function standUp(context: ActionContext, fighter: Fighter): void {
  requireProne(fighter);
  removeEffect(context, fighter, "prone");
}

function objectToFatigue(context: ActionContext, fighter: Fighter): void {
  const tired = traitOf(fighter, "noSprint");
  if (tired) context.objection(gamePhrase("Refusal.Because", { who: nameOf(fighter), effect: tired.label }));
}

/** False if the sprinter tires or falls before it gets anywhere. */
export function* sprint(
  context: ActionContext,
  { user, options }: ActionInput,
  speed: number,
): Resolving<boolean> {
  objectToFatigue(context, user);
  const checks = (continueTask(context, user, "sprint") ?? 1) - user.system.constitutionScore;
  if (checks > 0) {
    const check = { id: "sprint", roller: user, stat: "endurance" as const, extra: typedBonus(options) };
    const { isSuccess } = yield* rollAgainst(context, check, escalatingTn("sprint", checks));
    if (!isSuccess) {
      yield* giveCatalogEffect(context, user, "fatigued");
      return false;
    }
  }
  const isUnderWay = yield* startMove(context, user, speed * SPRINT_FACTOR);
  provokeByMoving(context, user, options);
  return isUnderWay;
}

/** The first target is the one that is tumbled through. Any enemy that is not targeted checks as the token passes it. */
function* slipPastTargets(
  context: ActionContext,
  { user, targets, options }: ActionInput,
  tumbled: number,
): Resolving {
  if (traitOf(user, "evasive")) return;
  addMark(context, user, "thisTurn", SLIPPING);
  for (const [index, enemy] of targets.entries()) {
    const terms = { squares: index === 0 ? tumbled : 1, extra: typedBonus(options) };
    if (!(yield* slipsPast(context, user, enemy, terms)))
      offerAca(context, enemy, user, placed(context.snapshot, enemy)?.space);
  }
}

function* acrobaticManeuver(context: ActionContext, input: ActionInput): Resolving {
  const { user, options } = input;
  const way = wayOf(input, ACROBATICS);
  const check = { id: "acrobatics", roller: user, stat: "acrobatics" as const, extra: typedBonus(options) };
  if (way === "kipUp" || way === "quickKipUp") {
    requireProne(user);
    if ((yield* rollAgainst(context, check, KIP_UP_TNS[way])).isSuccess) standUp(context, user);
    return;
  }

  const [enemy] = input.targets;
  const findsEnemies = way === "cautious" && placed(context.snapshot, user) && turnOf(context.snapshot, user);
  if ((!enemy && !findsEnemies) || input.targets.includes(user))
    throw new Refusal(gamePhrase("Refusal.NoTarget", { power: context.report.title }));
  let squares = 1;
  if (enemy && way === "tumble") {
    squares = Math.max(1, numberIn(options.choices, "squares") ?? enemy.system.space);
    requireWithin("dice", squares);
    const { isSuccess } = yield* rollAgainst(
      context,
      check,
      TUMBLE_TN + TUMBLE_TN_PER_SQUARE * (squares - 1),
    );
    if (!isSuccess) return context.report.note(gamePhrase("Note.Blocked", { who: nameOf(user) }));
  }
  if (yield* startMove(context, user, halfPaceOf(user, options.choices).squares, true))
    yield* slipPastTargets(context, input, squares);
}

function* spurMount(context: ActionContext, { user, targets, options }: ActionInput): Resolving {
  for (const mount of targets) objectToFatigue(context, mount);
  const tn = escalatingTn("spur", Math.max(1, numberIn(options.choices, "minute") ?? 1));
  yield* rollAgainst(context, { id: "ride", roller: user, stat: "ride", extra: typedBonus(options) }, tn);
}

export const MOVING_ACTIONS = {
  move: {
    cost: "secondary",
    choices: (_context, { user }) => [...speedChoice(user), choice("threatened")],
    *resolve(context, input) {
      const { user, options } = input;
      yield* startMove(context, user, squaresOf(input));
      provokeByMoving(context, user, options);
    },
  },
  sprint: {
    cost: "fullRound",
    choices: (_context, { user }) => [...speedChoice(user), choice("threatened")],
    resolve: (context, input) => sprint(context, input, squaresOf(input)),
  },
  withdraw: {
    cost: "primary",
    choices: (_context, { user }) => [wayChoice(WITHDRAWALS), ...speedChoice(user)],
    *resolve(context, input) {
      const way = wayOf(input, WITHDRAWALS);
      context.report.note(gamePhrase("Note.Withdraws", { way: gamePhrase(`Way.${way}`) }));
      if (way === "move") yield* startMove(context, input.user, squaresOf(input), true);
      if (way === "stand") standUp(context, input.user);
    },
  },
  standFromProne: {
    cost: "secondary",
    choices: () => [choice("threatened")],
    resolve(context, { user, options }) {
      standUp(context, user);
      provoke(context, user, options);
    },
  },
  acrobaticManeuver: {
    cost: "secondary",
    costOf: (_context, input) => (wayOf(input, ACROBATICS) === "quickKipUp" ? "nonaction" : "secondary"),
    choices: (_context, { user }) => [
      wayChoice(ACROBATICS),
      choice("squares", { least: 1 }),
      ...speedChoice(user),
    ],
    resolve: acrobaticManeuver,
  },
  spurMount: {
    cost: "secondary",
    choices: () => [choice("minute", { least: 1, initial: 1, isRequired: true })],
    resolve: spurMount,
  },
} satisfies Record<string, Action>;
