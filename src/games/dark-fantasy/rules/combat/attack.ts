import { attackPool, inForce } from "../../../../banes-and-boons/in-force";
import { endOn } from "../../../../banes-and-boons/time";
import { totalOf, type Modifier } from "../../../../engine/modifiers";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import { has } from "../bonuses";
import { withRetests } from "../checks/retests";
import { isCatastrophic, isCritical, judge, rollD20, type Rolled } from "../checks/rolls";
import { armourClassParts } from "../figures";
import { takeDamage } from "../health/losses";
import type { Fight, Fighter } from "../shapes";
import { tell } from "../terms";
import { dealsDamage, rollDamage, type Hit } from "./damage";
import { defend } from "./defence";
import { applyRider, avoidsRider, hasRider } from "./riders";
import { attackParts, positionParts, type Strike } from "./strike";
import { isFist } from "./weapons";

/** A total below this misses, whatever the armour. */
const LEAST_TO_HIT = { melee: 5, ranged: 8 };

export interface Aim {
  extra: Modifier[];
  extraDamage?: string;
}

export function rollAttack(
  fight: Fight,
  strike: Strike,
  target: Fighter,
  extra: Modifier[],
): Resolving<Rolled> {
  const { attacker, weapon, isRanged } = strike;
  const kind = weapon.system.isAgainstReflex ? "reflex" : "total";
  const parts = armourClassParts(target, kind);
  const against = {
    label: tell(`ArmourClass.${kind}`),
    modifiers: parts,
    total: totalOf(parts),
    secretOf: target.uuid,
  };
  const roll = {
    roller: attacker,
    label: tell("Roll.Attack"),
    modifiers: [...attackParts(strike), ...positionParts(strike, target), ...extra],
    pool: attackPool(inForce(attacker), target),
  };
  return withRetests(
    fight,
    { id: `${target.uuid}:attack`, roller: attacker, opponent: target },
    function* (id) {
      const rolled = yield* rollD20(fight, id, roll);
      Object.assign(rolled.line, { against, secretOf: undefined });
      if (isCritical(rolled.face)) return judge(rolled, true, "critical");
      if (isCatastrophic(rolled.face)) return judge(rolled, false, "catastrophic");
      const isHit =
        rolled.total > against.total && rolled.total >= LEAST_TO_HIT[isRanged ? "ranged" : "melee"];
      return judge(rolled, isHit, isHit ? "hit" : "miss");
    },
  );
}

/** A parry with the bare hand takes a point from a thrust, and a quarter of any other blow. */
export function* landBlow(
  fight: Fight,
  strike: Strike,
  target: Fighter,
  hit: Hit,
  isOnBareHand = false,
): Resolving {
  if (!dealsDamage(strike)) return;
  const { damageType: type, skipsHitPoints } = strike.head.system;
  const dealt = yield* rollDamage(fight, strike, hit);
  const onBareHand = type === "stabbing" ? 1 : Math.floor(dealt / 4);
  const amount = isOnBareHand ? onBareHand : dealt;
  if (isOnBareHand) fight.report.note(tell("Note.BareHand", { who: nameOf(target), amount }));
  yield* takeDamage(fight, target, { id: hit.id, amount, type, skipsHitPoints, isAttack: true });
}

/** Claws and jaws do, as any weapon does. A punch does not. */
function hurtsBareHands({ head: { system } }: Strike): boolean {
  return system.kind !== "natural" || system.damageType !== "smashing";
}

function* landHit(fight: Fight, strike: Strike, target: Fighter, hit: Hit): Resolving {
  const { sparesDamage } = strike.head.system.rider;
  if (sparesDamage && (yield* avoidsRider(fight, strike, target))) return;
  yield* landBlow(fight, strike, target, hit);
  if (!hasRider(strike)) return;
  if (sparesDamage || !(yield* avoidsRider(fight, strike, target))) applyRider(fight, strike, target);
}

/** One attack, from its roll to the checks of whoever it hurts. Its cost has been paid. True if it lands. */
export function* attack(
  fight: Fight,
  strike: Strike,
  target: Fighter,
  { extra, extraDamage }: Aim,
): Resolving<boolean> {
  const { attacker, choices } = strike;
  const { face, total, isSuccess } = yield* rollAttack(fight, strike, target, extra);
  endOn(fight, attacker, "endsOnAttack");
  if (isCatastrophic(face)) fight.report.note(tell("Note.Catastrophe", { who: nameOf(attacker) }));
  if (!isSuccess) return false;

  const hit = { id: target.uuid, attackTotal: total, isCritical: isCritical(face), extraDamage };
  const stopped =
    hit.isCritical || choices.surprise ? null : yield* defend(fight, target, { id: hit.id, attacker, total });
  if (stopped) {
    const parriedWith = stopped.guard?.weapon;
    const hurts = parriedWith && isFist(parriedWith) && hurtsBareHands(strike) && !has(target, "handParry");
    if (hurts) yield* landBlow(fight, strike, target, hit, true);
    return false;
  }
  yield* landHit(fight, strike, target, hit);
  return true;
}
