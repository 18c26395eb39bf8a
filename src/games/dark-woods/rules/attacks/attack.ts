import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { ELEMENTS, type Element } from "../../../../engine/rules/parts/part";
import { afterAttack } from "../../../../engine/rules/parts/triggers";
import { applyConsequences } from "../abilities/consequences";
import { offerAbilitySpend, payAbilitySpend, possibleReactors, spendsOfKind } from "../abilities/spends";
import type { Use } from "../abilities/use-of";
import { hitPointsOf } from "../attributes";
import { poolAgainst } from "../banes-and-boons";
import { attackVerdict, makeCheck, type CheckResult } from "../checks";
import { partRules } from "../parts/rules";
import type { ActionContext, AttackMade } from "../shapes";
import { addState } from "../state-changes";
import { isIn } from "../states";
import { gamePhrase, isOneOf } from "../terms";
import { editTurn, turnOf } from "../turns/turn-state";
import { CRITICAL_MARGIN, killsOnHit, rollDamage } from "./damage";
import { attackModifiers, difficultyOf } from "./modifiers";
import { dealAndIgnite } from "./oil";
import type { Attack } from "./planning";
import { deliverPoison } from "./poison";

export interface AttackResult extends Omit<AttackMade, "answers"> {
  /** A hit whose damage had to drop the target, and would not have. */
  fellShort: boolean;
}

export function* attackCheck(
  context: ActionContext,
  attack: Attack,
  id: string,
): Resolving<CheckResult & { margin: number }> {
  const label = gamePhrase(`Roll.${attack.range}`);
  const against = difficultyOf(context.snapshot, attack);
  const { total, success, isAutomatic } = yield* makeCheck(context, {
    id,
    label,
    oneOfSeveral: attack.isOneOfSeveral
      ? gamePhrase("Roll.AttackOn", { attack: label, who: nameOf(attack.target) })
      : undefined,
    roller: attack.use.user,
    defender: attack.target,
    modifiers: attackModifiers(context.snapshot, attack),
    pool: poolAgainst(attack.use.user, attack.target),
    against,
    rewardsAutomatic: attack.use.keywords.consequences.some(({ when }) => when === "automatic"),
    verdict: attackVerdict,
  });
  return { total, success, isAutomatic, margin: total - against.total };
}

function damageTypeOf({ options, ability }: Use): Element | undefined {
  const type = options.choices?.damageType ?? ability.system.damageType;
  return isOneOf(ELEMENTS, type) ? type : undefined;
}

/** A counterspell takes effect before the roll, though its button comes after. */
function shieldTarget(context: ActionContext, { use, target }: Attack, id: string): void {
  const spends = spendsOfKind(context, "shield", id);
  for (const spend of spends) {
    const { payer } = payAbilitySpend(context, "shield", spend);
    addState(context, target, "defending", 1, { anchor: payer, source: payer });
  }
  if (isIn(target, "defending")) return;
  const allies = possibleReactors(context, target).filter(
    (fighter) => fighter.side === target.side && fighter !== use.user,
  );
  offerAbilitySpend(context, "shield", id, allies, target);
}

/** Without a map, shooters are taken to keep away, so closing on one leaves the attacker rushed. */
function applyNoMapDistance(context: ActionContext, { use: { user }, target, range }: Attack): void {
  const snapshot = context.snapshot;
  if (!snapshot.encounter?.system.darkWoods.hasNoMap) return;
  if (range === "ranged") return editTurn(context, user, { keepsDistance: !isIn(user, "grabbed") });
  if (turnOf(snapshot, target)?.keepsDistance && !isIn(target, "grabbed")) {
    addState(context, user, "rushed", 1, { anchor: user, source: user });
  }
}

function* landHit(
  context: ActionContext,
  attack: Attack,
  key: string,
  margin: number,
): Resolving<{ fellShort: boolean }> {
  const { use, target } = attack;
  const { traits } = use.keywords;
  const damage = killsOnHit(attack) ? null : yield* rollDamage(context, attack, `damage:${key}`, margin);

  const fellShort = traits.includes("killsOrNothing") && (damage ?? 0) < hitPointsOf(target);
  if (fellShort) context.report.note(gamePhrase("Note.FallsShort", { who: nameOf(target) }));
  else if (damage !== null) yield* dealAndIgnite(context, target, damage, damageTypeOf(use));
  deliverPoison(context, use, target);

  const recipient = { on: target, id: `attack:${key}`, damage: damage ?? 0 };
  yield* applyConsequences(context, use, "hit", recipient);
  yield* applyConsequences(context, use, "success", recipient);
  return { fellShort };
}

function* dealHalf(context: ActionContext, attack: Attack, key: string): Resolving {
  const damage = yield* rollDamage(context, attack, `damage:${key}`, 0);
  if (damage !== null)
    yield* dealAndIgnite(context, attack.target, Math.floor(damage / 2), damageTypeOf(attack.use));
}

/** `key` tells its dice from those of the action's other attacks. */
export function* makeAttack(context: ActionContext, attack: Attack, key: string): Resolving<AttackResult> {
  const { use, target, range } = attack;
  const id = `attack:${key}`;
  context.report.heading(target);
  applyNoMapDistance(context, attack);
  shieldTarget(context, attack, id);

  const { success, isAutomatic, margin } = yield* attackCheck(context, attack, id);
  context.report.attacks.push({ target: target.uuid, isHit: success === true });
  const { fellShort } = success ? yield* landHit(context, attack, key, margin) : { fellShort: false };
  const hit = margin >= CRITICAL_MARGIN ? "critical" : "hit";
  yield* afterAttack(partRules, context, {
    attacker: use.user,
    items: [use.ability],
    target,
    result: success ? hit : "miss",
    isMelee: range === "melee",
    dealHalf: () => dealHalf(context, attack, key),
  });
  if (success && isAutomatic) yield* applyConsequences(context, use, "automatic", { on: target, id });
  yield* applyConsequences(context, use, "target", { on: target, id });
  return { target: target.uuid, range, hit: success === true, fellShort };
}
