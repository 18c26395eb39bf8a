import { readFormula, rollFormula, type Formula } from "../../../../engine/formula";
import { totalOf, withoutZeros, type Modifier } from "../../../../engine/modifiers";
import { sum } from "../../../../engine/numbers";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf, say, type Text } from "../../../../engine/text";
import { figureOf } from "../attributes";
import { has } from "../bonuses";
import type { Fight } from "../shapes";
import { statName } from "../stats";
import { tell } from "../terms";
import { damageParts, type Strike } from "./strike";

const FULL_SWING = 20;

export interface Hit {
  id: string;
  attackTotal: number;
  isCritical: boolean;
  extraDamage?: string;
}

function formulaOf(typed = ""): Formula {
  return typed.trim() ? readFormula(typed) : { dice: [], flat: 0 };
}

export function dealsDamage({ weapon, head }: Strike): boolean {
  return head.system.damage.trim() !== "" || weapon.system.addsStrength;
}

/** The weapon's dice and then the Strength die, with the weapon's own flat part. */
export function damageFormula({ attacker, weapon, head }: Strike): Formula {
  const { dice, flat } = formulaOf(head.system.damage);
  const faces = weapon.system.addsStrength ? figureOf(attacker, "strength", "damageDie") : 0;
  return { dice: faces > 0 ? [...dice, { count: 1, faces }] : dice, flat };
}

function doublingsOf({ attacker, choices }: Strike, { isCritical }: Hit): Text[] {
  const isSneaking = (choices.unaware === true || choices.surprise === true) && has(attacker, "sneakAttack");
  return [
    ...(isCritical && !choices.otherCritical ? [tell("Verdict.critical")] : []),
    ...(choices.charge || choices.receivesCharge ? [tell("Modifier.charge")] : []),
    ...(isSneaking ? [statName("sneakAttack")] : []),
  ];
}

/** Each doubling is of the whole, and rolls nothing more. */
export function* rollDamage(fight: Fight, strike: Strike, hit: Hit): Resolving<number> {
  const [formula, extra] = [damageFormula(strike), formulaOf(hit.extraDamage)];
  const dice = [
    ...(yield* rollFormula(`${hit.id}:damage`, formula)),
    ...(yield* rollFormula(`${hit.id}:extra`, extra)),
  ];
  const modifiers: Modifier[] = [
    { label: nameOf(strike.attacker, strike.head), value: formula.flat },
    ...damageParts(strike),
    { label: tell("Modifier.excess"), value: Math.max(0, hit.attackTotal - FULL_SWING) },
    { label: say("Card.ExtraDamage"), value: extra.flat },
  ];
  const total = (): number => sum(dice) + totalOf(modifiers);
  modifiers.push({ label: tell("Modifier.least"), value: Math.max(0, -total()) });
  for (const cause of doublingsOf(strike, hit))
    modifiers.push({ label: tell("Modifier.doubled", { cause }), value: total() });

  const label = tell("Roll.Damage", { type: tell(`DamageType.${strike.head.system.damageType}`) });
  return fight.report.roll({
    label,
    dice,
    modifiers: withoutZeros(modifiers),
    total: total(),
    isAmount: true,
  }).total;
}
