// What an attack with a weapon needs and costs.

import type { IntentOf } from "../../../../engine/core/intents";
import { totalOf } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { holderOf } from "../../../../engine/rules/parts/holders";
import { requireWithinLimits, spendLimits } from "../../../../engine/rules/parts/limits";
import { afterUse } from "../../../../engine/rules/parts/triggers";
import { has } from "../bonuses";
import { amountIn, effortModifiers } from "../choices";
import { editTurn, isHelpless, isIn, stateOn, turnOf } from "../fighters";
import { heldBy, letGo } from "../health/derived-state";
import { partRules } from "../parts/rules";
import type { ActionContext, Fighter, TurnState, Weapon } from "../shapes";
import { renownParts } from "../standing";
import { leave } from "../states";
import { gamePhrase, LOADS } from "../terms";
import { actionsLeft, requireAble, spendAction } from "../turns/order";
import { equippedArmour, heldWeapons, isShield, isTwoHanded, shieldOf } from "../worn";
import { attackArea, creaturesInArea } from "./area-attack";
import { attack } from "./attack";
import { strikeAt } from "./on-the-map";
import { feetReached, isArea } from "./reach";
import { bonusOn, hasOn, MOST_COVER, strikeWith, type Strike } from "./strike";
import { lacksAHand, mainWeapon, secondWeapon, weaponLoadOf } from "./weapons";

const RANGE_A_FOOT_OF_ARC = 4;

export function targetsOtherThan(
  context: ActionContext,
  actor: Fighter,
  uuids: readonly string[] = [],
): Fighter[] {
  const targets = context.creatures(uuids).filter((other) => other !== actor);
  if (targets.length === 0) throw new Refusal(gamePhrase("Refusal.NeedsTarget"));
  return targets;
}

export function requireReadyToAttack(context: ActionContext, attacker: Fighter): void {
  requireAble(context, attacker);
  if (isIn(attacker, "totalDefence"))
    context.objection(gamePhrase("Refusal.TotalDefence", { who: nameOf(attacker) }));
  else if (has(attacker, "parriesAll"))
    context.objection(gamePhrase("Refusal.ParryingStance", { who: nameOf(attacker) }));
}

/** Two weapons must both be light, or one light and one medium. */
function isFairPair(fighter: Fighter, pair: readonly Weapon[]): boolean {
  const [lighter = 0, heavier = 0] = pair
    .map((weapon) => LOADS.indexOf(weaponLoadOf(fighter, weapon)))
    .toSorted();
  return lighter <= LOADS.indexOf("light") && heavier <= LOADS.indexOf("medium") && !pair.some(isTwoHanded);
}

function requireGrip(context: ActionContext, attacker: Fighter, weapon: Weapon): void {
  const values = { who: nameOf(attacker), weapon: nameOf(attacker, weapon) };
  const { kind, equipped, quantity } = weapon.system;
  if (kind === "natural") return;
  if (quantity === 0) throw new Refusal(gamePhrase("Refusal.NoneLeft", values));
  if (!equipped) context.objection(gamePhrase("Refusal.NotInHand", values));
  const isHeavy = LOADS.indexOf(weaponLoadOf(attacker, weapon)) >= LOADS.indexOf("heavy");
  if (isHeavy && lacksAHand(attacker, weapon))
    context.objection(gamePhrase("Refusal.NeedsBothHands", values));
  if (isTwoHanded(weapon) && equippedArmour(attacker).some(isShield))
    context.objection(gamePhrase("Refusal.ShieldInTheWay", values));
  const [main, second] = [mainWeapon(attacker), secondWeapon(attacker)];
  if (main && weapon === second && !isFairPair(attacker, [main, second]))
    context.objection(gamePhrase("Refusal.HeavyPair", values));
}

function requireReputation(context: ActionContext, strike: Strike): void {
  const { attacker } = strike;
  const least = bonusOn(strike, "reputationNeeded");
  if (least > 0 && totalOf(renownParts(attacker)) < least)
    context.objection(gamePhrase("Refusal.NeedsReputation", { who: nameOf(attacker), least }));
}

