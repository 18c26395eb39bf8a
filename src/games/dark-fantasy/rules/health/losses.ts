// From damage to lost points, and the checks that follow.

import { totalOf, type Modifier } from "../../../../engine/core/modifiers";
import { clamp } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { isOneOf, nameOf } from "../../../../engine/core/text";
import { damageAfterDefences } from "../../../../engine/rules/parts/defences";
import { has } from "../bonuses";
import { rollCheck } from "../checks/checks";
import { withRetests } from "../checks/retests";
import { rollOf, rollWithin, type Rolled } from "../checks/rolls";
import { ignoredOnCard } from "../choices";
import { editFighter, isDown, isIn, stateOn } from "../fighters";
import { reductionParts, resistanceOf, systemShockParts } from "../figures";
import { holdersOf } from "../parts/holders";
import type { ActionContext, Fighter, FighterData } from "../shapes";
import { enter, leave } from "../states";
import { statName } from "../stats";
import { DAMAGE_TYPES, gamePhrase, type DamageKind } from "../terms";
import { syncDerivedState } from "./derived-state";

const DAMAGE_A_WOUND = 10;
const IPBS_A_POINT = 3;

export interface Blow {
  id: string;
  amount: number;
  type?: DamageKind;
  /** A fall or a fire opens no wounds. */
  isAttack: boolean;
  skipsReduction?: boolean;
  skipsHitPoints?: boolean;
  sparesLifePoints?: boolean;
  doublesShock?: boolean;
  /** What gets through any resistance or reduction. */
  least?: number;
  leastWounds?: number;
}

function reportPoints(
  context: ActionContext,
  fighter: Fighter,
  before: Pick<FighterData, "hp" | "lp">,
): void {
  for (const [pool, stat] of [
    ["hp", "hitPoints"],
    ["lp", "lifePoints"],
  ] as const) {
    const values = { what: statName(stat), before: before[pool].value, after: fighter.system[pool].value };
    if (values.before !== values.after)
      context.report.secretChange(fighter, gamePhrase("Change.Points", values));
  }
}

function setPoints(context: ActionContext, fighter: Fighter, hitPoints: number, lifePoints: number): void {
  const before = { hp: { ...fighter.system.hp }, lp: { ...fighter.system.lp } };
  editFighter(context, fighter, { hp: { value: hitPoints }, lp: { value: lifePoints } });
  reportPoints(context, fighter, before);
}

export function rollSystemShock(
  context: ActionContext,
  roller: Fighter,
  id: string,
  extra: Modifier[] = [],
): Resolving<Rolled> {
  const roll = {
    roller,
    label: rollOf(roller, statName("systemShock")),
    modifiers: [...systemShockParts(roller), ...extra],
  };
  return withRetests(context, { id, roller, occasion: { stat: "systemShock" } }, (label) =>
    rollWithin(context, label, roll, "d100"),
  );
}

/** The book prints no point of death, so that is the GM's to say. */
function* rollForComa(context: ActionContext, fighter: Fighter, id: string): Resolving {
  if (!isIn(fighter, "coma", "berserk") && !(yield* rollSystemShock(context, fighter, id)).isSuccess) {
    const unconscious = stateOn(fighter, "unconscious");
    if (unconscious) context.ledger.delete(fighter, unconscious);
    enter(context, fighter, "coma");
  }
  if (totalOf(systemShockParts(fighter)) > 0) return;
  context.report.offers.push({
    who: fighter.uuid,
    isForGm: true,
    label: gamePhrase("Offer.Death"),
    intent: { kind: "state", actor: fighter.uuid, state: "dead", active: true },
  });
}

/** Hit points go first. Nothing lessens this, and it causes no shock. */
export function* lose(
  context: ActionContext,
  fighter: Fighter,
  { id, amount, skipsHitPoints }: Omit<Blow, "isAttack">,
): Resolving {
  if (amount <= 0 || isIn(fighter, "dead")) return;
  const { hp, lp } = fighter.system;
  const fromHitPoints = skipsHitPoints ? 0 : Math.min(hp.value, amount);
  setPoints(context, fighter, hp.value - fromHitPoints, lp.value - (amount - fromHitPoints));

  if (fromHitPoints > 0 && hp.value === 0 && !isDown(fighter)) {
    const { isSuccess } = yield* rollCheck(context, `${id}:awake`, {
      roller: fighter,
      of: "willpower",
      isPassive: true,
    });
    if (!isSuccess) enter(context, fighter, "unconscious");
  }
  if (lp.value <= 0) yield* rollForComa(context, fighter, `${id}:coma`);
  syncDerivedState(context, fighter);
}

