import { endCounter, shorten } from "../../../../banes-and-boons/rules/counters";
import { countersOf } from "../../../../banes-and-boons/rules/in-force";
import { ROUNDS_IN_AN_HOUR } from "../../../../banes-and-boons/rules/time";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { restoreLimits } from "../../../../engine/rules/parts/limits";
import { loseFocus, posturesOf, removeEffect, stopBleeding } from "../effects";
import { editFighter, isPower, turnOf } from "../fighters";
import { vocabulary } from "../parts/holders";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, POSTURES } from "../terms";
import { isBleeding, needsRally, passRoundsInDanger } from "./after-the-fight";
import { isDead } from "./bands";
import { setHealth } from "./derived-state";

const HOURS_IN_FULL_REST = 8;

/** What a night's sleep ends, although it has no set duration. */
const SLEPT_OFF = ["exhausted", "staggered", "prone", "unconscious"];

function beginRest(context: ActionContext, fighter: Fighter): void {
  context.report.heading(fighter);
  if (turnOf(context.snapshot, fighter))
    context.objection(gamePhrase("Refusal.RestsInFight", { who: nameOf(fighter) }));
}

/** False for the dead, who gain nothing. */
function restFor(context: ActionContext, fighter: Fighter, rounds: number): boolean {
  if (isDead(fighter)) {
    context.report.note(gamePhrase("Note.BeyondHealing", { who: nameOf(fighter) }));
    return false;
  }
  if (rounds > 0) for (const counter of countersOf(fighter)) shorten(context, fighter, counter, rounds);
  for (const posture of posturesOf(fighter, ...POSTURES)) context.ledger.delete(fighter, posture);
  removeEffect(context, fighter, "fatigued");
  editFighter(context, fighter, { retaliation: 0 });
  return true;
}

/** It heals nothing, so Bleeding and Rallies run their course. Someone who is awake is stopped from bleeding out unawares. */
export function* shortRest(context: ActionContext, fighter: Fighter): Resolving {
  beginRest(context, fighter);
  if (isBleeding(fighter) && !needsRally(fighter))
    context.objection(gamePhrase("Refusal.RestsBleeding", { who: nameOf(fighter) }));
  const passed = yield* passRoundsInDanger(context, fighter, ROUNDS_IN_AN_HOUR);
  if (restFor(context, fighter, ROUNDS_IN_AN_HOUR - passed))
    context.report.note(gamePhrase("Note.ShortRest"));
}

export function fullRest(context: ActionContext, fighter: Fighter): void {
  beginRest(context, fighter);
  if (!restFor(context, fighter, HOURS_IN_FULL_REST * ROUNDS_IN_AN_HOUR)) return;
  for (const counter of countersOf(fighter)) {
    if (SLEPT_OFF.includes(counter.system.definition.key)) endCounter(context, fighter, counter);
  }
  stopBleeding(context, fighter);
  loseFocus(context, fighter);
  setHealth(context, fighter, fighter.system.hp.max);
  editFighter(context, fighter, { mends: 0 });
  for (const item of fighter.items.filter(isPower)) context.ledger.edit(item, { system: { usesSpent: 0 } });
  restoreLimits(vocabulary, context, fighter, "rest");
  context.report.note(gamePhrase("Note.FullRest"));
}
