import { applyOutsideAdventura } from "../../../banes-and-boons/rules/dropping";
import { BANE_OR_BOON } from "../../../banes-and-boons/rules/shapes";
import { HARM_FACTORS, type IntentOf } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import { isOneOf, nameOf, phrase } from "../../../engine/core/text";
import { syncDerivedState } from "./health/derived-state";
import { heal, lose, takeDamage } from "./health/losses";
import { holdersOf } from "./parts/holders";
import type { ActionContext, DarkFantasy, Fighter } from "./shapes";
import { enter, FOR_THE_FIGHT, leave } from "./states";
import { CONDITIONS, DAMAGE_KINDS, gamePhrase } from "./terms";

/** A loss that passes resistance and reduction, and brings no shock or wounds. */
export const DIRECT = "direct";

export function* harm(
  context: ActionContext,
  target: Fighter,
  { amount: typed, mode, damageType }: IntentOf<"harm">,
): Resolving {
  if (mode === "healing") {
    context.report.change(gamePhrase("Change.Healed", { who: nameOf(target), amount: typed }));
    return heal(context, target, typed);
  }
  const blow = { id: target.uuid, amount: Math.floor(typed * HARM_FACTORS[mode]) };
  if (damageType !== DIRECT) {
    yield* takeDamage(context, target, {
      ...blow,
      type: isOneOf(DAMAGE_KINDS, damageType) ? damageType : undefined,
      isAttack: true,
    });
    return;
  }
  context.report.change(gamePhrase("Change.Takes", { who: nameOf(target), amount: blow.amount }));
  yield* lose(context, target, blow);
}

export function setState(context: ActionContext, { actor, state, active }: IntentOf<"state">): void {
  if (!isOneOf(CONDITIONS, state)) throw new Refusal(phrase("Refusal.Malformed"));
  const fighter = context.creature(actor);
  const isOfFirstFight = state === "firstCombat" || state === "witness";
  context.report.title = gamePhrase(`State.${state}`);
  if (active && isOfFirstFight) leave(context, fighter, state === "witness" ? "firstCombat" : "witness");
  if (active && state === "dead") leave(context, fighter, "unconscious", "coma");
  if (active) enter(context, fighter, state, isOfFirstFight ? FOR_THE_FIGHT : {});
  else leave(context, fighter, state);
  syncDerivedState(context, fighter);
}

export function applyEffect(
  context: ActionContext,
  target: Fighter,
  item: DarkFantasy["item"],
  intent: IntentOf<"drop">,
): void {
  if (item.type !== BANE_OR_BOON) throw new Refusal(phrase("Refusal.MissingItem"));
  applyOutsideAdventura(context, target, item, intent, { holders: holdersOf(target), also: ["defenseDice"] });
}
