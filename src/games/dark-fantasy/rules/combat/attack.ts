import { attackPool, inForce } from "../../../../banes-and-boons/rules/in-force";
import { endOn } from "../../../../banes-and-boons/rules/time";
import { totalOf, type Modifier } from "../../../../engine/core/modifiers";
import { ask, type Resolving } from "../../../../engine/core/resolving";
import { rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { afterAttack, type AttackOutcome } from "../../../../engine/rules/parts/triggers";
import type { Difficulty } from "../../../../engine/rules/report";
import { ratingOf } from "../attributes";
import { activeBoosts, has } from "../bonuses";
import { rollCheck } from "../checks/checks";
import { withRetests } from "../checks/retests";
import { isCatastrophic, isCritical, judge, rollD20, type Roll, type Rolled } from "../checks/rolls";
import { isDown } from "../fighters";
import { armourClassParts } from "../figures";
import { takeDamage } from "../health/losses";
import { partRules } from "../parts/rules";
import type { ActionContext, DarkFantasy, Fighter } from "../shapes";
import { enter } from "../states";
import { gamePhrase } from "../terms";
import { boostsSharingToggle, useUp } from "../turns/using-up";
import { amountFor, rollAmount } from "./amounts";
import { dealsDamage, rollDamage, type Hit } from "./damage";
import { defend } from "./defence";
import { applyRider, avoidsRider, hasRider, push, rollShockDie } from "./riders";
import {
  attackParts,
  bonusOn,
  hasOn,
  labelOn,
  occasionOf,
  positionParts,
  roundParts,
  type Strike,
} from "./strike";
import { isFist } from "./weapons";

/** A total below this misses, whatever the armour. */
const LEAST_TO_HIT = { melee: 5, ranged: 8 };

const NOBODY = "nobody";

export interface Aim {
  extra: Modifier[];
  extraDamage?: string;
}

function* rollToHit(
  context: ActionContext,
  id: string,
  roll: Roll,
  against: Difficulty,
  least: number,
): Resolving<Rolled> {
  const rolled = yield* rollD20(context, id, roll);
  rolled.line.against = against;
  if (isCritical(rolled.face)) return judge(rolled, true, "critical");
  if (isCatastrophic(rolled.face)) return judge(rolled, false, "catastrophic");
  const isHit = rolled.total > against.total && rolled.total >= least;
  return judge(rolled, isHit, isHit ? "hit" : "miss");
}

export function rollAttack(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  extra: Modifier[],
): Resolving<Rolled> {
  const { attacker, weapon, isRanged } = strike;
  const kind = weapon.system.isAgainstReflex ? "reflex" : "total";
  const parts = armourClassParts(target, kind);
  const against = {
    label: gamePhrase(`ArmourClass.${kind}`),
    modifiers: parts,
    total: totalOf(parts),
    secretOf: target.uuid,
  };
  const roll = {
    roller: attacker,
    label: gamePhrase("Roll.Attack"),
    modifiers: [
      ...attackParts(strike),
      ...positionParts(strike, target),
      ...roundParts(context.snapshot, strike),
      ...extra,
    ],
    pool: attackPool(inForce(attacker), target),
  };
  return withRetests(
    context,
    { id: `${labelOn(strike, target)}:attack`, roller: attacker, opponent: target },
    (id) => rollToHit(context, id, roll, against, LEAST_TO_HIT[isRanged ? "ranged" : "melee"]),
  );
}

/** A parry with the bare hand takes a point from a thrust, and a quarter of any other blow. */
export function* landBlow(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  hit: Hit,
  isOnBareHand = false,
): Resolving<number> {
  if (!dealsDamage(strike)) return 0;
  const { damageType: type, skipsHitPoints } = strike.head.system;
  const dealt = yield* rollDamage(context, strike, hit);
  const onBareHand = type === "stabbing" ? 1 : Math.floor(dealt / 4);
  const amount = isOnBareHand ? onBareHand : dealt;
  if (isOnBareHand) context.report.note(gamePhrase("Note.BareHand", { who: nameOf(target), amount }));
  return yield* takeDamage(context, target, {
    id: hit.id,
    amount,
    type,
    skipsHitPoints,
    isAttack: true,
    sparesLifePoints: hasOn(strike, "sparesLifePoints"),
    doublesShock: hasOn(strike, "doubleShock"),
    least: bonusOn(strike, "leastDamage"),
    leastWounds: bonusOn(strike, "leastWounds"),
  });
}

/** Claws and jaws hurt a hand that parries them, as any weapon does. A punch does not. */
function hurtsBareHands({ head: { system } }: Strike): boolean {
  return system.kind !== "natural" || system.damageType !== "smashing";
}

function* dealDamageIfAvoided(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  { id }: Hit,
): Resolving {
  const { rider, damageType: type } = strike.head.system;
  if (!rider.damageIfAvoided.trim()) return;
  const formula = amountFor(strike, rider.damageIfAvoided);
  const amount = yield* rollAmount(context, `${id}:graze`, gamePhrase("Stat.damage"), formula);
  yield* takeDamage(context, target, { id, amount, type, isAttack: true });
}

/** Gives the damage of its blow. A rider that bears on the damage is resisted first. */
export function* landHit(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  hit: Hit,
): Resolving<number> {
  const { sparesDamage, halvesDamage } = strike.head.system.rider;
  const comesFirst = sparesDamage || halvesDamage;
  yield* push(context, strike, target, hit);
  const isResisted = comesFirst && (yield* avoidsRider(context, strike, target));
  if (isResisted && sparesDamage) {
    yield* dealDamageIfAvoided(context, strike, target, hit);
    return 0;
  }
  const taken = yield* landBlow(context, strike, target, isResisted ? { ...hit, isHalved: true } : hit);
  yield* rollShockDie(context, strike, target, hit);
  if (hasRider(strike) && (comesFirst || !(yield* avoidsRider(context, strike, target))))
    yield* applyRider(context, strike, target);
  if (hasOn(strike, "fallsToo")) enter(context, strike.attacker, "prone");
  return taken;
}

/** A free attack on another of the victim's side, for half damage. */
function* runThrough(context: ActionContext, strike: Strike, victim: Fighter): Resolving {
  const { attacker } = strike;
  const others = rosterOf(context.snapshot).filter(
    (other) => other.side === victim.side && other !== victim && other !== attacker && !isDown(other),
  );
  if (others.length === 0)
    return context.report.note(gamePhrase("Note.RunsThrough", { who: nameOf(victim) }));
  const answer = yield* ask({
    id: `${victim.uuid}:through`,
    seat: attacker.seat,
    prompt: gamePhrase("Question.RunThrough", { who: nameOf(victim) }),
    options: [
      ...others.map((other) => ({ id: other.uuid, label: nameOf(other) })),
      { id: NOBODY, label: gamePhrase("Choice.none") },
    ],
    fallback: NOBODY,
  });
  const next = others.find(({ uuid }) => uuid === answer);
  if (!next) return;
  context.report.heading(next);
  yield* attack(context, { ...strike, choices: {}, through: victim }, next, { extra: [] });
}

/** The damage above which a blow goes on through its victim. */
function stoppingPoint(strike: Strike, target: Fighter): number {
  if (strike.isRanged || strike.through || !hasOn(strike, "runsThrough")) return Infinity;
  const ofStamina = strike.head.system.damageType === "stabbing" ? ratingOf(target, "stamina") : Infinity;
  return Math.min(2 * target.system.hp.value, ofStamina);
}

function* withSurprise(context: ActionContext, strike: Strike, roller: Fighter): Resolving<Strike> {
  if (!hasOn(strike, "suckerPunch")) return strike;
  const id = `${labelOn(strike, roller)}:alert`;
  const { isSuccess } = yield* rollCheck(context, id, { roller, of: "awareness", isPassive: true });
  return isSuccess ? strike : { ...strike, choices: { ...strike.choices, surprise: true } };
}

/** Null for a miss, or for a hit that a defence stops. */
function* tryToHit(context: ActionContext, strike: Strike, target: Fighter, aim: Aim): Resolving<Hit | null> {
  const { attacker, choices } = strike;
  const sure = {
    id: labelOn(strike, target),
    attackTotal: 0,
    margin: 0,
    isCritical: false,
    extraDamage: aim.extraDamage,
  };
  const rolled = hasOn(strike, "sureHit") ? undefined : yield* rollAttack(context, strike, target, aim.extra);
  endOn(context, attacker, "endsOnAttack");
  if (!rolled) return sure;
  const { face, total, line, isSuccess } = rolled;
  if (isCatastrophic(face)) context.report.note(gamePhrase("Note.Catastrophe", { who: nameOf(attacker) }));
  if (!isSuccess) return null;

  const margin = total - (line.against?.total ?? 0);
  const hit = {
    id: sure.id,
    attackTotal: total,
    margin,
    isCritical: isCritical(face),
    extraDamage: aim.extraDamage,
  };
  const stopped =
    hit.isCritical || choices.surprise
      ? null
      : yield* defend(context, target, { id: hit.id, attacker, total });
  if (!stopped) return hit;
  const parriedWith = stopped.guard?.weapon;
  const hurts = parriedWith && isFist(parriedWith) && hurtsBareHands(strike) && !has(target, "handParry");
  if (hurts) yield* landBlow(context, strike, target, hit, true);
  return null;
}

/** `graze` is the blow that a part may still land after a miss. */
export function runAttackParts(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  result: AttackOutcome<DarkFantasy>["result"],
  graze?: Hit,
): Resolving {
  const { attacker, weapon, head, isRanged } = strike;
  return afterAttack(partRules, context, {
    attacker,
    items: [...new Set([weapon, head])],
    target,
    result,
    isMelee: !isRanged,
    *dealHalf() {
      if (graze) yield* landBlow(context, strike, target, graze);
    },
  });
}

/** Those that serve one attack in a fight. */
export function useUpBoosts(context: ActionContext, strike: Strike): void {
  const boosts = activeBoosts(strike.attacker, ["onceAFight"], occasionOf(strike));
  useUp(context, strike.attacker, boosts.flatMap(boostsSharingToggle));
}

/** One attack, from its roll to the checks of whoever it hurts. Its cost has been paid. True if it lands. */
export function* attack(
  context: ActionContext,
  declared: Strike,
  target: Fighter,
  aim: Aim,
): Resolving<boolean> {
  const strike = yield* withSurprise(context, declared, target);
  const stopsAt = stoppingPoint(strike, target);
  const hit = yield* tryToHit(context, strike, target, aim);
  context.report.attacks.push({ target: target.uuid, isHit: hit !== null, isCritical: hit?.isCritical });
  const taken = hit ? yield* landHit(context, strike, target, hit) : 0;
  const landed = hit?.isCritical ? "critical" : "hit";
  const graze = { id: labelOn(strike, target), attackTotal: 0, margin: 0, isCritical: false, isHalved: true };
  yield* runAttackParts(context, strike, target, hit ? landed : "miss", graze);
  useUpBoosts(context, strike);
  if (hit && taken > stopsAt) yield* runThrough(context, strike, target);
  return hit !== null;
}