function requireReach(context: ActionContext, strike: Strike, target: Fighter): void {
  const { attacker, weapon, choices } = strike;
  const feet = feetReached(strike);
  if (amountIn(choices, "range") > feet) context.objection(gamePhrase("Refusal.OutOfRange", { feet }));
  requireReputation(context, strike);
  const ceiling = amountIn(choices, "ceiling");
  const arc = Math.floor(amountIn(choices, "range") / RANGE_A_FOOT_OF_ARC);
  if (strike.isRanged && ceiling > 0 && ceiling < arc)
    context.objection(gamePhrase("Refusal.LowCeiling", { feet: arc }));
  if (amountIn(choices, "cover") > MOST_COVER)
    context.objection(gamePhrase("Refusal.TooMuchCover", { most: MOST_COVER }));
  if (weapon.system.needsHold && stateOn(target, "held")?.system.source !== attacker.uuid)
    context.objection(gamePhrase("Refusal.NeedsHold", { who: nameOf(attacker), other: nameOf(target) }));
}

/** A shield has no dice, so whoever attacks all out with one strikes again with their weapon. */
function followingWeapon(attacker: Fighter): Weapon | undefined {
  const isAllOut = attacker.system.style === "attackOnly" && shieldOf(attacker) !== undefined;
  return secondWeapon(attacker) ?? (isAllOut ? mainWeapon(attacker) : undefined);
}

/** The second weapon follows every attack of the first, or only the round's last, as the style has it. */
function earnOffAttack(
  context: ActionContext,
  attacker: Fighter,
  weapon: Weapon,
  { offAttacks }: TurnState,
): void {
  const { style } = attacker.system;
  if (weapon !== mainWeapon(attacker) || !followingWeapon(attacker) || style === "defensiveAttack") return;
  editTurn(context, attacker, { offAttacks: style === "attackOnly" ? offAttacks + 1 : 1 });
}

function isOffAttack(attacker: Fighter, weapon: Weapon, turn: TurnState): boolean {
  const isDue = attacker.system.style === "attackOnly" || actionsLeft(turn) === 0;
  return weapon === followingWeapon(attacker) && turn.offAttacks > 0 && isDue;
}

export function hasOffAttackDue(attacker: Fighter, turn: TurnState): boolean {
  const weapon = followingWeapon(attacker);
  return weapon !== undefined && isOffAttack(attacker, weapon, turn);
}

function payFor(context: ActionContext, { attacker, weapon, choices }: Strike): void {
  const turn = turnOf(context.snapshot, attacker);
  if (choices.receivesCharge) {
    if (!isIn(attacker, "setAgainstCharge"))
      throw new Refusal(gamePhrase("Refusal.NotSet", { who: nameOf(attacker) }));
    return leave(context, attacker, "setAgainstCharge");
  }
  if (!turn) return;
  if (!isOffAttack(attacker, weapon, turn)) {
    spendAction(context, attacker);
    return earnOffAttack(context, attacker, weapon, turn);
  }
  editTurn(context, attacker, { offAttacks: turn.offAttacks - 1 });
  context.report.note(gamePhrase("Note.SecondWeapon"));
}

function throwCaptive(context: ActionContext, attacker: Fighter, target: Fighter): void {
  const captive = heldBy(context, attacker).find((held) => held !== target);
  if (captive) letGo(context, captive);
  else context.objection(gamePhrase("Refusal.NobodyToThrow", { who: nameOf(attacker) }));
}

function spendAmmunition(context: ActionContext, { attacker, weapon, head, isRanged }: Strike): void {
  const { kind, missile, reloadActions } = weapon.system;
  if (!isRanged || kind === "natural") return;
  if (kind === "launcher" && reloadActions > 0 && turnOf(context.snapshot, attacker))
    context.ledger.edit(weapon, { system: { isLoaded: false } });
  if (kind === "launcher" && !missile) return;
  if (kind === "launcher" && head === weapon)
    throw new Refusal(gamePhrase("Refusal.NoAmmunition", { who: nameOf(attacker), missile }));
  if (head.system.quantity === 0)
    throw new Refusal(
      gamePhrase("Refusal.NoneLeft", { who: nameOf(attacker), weapon: nameOf(attacker, head) }),
    );
  context.ledger.edit(head, { system: { quantity: head.system.quantity - 1 } });
  context.report.secretChange(
    attacker,
    gamePhrase("Change.Left", { item: head.name, count: head.system.quantity }),
  );
}