function mitigated(
  context: ActionContext,
  target: Fighter,
  { amount: dealt, type, skipsReduction }: Blow,
): number {
  const threat = type && { keys: [type], label: gamePhrase(`DamageType.${type}`) };
  const amount = threat ? damageAfterDefences(context, holdersOf(target), dealt, threat) : dealt;
  const percent = isOneOf(DAMAGE_TYPES, type) ? resistanceOf(target, type) : 0;
  const resisted = Math.floor((amount * percent) / 100);
  const reduction = skipsReduction ? 0 : Math.max(0, totalOf(reductionParts(target)));
  const reduced = Math.min(amount - resisted, reduction);
  if (resisted > 0)
    context.report.secretChange(target, gamePhrase("Change.Resists", { percent, amount: resisted }));
  if (reduced > 0) context.report.secretChange(target, gamePhrase("Change.Reduces", { amount: reduced }));
  return amount - resisted - reduced;
}

function afterIpbs(context: ActionContext, target: Fighter, id: string, damage: number): number {
  const label = gamePhrase("Offer.Ipbs", { cost: IPBS_A_POINT });
  return damage - ignoredOnCard(context, target, id, { most: damage, cost: IPBS_A_POINT, label });
}

/** Gives the damage that got through. */
export function* takeDamage(context: ActionContext, target: Fighter, blow: Blow): Resolving<number> {
  const { least = 0, leastWounds = 0 } = blow;
  const most = blow.sparesLifePoints ? target.system.hp.value : Infinity;
  const through = clamp(mitigated(context, target, blow), least, most);
  const taken = afterIpbs(context, target, `${blow.id}:ipbs`, through);
  const opened = blow.isAttack ? Math.max(leastWounds, Math.floor(taken / DAMAGE_A_WOUND)) : 0;
  const who = nameOf(target);
  context.report.change(gamePhrase(taken > 0 ? "Change.Takes" : "Change.Unharmed", { who, amount: taken }));
  context.report.damage.push({ target: target.uuid, amount: taken });
  if (taken === 0) return 0;

  const { shock, wounds } = target.system;
  // Shock lasts until the next initiative roll, so outside a fight there is nothing for it to fall on.
  const isFighting = target.combatant !== null;
  const felt = blow.doublesShock || has(target, "feelsDoubleShock") ? 2 * taken : taken;
  editFighter(context, target, {
    shock: shock + (isFighting ? felt : 0),
    wounds: wounds + opened,
    isTreated: false,
  });
  if (opened > 0)
    context.report.change(
      gamePhrase(opened === 1 ? "Change.Wound" : "Change.Wounds", { who, count: opened }),
    );
  yield* lose(context, target, { ...blow, amount: taken });
  return taken;
}

/** A coma lifts once there are life points, and its bearer wakes once there are hit points too. */
export function regain(
  context: ActionContext,
  fighter: Fighter,
  hitPoints: number,
  lifePoints: number,
): void {
  if (isIn(fighter, "dead")) return context.report.note(gamePhrase("Refusal.Dead", { who: nameOf(fighter) }));
  const { hp, lp } = fighter.system;
  const wasSpent = hp.value === 0 || lp.value <= 0;
  setPoints(
    context,
    fighter,
    Math.min(hp.max, hp.value + hitPoints),
    Math.min(lp.max, lp.value + lifePoints),
  );
  if (lp.value > 0 && isIn(fighter, "coma")) {
    leave(context, fighter, "coma");
    if (hp.value === 0) enter(context, fighter, "unconscious");
  }
  if (wasSpent && lp.value > 0 && hp.value > 0) leave(context, fighter, "unconscious");
  syncDerivedState(context, fighter);
}

export function heal(context: ActionContext, fighter: Fighter, amount: number): void {
  const { value, max } = fighter.system.hp;
  const toHitPoints = Math.min(amount, max - value);
  regain(context, fighter, toHitPoints, amount - toHitPoints);
}
