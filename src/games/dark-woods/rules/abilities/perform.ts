import { endOn } from "../../../../banes-and-boons/rules/time";
import { typedBonus } from "../../../../engine/core/modifiers";
import type { Resolving } from "../../../../engine/core/resolving";
import { targetKeys } from "../../../../engine/core/script";
import { nameOf } from "../../../../engine/core/text";
import { afterUse } from "../../../../engine/rules/parts/triggers";
import { makeAttack, type AttackResult } from "../attacks/attack";
import { abilityModifier, coordinationModifiers } from "../attacks/modifiers";
import { planAttacks, type Attack } from "../attacks/planning";
import { coatWeapon, isForWeapon } from "../attacks/poison";
import { flatDc, makeCheck } from "../checks";
import { changeForm } from "../forms";
import { layHazard, leavesHazard } from "../map/hazards";
import { placeOf, whyOutOfRange } from "../map/reach";
import { partRules } from "../parts/rules";
import type { ActionContext, Fighter } from "../shapes";
import { effectsOf } from "../states";
import { gamePhrase } from "../terms";
import { summon } from "./arrivals";
import { applyConsequences } from "./consequences";
import { payActionPoints, priceOf, spendUse } from "./costs";
import { soothe } from "./healing";
import { offerLaterRolls } from "./later-rolls";
import { offerAbilitySpend, payAbilitySpend, possibleReactors, spendsOfKind } from "./spends";
import { isToggled, type Use } from "./use-of";

function isInterrupted(context: ActionContext, { user, ability }: Use): boolean {
  if (ability.system.category !== "spell") return false;
  const [spend] = spendsOfKind(context, "interrupt", "spell");
  if (spend) {
    payAbilitySpend(context, "interrupt", spend);
    context.report.note(gamePhrase("Note.Interrupted", { ability: nameOf(user, ability) }));
    return true;
  }
  const foes = possibleReactors(context, user).filter(({ side }) => side !== user.side);
  offerAbilitySpend(context, "interrupt", "spell", foes, user);
  return false;
}

/** What happens to a target that is not attacked: an ally who is helped, or a bystander to an attack. */
function* affect(context: ActionContext, use: Use, target: Fighter, id: string): Resolving {
  const { user, ability, keywords } = use;
  const recipient = { on: target, id };
  if (keywords.checkDc !== undefined && !keywords.attack) {
    const modifiers = [
      ...coordinationModifiers(context.snapshot, user, isToggled(use, "darkness")),
      abilityModifier(user, ability),
      ...typedBonus(use.options),
    ];
    const check = {
      id,
      label: gamePhrase("Attribute.coordination"),
      roller: user,
      modifiers,
      against: flatDc(keywords.checkDc),
    };
    const { success, isAutomatic } = yield* makeCheck(context, check);
    if (success) yield* applyConsequences(context, use, "success", recipient);
    if (success) yield* applyConsequences(context, use, "hit", recipient);
    if (success && isAutomatic) yield* applyConsequences(context, use, "automatic", recipient);
  }
  yield* applyConsequences(context, use, "target", recipient);
}

/** A weapon that is thrown and then swung is only thrown at a lone target that is out of reach. */
function attacksInRange(context: ActionContext, use: Use, targets: readonly Fighter[]): Attack[] {
  const planned = planAttacks(use, targets);
  const isThrownFirst = targets.length === 1 && planned[0]?.range === "ranged";
  return planned.filter((attack) => {
    const reason = whyOutOfRange(context.snapshot, attack);
    const isSkipped = reason !== null && isThrownFirst && attack.range === "melee";
    if (isSkipped) context.report.note(gamePhrase("Note.OnlyThrown"));
    else if (reason) context.objection(reason);
    return !isSkipped;
  });
}

function* takeEffect(
  context: ActionContext,
  use: Use,
  targets: readonly Fighter[],
): Resolving<AttackResult[]> {
  const { user, ability, keywords } = use;
  const attacks = attacksInRange(context, use, targets);
  const results: AttackResult[] = [];
  const keyFor = targetKeys();
  for (const attack of attacks) results.push(yield* makeAttack(context, attack, keyFor(attack.target.uuid)));

  const isOwnCheck = targets.length === 0 && keywords.checkDc !== undefined;
  const spared = isOwnCheck
    ? [user]
    : targets.filter((target) => !attacks.some((attack) => attack.target === target));
  for (const target of spared) {
    if (attacks.length > 0 || use.options.aim) context.report.heading(target);
    yield* affect(context, use, target, `${ability.uuid}:${target.uuid}`);
  }
  if (keywords.consequences.some(({ kind }) => kind === "soothe")) yield* soothe(context, user, targets);

  if (attacks.length > 0 || use.options.aim) context.report.heading(user);
  if (attacks.length > 0) endOn(context, user, "endsOnAttack");
  const isHeld = (target: Fighter): boolean =>
    effectsOf(target, "grabbed").some(({ system }) => system.source === user.uuid && system.turns > 0);
  yield* applyConsequences(context, use, "you", {
    on: user,
    id: ability.uuid,
    isHoldingTarget: targets.some(isHeld),
  });
  yield* afterUse(partRules, context, { user, item: ability, targets });
  if (keywords.traits.includes("changesForm")) changeForm(context, use);
  yield* summon(context, use);
  if (isForWeapon(use)) coatWeapon(context, use);
  else if (!layHazard(context, use)) offerLaterRolls(context, use);
  return results;
}

/** True when the rules have done what the line would otherwise remind the table of. */
function isCarriedOut({ snapshot, report }: ActionContext, use: Use): boolean {
  const { user, keywords, options } = use;
  if (report.arrivals.length > 0 || isForWeapon(use)) return true;
  if (keywords.traits.includes("shortRange")) return placeOf(snapshot, user) !== undefined;
  return options.aim !== undefined && leavesHazard(keywords);
}

/** Carries out a use that has been allowed. `holder` is whose uses it spends, or null if it is paid for already. */
export function* perform(
  context: ActionContext,
  use: Use,
  targets: readonly Fighter[],
  holder: Fighter | null,
): Resolving<AttackResult[]> {
  const { user, ability, keywords } = use;
  if (holder) payActionPoints(context, user, priceOf(use));
  const results = isInterrupted(context, use) ? [] : yield* takeEffect(context, use, targets);

  const isRefunded = keywords.traits.includes("refundsIfShort") && results.some(({ fellShort }) => fellShort);
  if (holder && !isRefunded) spendUse(context, holder, ability);
  const clauses = [...(isCarriedOut(context, use) ? [] : keywords.reminders), ...keywords.unread];
  if (clauses.length > 0)
    context.report.note(gamePhrase("Note.ByHand", { clauses: nameOf(user, { name: clauses.join("; ") }) }));
  return results;
}
