import { readFormula } from "../../../engine/core/formula";
import type { IntentOf } from "../../../engine/core/intents";
import { totalOf, typedBonus, withoutZeros, type Modifier } from "../../../engine/core/modifiers";
import { sum } from "../../../engine/core/numbers";
import { Refusal } from "../../../engine/core/refusal";
import { rollDice, type Resolving } from "../../../engine/core/resolving";
import { phrase } from "../../../engine/core/text";
import type { Choice } from "../../../engine/rules/views";
import { coordinationModifiers } from "./attacks/modifiers";
import { rollPlainDamage } from "./attacks/plain-damage";
import { attributesOf, readPower, restDiceFor, toughnessOf, type Power } from "./attributes";
import { flatDc, makeCheck } from "./checks";
import { eventCheckChoices, eventModifiers, type EventCheck } from "./event-checks";
import type { ActionContext, Fighter } from "./shapes";
import { DEFENSES, gamePhrase, isOneOf } from "./terms";

export const NAMED_CHECKS = [...DEFENSES, "coordination", "focus"].map((id) => ({
  id,
  label: gamePhrase(`Attribute.${id}`),
}));

/** A check with Focus or a defense is a single event check. */
function eventCheckWith(roller: Fighter, stat: string): EventCheck | null {
  const check = { roller, payer: roller, important: null };
  if (isOneOf(DEFENSES, stat)) return { ...check, defense: stat };
  return stat === "focus" ? check : null;
}

export function choicesForCheck(context: ActionContext, { actor, stat }: IntentOf<"check">): Choice[] {
  const check = eventCheckWith(context.creature(actor), stat);
  return check ? eventCheckChoices(check) : [];
}

export function checkModifiers(
  context: ActionContext,
  roller: Fighter,
  intent: IntentOf<"check">,
): Modifier[] {
  if (intent.stat === "coordination")
    return [...coordinationModifiers(context.snapshot, roller), ...typedBonus(intent)];
  const check = eventCheckWith(roller, intent.stat);
  if (!check) throw new Refusal(phrase("Refusal.Malformed"));
  return eventModifiers(context, check, intent);
}

function* rollAmount(
  context: ActionContext,
  intent: IntentOf<"check">,
  { dice: count, pips }: Power,
): Resolving {
  const dice = yield* rollDice(intent.stat, count, 6);
  const modifiers = withoutZeros([
    { label: gamePhrase("Modifier.Pips"), value: pips },
    ...typedBonus(intent),
  ]);
  const label = gamePhrase(`Attribute.${intent.stat}`);
  context.report.title = label;
  context.report.roll({ label, dice, modifiers, total: sum(dice) + totalOf(modifiers), isAmount: true });
}

/** A roll of one figure on the sheet, or of the dice that an ability prints. */
export function* rollFromSheet(context: ActionContext, intent: IntentOf<"check">): Resolving {
  const { stat, dc } = intent;
  const roller = context.creature(intent.actor);
  if (stat === "power") return yield* rollAmount(context, intent, readPower(attributesOf(roller).power));
  if (stat === "restDice")
    return yield* rollAmount(context, intent, { dice: restDiceFor(toughnessOf(roller)), pips: 0 });
  if (stat === "printed") {
    context.report.title = String(intent.choices?.roll ?? "");
    const roll = { id: "printed", label: gamePhrase("Roll.Damage"), isAmount: true };
    yield* rollPlainDamage(context, readFormula(context.report.title), roll);
    return;
  }

  const modifiers = checkModifiers(context, roller, intent);
  const label = gamePhrase(`Attribute.${stat}`);
  const against = dc === undefined ? undefined : flatDc(dc);
  context.report.title = gamePhrase("Roll.Check", { attribute: label });
  yield* makeCheck(context, { id: "check", label, roller, modifiers, against });
}
