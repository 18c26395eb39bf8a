import { nameOf } from "../../../../engine/core/text";
import type { Use } from "../abilities/use-of";
import { addMark, markOn } from "../marks";
import type { ActionContext, Fighter } from "../shapes";
import { inflictState } from "../state-changes";
import { gamePhrase } from "../terms";

export const POISON_USES = ["weapon", "food"];

export function isForWeapon({ keywords, options }: Use): boolean {
  return keywords.traits.includes("coatsWeapon") && options.choices?.poison === "weapon";
}

export function coatWeapon(context: ActionContext, { user, ability }: Use): void {
  addMark(context, user, "poisonedWeapon", ability, { source: user.uuid, until: "removal" });
  context.report.change(gamePhrase("Change.CoatsWeapon", { who: nameOf(user) }));
}

/** Call it on a hit. Each dose serves for one. */
export function deliverPoison(context: ActionContext, { user, ability }: Use, target: Fighter): void {
  const dose = ability.system.category === "weapon" && markOn(user, "poisonedWeapon");
  if (!dose) return;
  context.ledger.delete(user, dose);
  context.report.note(gamePhrase("Note.Poisons", { who: nameOf(user) }));
  inflictState(context, target, "stunned", "permanently", { anchor: user, source: user });
}
