import { readFormula } from "../../../../engine/core/formula";
import type { IntentOf } from "../../../../engine/core/intents";
import type { Resolving } from "../../../../engine/core/resolving";
import { activeCreature, isActive } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import type { AttackResult } from "../attacks/attack";
import { counterWith, markAnswered, offerCounters, readyCounter } from "../attacks/counters";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { editTurn, needsOwnTurn, takeAction, turnOf } from "../turns/turn-state";
import { beginTurnIfWaiting } from "../turns/turns";
import { isUnresisting, useBorrowed } from "./borrow";
import { actionFor, requireAffordable } from "./costs";
import { perform } from "./perform";
import { checkRequirements, requireUsable } from "./requirements";
import { chooseTargets } from "./targets";
import { findAbility, useOf, type Use } from "./use-of";

function* counterattack(
  context: ActionContext,
  use: Use,
  uuids: readonly string[],
  isPaidFor: boolean,
): Resolving {
  const { user, ability } = use;
  const attacker = activeCreature(context.snapshot)?.uuid ?? "";
  if (!isPaidFor) requireAffordable(context, user, ability);
  const targets = chooseTargets(context, use, uuids.length > 0 ? uuids : [attacker]);
  if (targets.some(({ uuid }) => uuid !== attacker)) context.objection(gamePhrase("Refusal.CounterTarget"));

  takeAction(context, user, "reaction");
  checkRequirements(context, use, targets);
  markAnswered(context);
  yield* perform(context, use, targets, isPaidFor ? null : user);
}

function payAction(context: ActionContext, { user, ability, keywords }: Use): void {
  if (keywords.trigger === "missedShot")
    context.objection(gamePhrase("Refusal.NothingToAnswer", { ability: nameOf(user, ability) }));
  takeAction(context, user, actionFor(keywords));
}

/** Stores in the turn state what later actions must know of this one. */
function recordUse(
  context: ActionContext,
  use: Use,
  targets: readonly Fighter[],
  results: readonly AttackResult[],
): void {
  const { user, keywords } = use;
  if (!turnOf(context.snapshot, user) || !isActive(context.snapshot, user)) return;
  if (keywords.traits.includes("movesSlow")) editTurn(context, user, { pace: "slow" });
  readyCounter(context, use, targets);
  if (results.length === 0) return;
  editTurn(context, user, {
    attacks: results.map(({ target, range, hit }) => ({ target, range, hit, answers: 0 })),
  });
  offerCounters(context, user);
}

function* act(context: ActionContext, use: Use, uuids: readonly string[]): Resolving {
  const { user, ability, keywords } = use;
  const borrows = keywords.traits.includes("borrows");
  requireAffordable(context, user, ability);
  const targets = chooseTargets(context, use, borrows ? uuids.slice(0, 1) : uuids);
  payAction(context, use);
  checkRequirements(context, use, targets);
  const resisting =
    keywords.traits.includes("needsUnresisting") && targets.find((target) => !isUnresisting(user, target));
  if (resisting) context.objection(gamePhrase("Refusal.Resists", { who: nameOf(resisting) }));

  const [lender] = targets;
  const borrowed = borrows && lender ? yield* useBorrowed(context, use, lender, uuids.slice(1)) : [];
  const results = yield* perform(context, use, targets, user);
  recordUse(context, use, targets, [...borrowed, ...results]);
}

/** The steps of a use that are the same whoever its target is. */
export function* rehearseUse(context: ActionContext, use: Use): Resolving {
  const { user, ability, keywords } = use;
  requireUsable(user, ability);
  const counter = counterWith(context.snapshot, user, ability);
  if (!counter && needsOwnTurn(actionFor(keywords))) yield* beginTurnIfWaiting(context, user);
  if (counter !== "second") requireAffordable(context, user, ability);
  if (counter) takeAction(context, user, "reaction");
  else payAction(context, use);
  checkRequirements(context, use, []);
}

export function* useAbility(context: ActionContext, intent: IntentOf<"use">): Resolving {
  const user = context.creature(intent.actor);
  const ability = findAbility(user, intent.item);
  requireUsable(user, ability);
  context.report.setItem(user, ability);
  // Read now, so that a bad formula is refused on a miss too.
  if (intent.extraDamage) readFormula(intent.extraDamage);
  const use = useOf(user, ability, intent);

  const counter = counterWith(context.snapshot, user, ability);
  if (counter) {
    yield* counterattack(context, use, intent.targets, counter === "second");
  } else {
    if (needsOwnTurn(actionFor(use.keywords))) yield* beginTurnIfWaiting(context, user);
    yield* act(context, use, intent.targets);
  }
}