function reload(context: ActionContext, attacker: Fighter, weapon: Weapon): void {
  spendAction(context, attacker, weapon.system.reloadActions);
  context.ledger.edit(weapon, { system: { isLoaded: true } });
  context.report.change(
    gamePhrase("Change.Reloads", { who: nameOf(attacker), weapon: nameOf(attacker, weapon) }),
  );
}

function offerToReceive(context: ActionContext, charger: Fighter, target: Fighter): void {
  const weapon = heldWeapons(target).find((held) => held.system.kind !== "launcher" && !isArea(held));
  if (!weapon || !isIn(target, "setAgainstCharge") || isHelpless(target)) return;
  context.report.offerUse(gamePhrase("Offer.Receive"), {
    actor: target.uuid,
    item: weapon.uuid,
    targets: [charger.uuid],
    choices: { receivesCharge: true },
  });
}

export function needsReloading(context: ActionContext, attacker: Fighter, { system }: Weapon): boolean {
  return system.kind === "launcher" && !system.isLoaded && turnOf(context.snapshot, attacker) !== undefined;
}

/** The steps of an attack that are the same whoever its target is. */
export function rehearseWeapon(context: ActionContext, strike: Strike): void {
  const { attacker, weapon } = strike;
  requireReadyToAttack(context, attacker);
  requireGrip(context, attacker, weapon);
  if (needsReloading(context, attacker, weapon)) return reload(context, attacker, weapon);
  requireWithinLimits(partRules, context, { user: attacker, item: weapon });
  requireReputation(context, strike);
  payFor(context, strike);
  spendAmmunition(context, strike);
}

function* finishUse(
  context: ActionContext,
  user: Fighter,
  item: Weapon,
  targets: readonly Fighter[],
): Resolving {
  yield* afterUse(partRules, context, { user, item, targets });
  spendLimits(context, holderOf(partRules.vocabulary, user, item));
}

/** It takes one action and one missile, however many it catches. */
function* useOnArea(
  context: ActionContext,
  attacker: Fighter,
  weapon: Weapon,
  intent: IntentOf<"use">,
): Resolving {
  const strike = strikeWith(attacker, weapon, { ...intent.choices, thrown: true });
  requireWithinLimits(partRules, context, { user: attacker, item: weapon });
  const targets = creaturesInArea(context, strike, intent);
  requireReputation(context, strike);
  payFor(context, strike);
  spendAmmunition(context, strike);
  yield* attackArea(context, strike, targets, intent.extraDamage);
  yield* finishUse(context, attacker, weapon, targets);
}

/** Each target takes an attack, and so an action, of its own, unless it sweeps. Using an empty launcher loads it. */
export function* useWeapon(
  context: ActionContext,
  attacker: Fighter,
  weapon: Weapon,
  intent: IntentOf<"use">,
): Resolving {
  if (weapon.system.kind === "ammunition")
    throw new Refusal(gamePhrase("Refusal.IsAmmunition", { weapon: nameOf(attacker, weapon) }));
  requireReadyToAttack(context, attacker);
  requireGrip(context, attacker, weapon);
  if (needsReloading(context, attacker, weapon)) return reload(context, attacker, weapon);
  if (isArea(weapon)) return yield* useOnArea(context, attacker, weapon, intent);

  const extra = effortModifiers(context, attacker, intent);
  const targets = targetsOtherThan(context, attacker, intent.targets);
  requireWithinLimits(partRules, context, { user: attacker, item: weapon, targets });
  for (const [index, target] of targets.entries()) {
    context.report.heading(target);
    const strike = strikeAt(context, attacker, weapon, target, intent.choices);
    if (needsReloading(context, attacker, weapon)) reload(context, attacker, weapon);
    requireReach(context, strike, target);
    if (index === 0 || !hasOn(strike, "sweeps")) payFor(context, strike);
    if (hasOn(strike, "throwsCaptive")) throwCaptive(context, attacker, target);
    spendAmmunition(context, strike);
    yield* attack(context, strike, target, { extra, extraDamage: intent.extraDamage });
    if (strike.choices.charge) offerToReceive(context, attacker, target);
  }
  yield* finishUse(context, attacker, weapon, targets);
}
