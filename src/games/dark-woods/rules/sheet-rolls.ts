import type { IntentOf } from "../../../engine/intents";
import { totalOf, withoutZeros, type Modifier } from "../../../engine/modifiers";
import { sum } from "../../../engine/numbers";
import { Refusal } from "../../../engine/refusal";
import { rollDice, type Resolving } from "../../../engine/resolving";
import { say } from "../../../engine/text";
import { typedBonus } from "./abilities/use-of";
import { coordinationModifiers } from "./attacks/modifiers";
import { readPower, restDiceFor, toughnessOf, type Power } from "./attributes";
import { flatDc, makeCheck } from "./checks";
import type { Fight, Fighter } from "./shapes";
import { DEFENSES, isOneOf, tell } from "./terms";

const AVERAGE_DEFENSE = 10;

function checkModifiers(fight: Fight, fighter: Fighter, stat: string): Modifier[] {
  if (stat === "coordination") return coordinationModifiers(fight.snapshot, fighter);
  if (!isOneOf(DEFENSES, stat)) throw new Refusal(say("Refusal.Malformed"));
  const label = tell("Modifier.AboveAverage", { attribute: tell(`Attribute.${stat}`) });
  return [{ label, value: fighter.system.attributes[stat] - AVERAGE_DEFENSE }];
}

function* rollAmount(fight: Fight, intent: IntentOf<"check">, { dice: count, pips }: Power): Resolving {
  const dice = yield* rollDice(intent.stat, count, 6);
  const modifiers = withoutZeros([{ label: tell("Modifier.Pips"), value: pips }, ...typedBonus(intent)]);
  const label = tell(`Attribute.${intent.stat}`);
  fight.report.title = label;
  fight.report.roll({ label, dice, modifiers, total: sum(dice) + totalOf(modifiers), isAmount: true });
}

/** A roll of one figure on the sheet, which changes nothing by itself. */
export function* rollFromSheet(fight: Fight, intent: IntentOf<"check">): Resolving {
  const { stat, dc } = intent;
  const roller = fight.creature(intent.actor);
  if (stat === "power") return yield* rollAmount(fight, intent, readPower(roller.system.attributes.power));
  if (stat === "restDice")
    return yield* rollAmount(fight, intent, { dice: restDiceFor(toughnessOf(roller)), pips: 0 });

  const modifiers = [...checkModifiers(fight, roller, stat), ...typedBonus(intent)];
  const label = tell(`Attribute.${stat}`);
  const against = dc === undefined ? undefined : flatDc(dc);
  fight.report.title = tell("Roll.Check", { attribute: label });
  yield* makeCheck(fight, { id: "check", label, roller, modifiers, against, secretOf: roller.uuid });
}
