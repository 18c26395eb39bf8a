import { readFormula } from "../../../../engine/core/formula";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import type { Element } from "../../../../engine/rules/parts/part";
import type { Use } from "../abilities/use-of";
import { dealDamage } from "../hit-points";
import { addMark, markOn } from "../marks";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { rollPlainDamage } from "./plain-damage";

const OIL_DAMAGE = "2d6";

export function douse(context: ActionContext, { user, ability }: Use, target: Fighter): void {
  if (!markOn(target, "oiled"))
    addMark(context, target, "oiled", ability, { source: user.uuid, until: "encounterEnd" });
  context.report.change(gamePhrase("Change.Doused", { who: nameOf(target) }));
}

/** Deals damage. Fire also ignites any oil on its target, which burns once. */
export function* dealAndIgnite(
  context: ActionContext,
  target: Fighter,
  amount: number,
  type?: Element,
): Resolving {
  dealDamage(context, target, amount, type);
  const oil = type === "fire" && markOn(target, "oiled");
  if (!oil) return;
  context.ledger.delete(target, oil);
  const roll = { id: context.nextLabel(`oil:${target.uuid}`), label: gamePhrase("Roll.Oil") };
  dealDamage(context, target, yield* rollPlainDamage(context, readFormula(OIL_DAMAGE), roll), "fire");
}
