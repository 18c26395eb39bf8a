import { readFormula } from "../../../../engine/formula";
import type { IntentOf } from "../../../../engine/intents";
import type { Resolving } from "../../../../engine/resolving";
import { activeCreature } from "../../../../engine/snapshot";
import { nameOf } from "../../../../engine/text";
import type { AttackResult } from "../attacks/attack";
import { counterWith, markAnswered, offerCounters, readyCounter } from "../attacks/counters";
import type { Fight, Fighter } from "../shapes";
import { tell } from "../terms";
import { editTurnState, isActive, needsOwnTurn, takeAction, turnStateOf } from "../turns/turn-state";
import { stepUpIfWaiting } from "../turns/turns";
import { isUnresisting, useBorrowed } from "./borrow";
import { actionFor, requireAffordable } from "./costs";
import { perform } from "./perform";
import { checkRequirements, requireUsable } from "./requirements";
import { chooseTargets } from "./targets";
import { findAbility, useOf, type Use } from "./use-of";

function* counterattack(fight: Fight, use: Use, uuids: readonly string[], isPaidFor: boolean): Resolving {
  const { user, ability } = use;
  const attacker = activeCreature(fight.snapshot)?.uuid ?? "";
  if (!isPaidFor) requireAffordable(fight, user, ability);
  const targets = chooseTargets(fight, use, uuids.length > 0 ? uuids : [attacker]);
  if (targets.some(({ uuid }) => uuid !== attacker)) fight.objection(tell("Refusal.CounterTarget"));

  takeAction(fight, user, "reaction");
  checkRequirements(fight, use, targets);
  markAnswered(fight);
  yield* perform(fight, use, targets, isPaidFor ? null : user);
}

function payAction(fight: Fight, { user, ability, keywords }: Use): void {
  if (keywords.trigger === "missedShot")
    fight.objection(tell("Refusal.NothingToAnswer", { ability: nameOf(user, ability) }));
  takeAction(fight, user, actionFor(keywords));
}

/** Leaves on the turn what later actions must know of this one. */
function remember(
  fight: Fight,
  use: Use,
  targets: readonly Fighter[],
  results: readonly AttackResult[],
): void {
  const { user, keywords } = use;
  if (!turnStateOf(fight.snapshot, user) || !isActive(fight.snapshot, user)) return;
  if (keywords.traits.includes("movesSlow")) editTurnState(fight, user, { pace: "slow" });
  readyCounter(fight, use, targets);
  if (results.length === 0) return;
  editTurnState(fight, user, {
    attacks: results.map(({ target, range, hit }) => ({ target, range, hit, answers: 0 })),
  });
  offerCounters(fight, user);
}

function* act(fight: Fight, use: Use, uuids: readonly string[]): Resolving {
  const { user, ability, keywords } = use;
  const borrows = keywords.traits.includes("borrows");
  requireAffordable(fight, user, ability);
  const targets = chooseTargets(fight, use, borrows ? uuids.slice(0, 1) : uuids);
  payAction(fight, use);
  checkRequirements(fight, use, targets);
  const resisting =
    keywords.traits.includes("needsUnresisting") && targets.find((target) => !isUnresisting(user, target));
  if (resisting) fight.objection(tell("Refusal.Resists", { who: nameOf(resisting) }));

  const [lender] = targets;
  const borrowed = borrows && lender ? yield* useBorrowed(fight, use, lender, uuids.slice(1)) : [];
  const results = yield* perform(fight, use, targets, user);
  remember(fight, use, targets, [...borrowed, ...results]);
}

export function* useAbility(fight: Fight, intent: IntentOf<"use">): Resolving {
  const user = fight.creature(intent.actor);
  const ability = findAbility(user, intent.item);
  requireUsable(user, ability);
  fight.report.title = nameOf(user, ability);
  fight.report.img = ability.img;
  // Read now, so that a bad formula is refused on a miss too.
  if (intent.extraDamage) readFormula(intent.extraDamage);
  const use = useOf(user, ability, intent);

  const counter = counterWith(fight.snapshot, user, ability);
  if (counter) {
    yield* counterattack(fight, use, intent.targets, counter === "second");
  } else {
    if (needsOwnTurn(actionFor(use.keywords))) yield* stepUpIfWaiting(fight, user);
    yield* act(fight, use, intent.targets);
  }
}
