import { withoutZeros } from "../../../../engine/modifiers";
import { sum } from "../../../../engine/numbers";
import { Refusal } from "../../../../engine/refusal";
import type { RollLine } from "../../../../engine/report";
import { rollDice, type Resolving } from "../../../../engine/resolving";
import { say } from "../../../../engine/text";
import { attributesOf, restDiceFor, toughnessOf } from "../attributes";
import { makeCheck, type CheckResult } from "../checks";
import { dealDamage, setHitPoints } from "../hit-points";
import type { Fight, Fighter } from "../shapes";
import { DEFENSES, isOneOf, tell, type Defense } from "../terms";
import { inPlay, living, numberChosen, subjectsOf, type Procedure } from "./roster";

function verdict({ success, isAutomatic }: CheckResult): RollLine["verdict"] {
  if (!success) return { text: tell("Casualty.spared"), tone: "good" };
  return { text: tell(isAutomatic ? "Casualty.felled" : "Casualty.hurt"), tone: "bad" };
}

/** The DC is the bare attribute: what changes a defense does so against attacks only. */
export function* casualtyCheck(
  fight: Fight,
  victim: Fighter,
  defense: Defense,
  severity: number,
): Resolving<CheckResult> {
  const id = `casualty:${victim.uuid}`;
  const attribute = tell(`Attribute.${defense}`);
  const result = yield* makeCheck(fight, {
    id,
    label: tell("Roll.Threat"),
    roller: victim,
    defender: victim,
    isThreat: true,
    modifiers: withoutZeros([{ label: tell("Modifier.Severity"), value: severity }]),
    against: { label: attribute, modifiers: [], total: attributesOf(victim)[defense], secretOf: victim.uuid },
    verdict,
  });

  if (result.success && result.isAutomatic) {
    setHitPoints(fight, victim, 0);
  } else if (result.success) {
    const dice = yield* rollDice(`${id}:damage`, restDiceFor(toughnessOf(victim)), 6);
    fight.report.roll({ label: tell("Attribute.restDice"), dice, modifiers: [], total: sum(dice) });
    dealDamage(fight, victim, sum(dice));
  }
  return result;
}

export function* casualty(fight: Fight, procedure: Procedure): Resolving {
  const defense = procedure.choices?.defense;
  if (!isOneOf(DEFENSES, defense)) throw new Refusal(say("Refusal.Malformed"));
  const severity = numberChosen(procedure, "modifier");
  for (const victim of living(subjectsOf(fight, procedure, inPlay(fight.snapshot)))) {
    fight.report.heading(victim);
    yield* casualtyCheck(fight, victim, defense, severity);
  }
}
