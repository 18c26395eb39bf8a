import { withoutZeros } from "../../../../engine/core/modifiers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase } from "../../../../engine/core/text";
import { presentMembers } from "../../../../engine/rules/party/members";
import type { RollLine } from "../../../../engine/rules/report";
import type { Choice } from "../../../../engine/rules/views";
import { choice } from "../abilities/choices";
import { rollPlainDamage } from "../attacks/plain-damage";
import { attributesOf, restDiceFor, toughnessOf } from "../attributes";
import { makeCheck, type CheckResult } from "../checks";
import { dealDamage, setHitPoints } from "../hit-points";
import type { ActionContext, Fighter } from "../shapes";
import { DEFENSES, gamePhrase, isOneOf, type Defense } from "../terms";
import { living, numberChosen, subjectsOf, withCompanions, type Procedure } from "./roster";

function verdict({ success, isAutomatic }: CheckResult): RollLine["verdict"] {
  if (!success) return { text: gamePhrase("Casualty.spared"), tone: "good" };
  return { text: gamePhrase(isAutomatic ? "Casualty.felled" : "Casualty.hurt"), tone: "bad" };
}

/** The DC is the bare attribute: what changes a defense does so against attacks only. */
export function* casualtyCheck(
  context: ActionContext,
  victim: Fighter,
  defense: Defense,
  severity: number,
): Resolving<CheckResult> {
  const id = `casualty:${victim.uuid}`;
  const attribute = gamePhrase(`Attribute.${defense}`);
  const result = yield* makeCheck(context, {
    id,
    label: gamePhrase("Roll.Threat"),
    roller: victim,
    defender: victim,
    isThreat: true,
    modifiers: withoutZeros([{ label: gamePhrase("Modifier.Severity"), value: severity }]),
    against: { label: attribute, modifiers: [], total: attributesOf(victim)[defense], secretOf: victim.uuid },
    verdict,
  });

  if (result.success && result.isAutomatic) {
    setHitPoints(context, victim, 0);
  } else if (result.success) {
    const restDice = { dice: [{ count: restDiceFor(toughnessOf(victim)), faces: 6 }], flat: 0 };
    const roll = { id: `${id}:damage`, label: gamePhrase("Attribute.restDice") };
    dealDamage(context, victim, yield* rollPlainDamage(context, restDice, roll));
  }
  return result;
}

/** Offered when the check names nobody, and would fall on the whole party. */
export function victimChoices({ snapshot }: ActionContext, { targets }: Procedure): Choice[] {
  const fighters = targets.length === 0 ? living(withCompanions(snapshot, presentMembers(snapshot))) : [];
  const options = fighters.map((fighter) => ({ id: fighter.uuid, label: nameOf(fighter) }));
  return options.length > 1 ? [choice("victim", { options, blank: gamePhrase("Choice.everyone") })] : [];
}

export function* casualty(context: ActionContext, procedure: Procedure): Resolving {
  const defense = procedure.choices?.defense;
  if (!isOneOf(DEFENSES, defense)) throw new Refusal(phrase("Refusal.Malformed"));
  const severity = numberChosen(procedure, "modifier");
  const chosen = procedure.choices?.victim;
  const threatened =
    typeof chosen === "string"
      ? [context.creature(chosen)]
      : subjectsOf(context, procedure, presentMembers(context.snapshot));
  for (const victim of living(threatened)) {
    context.report.heading(victim);
    yield* casualtyCheck(context, victim, defense, severity);
  }
}
