import { Refusal } from "../../../../engine/core/refusal";
import { rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { caughtBy } from "../../../../engine/rules/map-rules";
import { needsTarget, onlyHeals } from "../../../../engine/rules/parts/part";
import type { Keywords } from "../keywords/keywords";
import { areaOf, whyOutOfAreaRange } from "../map/areas";
import { partsOfAbility } from "../parts/holders";
import { mountOf } from "../riding/riders";
import type { ActionContext, Fighter } from "../shapes";
import { hasEscaped, isGone, isIn, stateName } from "../states";
import { gamePhrase } from "../terms";
import type { Use } from "./use-of";

function needsTargets({ ability, keywords }: Use): boolean {
  return needsTarget(partsOfAbility(ability)) || namesTargets(keywords);
}

/** A potion that is used on nobody is drunk. */
function isForUser({ ability, keywords }: Use): boolean {
  return onlyHeals(partsOfAbility(ability)) && !namesTargets(keywords);
}

function namesTargets({ attack, consequences, conditions }: Keywords): boolean {
  return (
    attack !== undefined ||
    consequences.some(({ when }) => when !== "you") ||
    conditions.some(({ of }) => of !== "user")
  );
}

function mostTargets({ targets, bystanders, attackCount }: Keywords): number {
  if (typeof targets === "string" || bystanders === "nearArea") return Infinity;
  return (targets ?? attackCount ?? 1) + (bystanders ?? 0);
}

/** To an attack on several targets, a mount and its riders are one. */
function countWithoutRiders({ snapshot }: ActionContext, targets: readonly Fighter[]): number {
  const targeted = new Set<Fighter | undefined>(targets);
  return targets.filter((target) => !targeted.has(mountOf(snapshot, target))).length;
}

function requirePresent({ keywords }: Use, target: Fighter): void {
  const who = nameOf(target);
  const revives = keywords.consequences.some(({ kind }) => kind === "revive");
  if (revives && !isIn(target, "dead"))
    throw new Refusal(gamePhrase("Refusal.MustBe", { who, state: stateName("dead") }));
  const takesTheDead = revives || keywords.traits.includes("borrows");
  if (takesTheDead ? hasEscaped(target) : isGone(target))
    throw new Refusal(gamePhrase("Refusal.Gone", { who }));
}

function objectToTarget(context: ActionContext, { user, keywords, options }: Use, target: Fighter): void {
  const who = nameOf(target);
  if (options.choices?.willing === true && target.side !== user.side)
    context.objection(gamePhrase("Refusal.NotWilling", { who }));
  if (keywords.attack && target === user && keywords.targets !== "farArea")
    context.objection(gamePhrase("Refusal.AttacksSelf", { who }));
  if (keywords.consequences.some(({ kind }) => kind === "merge") && target === user)
    throw new Refusal(gamePhrase("Refusal.NeedsAnother", { who }));
  const mendsWounds = keywords.consequences.some(({ kind }) => kind === "restDice");
  if (mendsWounds && !isIn(target, "injured"))
    context.objection(gamePhrase("Refusal.MustBe", { who, state: stateName("injured") }));
}

/** Those among the named creatures that the ability's own words leave in. */
function eligible(context: ActionContext, { user, keywords }: Use, named: Fighter[]): Fighter[] {
  const { targets, traits } = keywords;
  const isGroup = typeof targets === "string";
  const isEnemiesOnly = targets === "allEnemies" || targets === "withinReach";
  const pool = targets === "allEnemies" && named.length === 0 ? rosterOf(context.snapshot) : named;
  return pool.filter((target) => {
    if (isGroup && isGone(target)) return false;
    // A single chosen target is kept even if it is an ally, since the user must have meant it.
    if (isEnemiesOnly && target.side === user.side && named.length !== 1) return false;
    return !traits.includes("onlyDarkMagic") || target.system.isDarkMagic;
  });
}

/** The creatures that this use falls on, the main target first. An ability that needs none ignores any. */
export function chooseTargets(context: ActionContext, use: Use, uuids: readonly string[]): Fighter[] {
  if (!needsTargets(use)) {
    const fault = use.options.aim && areaOf(context, use)?.fault;
    if (fault) context.objection(fault);
    return [];
  }
  // An empty area is allowed, since a refusal would reveal that nobody is hidden there.
  const area = uuids.length === 0 || use.options.aim ? areaOf(context, use) : null;
  if (area) return caughtBy(context, area, uuids);
  if (uuids.length === 0 && isForUser(use)) return [use.user];

  const ability = nameOf(use.user, use.ability);
  const targets = eligible(context, use, context.creatures(uuids));
  if (targets.length === 0)
    throw new Refusal(gamePhrase(uuids.length > 0 ? "Refusal.NoFitTarget" : "Refusal.NoTarget", { ability }));

  for (const target of targets) requirePresent(use, target);
  const most = mostTargets(use.keywords);
  const count = most > 1 ? countWithoutRiders(context, targets) : targets.length;
  if (count > most) context.objection(gamePhrase("Refusal.TooManyTargets", { ability, most, count }));
  for (const target of targets) {
    objectToTarget(context, use, target);
    const reason = whyOutOfAreaRange(context, use, target);
    if (reason) context.objection(reason);
  }
  return targets;
}
