import type { Resolving } from "../../../../engine/core/resolving";
import { isActive } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { rollD20, verdictOf } from "../checks";
import { addMark } from "../fighters";
import { traitOf } from "../figures";
import type { CrossZones } from "../map/forced-moves";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, type Defense, type Keyword } from "../terms";
import { chooseDefense, rollDefense } from "./defense";
import { feintOn, poolAgainst, situationModifiers } from "./modifiers";
import { resolveReactions } from "./reactions";
import type { Strike } from "./strike";

export const CRITICAL = 20;

export interface AttackResult {
  /** Whom it hits: its target, or someone else after a reaction. Null on a miss. */
  victim: Fighter | null;
  isCritical: boolean;
  total: number;
  /** Null when none was rolled. */
  defense: { stat: Defense; total: number } | null;
}

export function passesProtected(keywords: readonly Keyword[]): boolean {
  return keywords.includes("defeatDefense") || keywords.includes("unblockable");
}

export function ignoresMitigation(keywords: readonly Keyword[]): boolean {
  return keywords.includes("mitigateMitigation") || passesProtected(keywords);
}

export function hitMark({ uuid }: Fighter): string {
  return `hit:${uuid}`;
}

/** Targets that are given one `diceId` share their rolls, for a GM who rolls once for each type. */
export function* attack(
  context: ActionContext,
  strike: Strike,
  target: Fighter,
  { id, diceId = id }: { id: string; diceId?: string },
  crossZones: CrossZones,
): Resolving<AttackResult> {
  const { user, isPower, keywords } = strike;
  const { face, total, line } = yield* rollD20(context, {
    id: diceId,
    roller: user,
    stat: isPower ? "power" : "accuracy",
    label: gamePhrase("Roll.Attack"),
    also: ["attack"],
    extra: situationModifiers(context, strike, target),
    pool: poolAgainst(strike, target),
  });

  const shield = !passesProtected(keywords) && traitOf(target, "shielded");
  if (shield) context.report.note(gamePhrase("Note.Shielded", { who: nameOf(target), effect: shield.label }));
  const isCritical = face === CRITICAL && !shield;
  let defense: AttackResult["defense"] = null;
  if (!shield && !isCritical && face !== 1) {
    const stat = yield* chooseDefense(context, strike, target, id);
    defense = { stat, total: yield* rollDefense(context, strike, target, stat, { id: diceId, total }) };
  }

  const isHit = isCritical || (defense !== null && total > defense.total);
  line.verdict = verdictOf(isHit, [face === 1 ? "NaturalMiss" : "Miss", isCritical ? "Critical" : "Hit"]);
  const feint = feintOn(user, target);
  if (feint) context.ledger.delete(user, feint);

  const victim = isHit ? yield* resolveReactions(context, strike, target, id, crossZones) : null;
  const isStopped = isHit && victim !== target;
  context.report.attacks.push({ target: target.uuid, isHit: victim === target, isCritical, isStopped });
  if (victim && isActive(context.snapshot, user)) addMark(context, user, "thisTurn", hitMark(victim));
  return { victim, isCritical, total, defense };
}
