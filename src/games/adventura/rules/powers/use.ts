import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { isActive } from "../../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../../engine/core/text";
import { requireItem } from "../../../../engine/rules/items";
import { caughtBy } from "../../../../engine/rules/map-rules";
import { requireWithinLimits } from "../../../../engine/rules/parts/limits";
import { afterUse } from "../../../../engine/rules/parts/triggers";
import { provoke } from "../attacks/provoking";
import { defensiveKeywordOf } from "../attacks/reactions";
import { endUnusedFocus, loseFocus, posturesOf } from "../effects";
import { addMark, countMarks, editFighter, isPower, meleeWeaponsOf, turnOf } from "../fighters";
import { isDead } from "../health/bands";
import { areaOf } from "../map/areas";
import { closeOpening } from "../map/threats";
import { createPowerZone, crossZones, partRules, zoneMark } from "../map/zones";
import type { ActionContext, Fighter, Power } from "../shapes";
import { gamePhrase } from "../terms";
import { pay, payForAca } from "../turns/economy";
import { inflictEffects, useOf, type Use } from "./applying";
import { perform } from "./perform";
import { passesTrapsAndFocus } from "./traps-and-focus";
import { spendUse, usesAsked, usesLeft, whyBarred } from "./uses";

export function findPower(holder: Fighter, uuid: unknown): Power {
  return requireItem(holder.items.filter(isPower), uuid);
}

/** A Zone or a Trap stays, and may be laid where nobody stands. */
function staysOnMap({ system }: Power): boolean {
  return system.zoneRounds > 0 || system.area === "trap";
}

export function requireUsable(context: ActionContext, user: Fighter, power: Power): void {
  const values = { who: nameOf(user), power: nameOf(user, power) };
  if (!power.system.equipped) throw new Refusal(gamePhrase("Refusal.Unequipped", values));
  if (usesLeft(power) === 0) throw new Refusal(gamePhrase("Refusal.Expended", values));
  requireWithinLimits(partRules, context, { user, item: power });
  const reason = whyBarred(user, power);
  if (reason) context.objection(reason);
}

function chooseTargets(context: ActionContext, { user, power }: Use, uuids: readonly string[]): Fighter[] {
  const { range, area, defense } = power.system;
  const values = { power: nameOf(user, power) };
  if (range === "personal" && !area) return [user];
  const targets = context.creatures(uuids).filter((target) => !area || !isDead(target));
  if (targets.length === 0 && !staysOnMap(power)) throw new Refusal(gamePhrase("Refusal.NoTarget", values));
  if (area) return targets;

  if (targets.length > 1)
    context.objection(gamePhrase("Refusal.OneTarget", { ...values, count: targets.length }));
  for (const target of targets) {
    if (isDead(target)) context.objection(gamePhrase("Refusal.Dead", { who: nameOf(target) }));
    if (defense && target === user)
      context.objection(gamePhrase("Refusal.AttacksSelf", { who: nameOf(user) }));
  }
  return targets;
}

/** A melee attack out of turn, on whoever is taking theirs, is taken to be an ACA. */
export function isAca(
  context: ActionContext,
  { user, power, options }: Use,
  targets: readonly Fighter[],
): boolean {
  const snapshot = context.snapshot;
  if (!meleeWeaponsOf(user).includes(power) || power.system.isReaction) return false;
  const answersTurn =
    turnOf(snapshot, user) !== undefined &&
    !isActive(snapshot, user) &&
    targets.some((target) => isActive(snapshot, target));
  return options.choices?.aca === true || (answersTurn && posturesOf(user, "readying").length === 0);
}

function offerToTouch(context: ActionContext, { user, power }: Use): void {
  const { zoneRounds } = power.system;
  if (zoneRounds > 0) context.report.note(gamePhrase("Note.Zone", { rounds: zoneRounds }));
  context.report.offers.push({
    who: user.uuid,
    isForGm: true,
    label: gamePhrase("Offer.Touch"),
    intent: {
      kind: "procedure",
      id: "touch",
      targets: [],
      source: user.uuid,
      choices: { power: power.uuid },
    },
  });
}

/** A Zone reaches a creature once a Round, however often it comes and goes. */
function* performOnUntouched(context: ActionContext, use: Use, targets: readonly Fighter[]): Resolving {
  const mark = zoneMark(use.power);
  const isZone = use.power.system.zoneRounds > 0;
  const fresh = targets.filter(
    (target) => !isZone || countMarks(context.snapshot, target, "thisRound", mark) === 0,
  );
  for (const target of targets) {
    if (!fresh.includes(target))
      context.report.note(gamePhrase("Note.TouchedAlready", { who: nameOf(target) }));
    else if (isZone) addMark(context, target, "thisRound", mark);
  }
  yield* perform(context, use, fresh);
}

export function* usePower(
  context: ActionContext,
  user: Fighter,
  power: Power,
  intent: IntentOf<"use">,
): Resolving {
  const { cost, isReaction, range, needsFocus } = power.system;
  if (defensiveKeywordOf(power))
    throw new Refusal(gamePhrase("Refusal.OfferedOnCards", { power: nameOf(user, power) }));
  requireUsable(context, user, power);
  const uses = usesAsked(power, intent);
  const left = usesLeft(power) ?? Infinity;
  if (uses > left) context.objection(gamePhrase("Refusal.TooFewUses", { power: nameOf(user, power), left }));
  const use = useOf(user, power, intent, crossZones);
  const area = intent.targets.length === 0 || intent.aim ? areaOf(context, user, power, intent) : null;
  const targets = area
    ? caughtBy(context, area, intent.targets)
    : chooseTargets(context, use, intent.targets);
  if (!area) requireWithinLimits(partRules, context, { user, item: power, targets });
  if (isAca(context, use, targets)) payForAca(context, user);
  else pay(context, user, cost, isReaction);

  if (yield* passesTrapsAndFocus(context, user, power, targets)) {
    if (needsFocus) {
      loseFocus(context, user);
      editFighter(context, user, { sustaining: power.uuid });
    }
    yield* performOnUntouched(context, use, targets);
    yield* inflictEffects(context, use, user, "user");
    yield* afterUse(partRules, context, { user, item: power, targets });
    if (staysOnMap(power) && area) createPowerZone(context, use, area);
    else if (staysOnMap(power)) offerToTouch(context, use);
    else if (needsFocus) endUnusedFocus(context, user);
  }
  if (range === "melee") for (const target of targets) closeOpening(context, user, target);
  spendUse(context, user, power, uses);
  if (range === "ranged") provoke(context, user, intent);
}

/** Someone walks into a Zone, starts a turn in it, or springs a Trap. */
export function* touch(
  context: ActionContext,
  { source = "", targets, choices }: IntentOf<"procedure">,
): Resolving {
  const user = context.creature(source);
  const power = findPower(user, choices?.power);
  if (!staysOnMap(power)) throw new Refusal(phrase("Refusal.Malformed"));
  if (targets.length === 0) throw new Refusal(phrase("Refusal.NoTokens"));
  context.report.setItem(user, power);
  yield* performOnUntouched(context, useOf(user, power, {}, crossZones), context.creatures(targets));
}
