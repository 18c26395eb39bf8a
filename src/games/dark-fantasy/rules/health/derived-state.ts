import { totalOf } from "../../../../engine/core/modifiers";
import { clamp } from "../../../../engine/core/numbers";
import { editFighter, isCreature, isDown, isHelpless, isIn, itemsOf, stateOn } from "../fighters";
import { hitPointParts, lifePointParts } from "../figures";
import { SPECIES, type ActionContext, type Fighter } from "../shapes";
import { addEffect, endEffect, HOLD_TAG, leave } from "../states";
import { takeBackGains } from "../study-gains";

/** A character that was made by hand, with no species, has its hit points typed. */
export function hasDerivedHitPoints(fighter: Fighter): boolean {
  return !isCreature(fighter) && itemsOf(fighter, SPECIES).length > 0;
}

/** When a maximum changes, the points that are missing stay the same. */
function followMaximums(context: ActionContext, fighter: Fighter): void {
  const { hp, lp } = fighter.system;
  const hitPoints = hasDerivedHitPoints(fighter) ? Math.max(1, totalOf(hitPointParts(fighter))) : hp.max;
  const lifePoints = isCreature(fighter) ? lp.max : totalOf(lifePointParts(fighter));
  editFighter(context, fighter, {
    hp: { max: hitPoints, value: clamp(hp.value + hitPoints - hp.max, 0, hitPoints) },
    lp: { max: lifePoints, value: Math.min(lp.value + lifePoints - lp.max, lifePoints) },
  });
}

export function heldBy(context: ActionContext, captor: Fighter): Fighter[] {
  return context.snapshot.creatures.filter((other) => stateOn(other, "held")?.system.source === captor.uuid);
}

export function letGo(context: ActionContext, captive: Fighter): void {
  leave(context, captive, "held");
  syncDerivedState(context, captive);
}

export function release(context: ActionContext, captive: Fighter, captor: string): void {
  if (stateOn(captive, "held")?.system.source === captor) letGo(context, captive);
}

export function syncDerivedState(context: ActionContext, fighter: Fighter): void {
  takeBackGains(context, fighter);
  followMaximums(context, fighter);
  const mark = stateOn(fighter, "bleeding");
  const isBleeding = fighter.system.wounds > 0 && !isIn(fighter, "dead");
  if (isBleeding && !mark) addEffect(context, fighter, { state: "bleeding" });
  if (mark && !isBleeding) context.ledger.delete(fighter, mark);
  if (!isIn(fighter, "burning")) editFighter(context, fighter, { burned: 0 });
  if (fighter.system.lp.value >= 0) editFighter(context, fighter, { isTreated: false });
  for (const pool of ["hp", "lp"] as const) {
    const { [pool]: points, rested } = fighter.system;
    // Healing cannot be saved up against a later hurt.
    if (rested[pool] > 0 && points.value >= points.max)
      editFighter(context, fighter, { rested: { [pool]: 0 } });
  }
  if (isIn(fighter, "dead")) leave(context, fighter, "held");
  const captor = stateOn(fighter, "held")?.system.source;
  for (const effect of fighter.effects.filter(({ system }) => system.tags.includes(HOLD_TAG)))
    if (effect.system.source !== captor) endEffect(context, fighter, effect);
  if (isHelpless(fighter)) for (const captive of heldBy(context, fighter)) letGo(context, captive);
  if (fighter.combatant) context.ledger.edit(fighter.combatant, { defeated: isDown(fighter) });
}
