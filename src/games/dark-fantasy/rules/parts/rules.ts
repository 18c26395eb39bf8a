import {
  giveBaneOutsideAdventura,
  hasBaneOrBoon,
  leaveCounter,
} from "../../../../banes-and-boons/rules/parts";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { isOneOf, nameOf } from "../../../../engine/core/text";
import type { Landing, PartRules } from "../../../../engine/rules/parts/part-rules";
import { rollSave } from "../checks/saves";
import { forceMove } from "../combat/on-the-map";
import type { EntryData } from "../entries";
import { isIn } from "../fighters";
import { syncDerivedState } from "../health/derived-state";
import { heal, takeDamage } from "../health/losses";
import type { ActionContext, DarkFantasy } from "../shapes";
import { enter, FOR_THE_FIGHT, forRounds } from "../states";
import { DAMAGE_KINDS, gamePhrase, SAVES } from "../terms";
import { requireAble, spendAction } from "../turns/order";
import { holdersOf, PART_STATES, vocabulary } from "./holders";

function leaveEffect(context: ActionContext, landing: Landing<DarkFantasy>): void {
  const { part, source, target } = landing;
  if (part.kind !== "state") leaveCounter(context, landing);
  else if (!isOneOf(PART_STATES, part.state)) giveBaneOutsideAdventura(partRules, context, landing);
  else {
    // The round in which it lands is mostly gone, so it is not counted.
    const ending = { turns: forRounds(part.turns + 1), fight: FOR_THE_FIGHT, removal: {} }[part.until];
    enter(context, target, part.state, { source: source.uuid, ...ending });
  }
  syncDerivedState(context, target);
}

function* passesSave(
  context: ActionContext,
  { part, target: roller, id }: Landing<DarkFantasy>,
): Resolving<boolean> {
  if (!isOneOf(SAVES, part.save)) return false;
  const terms = { id: `${id}:save`, roller, target: part.dc, isCalledFor: true };
  return (yield* rollSave(context, part.save, terms)).isSuccess;
}

export const partRules: PartRules<DarkFantasy> = {
  vocabulary,
  holdersOf,
  isIn: (fighter, state) =>
    isOneOf(PART_STATES, state) ? isIn(fighter, state) : hasBaneOrBoon(fighter, state),
  isHurt: ({ system: { hp, lp } }) => hp.value < hp.max || lp.value < lp.max,
  damage(context, { part: { damageType }, target, id }, amount) {
    const type = isOneOf(DAMAGE_KINDS, damageType) ? damageType : undefined;
    return takeDamage(context, target, { id, amount, type, isAttack: false, skipsReduction: true });
  },
  heal(context, target, amount) {
    context.report.change(gamePhrase("Change.Healed", { who: nameOf(target), amount }));
    heal(context, target, amount);
  },
  leaveEffect,
  move: (context, { part, source, target }) =>
    forceMove(context, source, target, part.value, part.kind === "pull"),
  passesSave,
  payForGear(context, user, item) {
    if ((item.system as EntryData).level === 0)
      throw new Refusal(gamePhrase("Refusal.NotLearned", { who: nameOf(user), entry: nameOf(user, item) }));
    requireAble(context, user);
    spendAction(context, user);
  },
};
