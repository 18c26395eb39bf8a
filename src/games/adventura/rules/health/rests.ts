import { endCounter } from "../../../../banes-and-boons/rules/counters";
import { countersOf } from "../../../../banes-and-boons/rules/in-force";
import { ROUNDS_IN_AN_HOUR } from "../../../../banes-and-boons/rules/time";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { DAY, HOUR } from "../../../../engine/core/time";
import { restoreLimits } from "../../../../engine/rules/parts/limits";
import { spendDowntime, startOfDowntime } from "../../../../engine/rules/time/passing";
import { lengthInWords } from "../../../../engine/rules/time/wording";
import { loseFocus, posturesOf, removeEffect, stopBleeding } from "../effects";
import { editFighter, isPower, turnOf } from "../fighters";
import { vocabulary } from "../parts/holders";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, POSTURES } from "../terms";
import { timeRules } from "../time";
import { isBleeding, needsRally, passRoundsInDanger } from "./after-the-fight";
import { isDead } from "./bands";
import { setHealth } from "./derived-state";

const LENGTH_OF_A_FULL_REST = 8 * HOUR;

/** What a night's sleep ends, although it has no set duration. */
const SLEPT_OFF = ["exhausted", "staggered", "prone", "unconscious"];

function objectToFighting(context: ActionContext, fighter: Fighter): void {
  if (turnOf(context.snapshot, fighter))
    context.objection(gamePhrase("Refusal.RestsInFight", { who: nameOf(fighter) }));
}

/** False for the dead, who gain nothing. */
function recover(context: ActionContext, fighter: Fighter): boolean {
  if (isDead(fighter)) {
    context.report.note(gamePhrase("Note.BeyondHealing", { who: nameOf(fighter) }));
    return false;
  }
  for (const posture of posturesOf(fighter, ...POSTURES)) context.ledger.delete(fighter, posture);
  removeEffect(context, fighter, "fatigued");
  editFighter(context, fighter, { retaliation: 0 });
  return true;
}

/** It heals nothing, so Bleeding and Rallies run their course. Someone who is awake is stopped from bleeding out unawares. */
export function* shortRest(context: ActionContext, subjects: Fighter[]): Resolving {
  const played = new Map<string, number>();
  for (const fighter of subjects) {
    objectToFighting(context, fighter);
    if (isBleeding(fighter) && !needsRally(fighter))
      context.objection(gamePhrase("Refusal.RestsBleeding", { who: nameOf(fighter) }));
    played.set(fighter.uuid, yield* passRoundsInDanger(context, fighter, ROUNDS_IN_AN_HOUR));
  }
  yield* spendDowntime(timeRules, context, HOUR, { subjects, activity: "rest", played });
  for (const fighter of subjects) {
    context.report.heading(fighter);
    if (recover(context, fighter)) context.report.note(gamePhrase("Note.Rested", { who: nameOf(fighter) }));
  }
}

function objectToSecondRest(context: ActionContext, fighter: Fighter, start: number): void {
  const { lastFullRest } = fighter.system;
  const wait = lastFullRest === null ? 0 : lastFullRest + DAY - start;
  if (wait > 0 && !isDead(fighter))
    context.objection(gamePhrase("Refusal.RestedToday", { who: nameOf(fighter), time: lengthInWords(wait) }));
}

function sleep(context: ActionContext, fighter: Fighter, start: number): void {
  context.report.heading(fighter);
  if (!recover(context, fighter)) return;
  for (const counter of countersOf(fighter)) {
    if (SLEPT_OFF.includes(counter.system.definition.key)) endCounter(context, fighter, counter);
  }
  stopBleeding(context, fighter);
  loseFocus(context, fighter);
  setHealth(context, fighter, fighter.system.hp.max);
  editFighter(context, fighter, { mends: 0, lastFullRest: start });
  for (const item of fighter.items.filter(isPower)) context.ledger.edit(item, { system: { usesSpent: 0 } });
  restoreLimits(vocabulary, context, fighter, "rest");
  context.report.note(gamePhrase("Note.FullRest"));
}

export function* fullRest(context: ActionContext, subjects: Fighter[]): Resolving {
  const start = Math.floor(startOfDowntime(context.snapshot, subjects));
  for (const fighter of subjects) {
    objectToFighting(context, fighter);
    objectToSecondRest(context, fighter, start);
  }
  yield* spendDowntime(timeRules, context, LENGTH_OF_A_FULL_REST, { subjects, activity: "rest" });
  for (const fighter of subjects) sleep(context, fighter, start);
}
