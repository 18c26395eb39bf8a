import { applyAsGuest } from "../../../banes-and-boons/dropping";
import { BANE_OR_BOON } from "../../../banes-and-boons/shapes";
import { HARM_FACTORS, type IntentOf } from "../../../engine/intents";
import { Refusal } from "../../../engine/refusal";
import type { Resolving } from "../../../engine/resolving";
import { isOneOf, nameOf, say } from "../../../engine/text";
import { heal, lose, takeDamage } from "./health/losses";
import { settle } from "./health/settle";
import type { DarkFantasy, Fight, Fighter } from "./shapes";
import { enter, FOR_THE_FIGHT, leave } from "./states";
import { CONDITIONS, DAMAGE_TYPES, tell } from "./terms";

/** A loss that passes resistance and reduction, and brings no shock or wounds. */
export const DIRECT = "direct";

export function* harm(
  fight: Fight,
  target: Fighter,
  { amount: typed, mode, damageType }: IntentOf<"harm">,
): Resolving {
  if (mode === "healing") {
    fight.report.change(tell("Change.Healed", { who: nameOf(target), amount: typed }));
    return heal(fight, target, typed);
  }
  const blow = { id: target.uuid, amount: Math.floor(typed * HARM_FACTORS[mode]) };
  if (damageType !== DIRECT) {
    yield* takeDamage(fight, target, {
      ...blow,
      type: isOneOf(DAMAGE_TYPES, damageType) ? damageType : undefined,
      isAttack: true,
    });
    return;
  }
  fight.report.change(tell("Change.Takes", { who: nameOf(target), amount: blow.amount }));
  yield* lose(fight, target, blow);
}

export function setState(fight: Fight, { actor, state, active }: IntentOf<"state">): void {
  if (!isOneOf(CONDITIONS, state)) throw new Refusal(say("Refusal.Malformed"));
  const fighter = fight.creature(actor);
  const isOfFirstFight = state === "firstCombat" || state === "witness";
  fight.report.title = tell(`State.${state}`);
  if (active && isOfFirstFight) leave(fight, fighter, state === "witness" ? "firstCombat" : "witness");
  if (active && state === "dead") leave(fight, fighter, "unconscious", "coma");
  if (active) enter(fight, fighter, state, isOfFirstFight ? FOR_THE_FIGHT : {});
  else leave(fight, fighter, state);
  settle(fight, fighter);
}

export function applyEffect(
  fight: Fight,
  target: Fighter,
  item: DarkFantasy["item"],
  intent: IntentOf<"drop">,
): void {
  if (item.type !== BANE_OR_BOON) throw new Refusal(say("Refusal.MissingItem"));
  applyAsGuest(fight, target, item, intent, ["defenseDice"]);
}
