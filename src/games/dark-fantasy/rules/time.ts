import { runDown } from "../../../banes-and-boons/rules/time";
import type { Resolving } from "../../../engine/core/resolving";
import { nameOf } from "../../../engine/core/text";
import { DAY, HOUR, MINUTE } from "../../../engine/core/time";
import { ticksIn, type Span, type TimeRules } from "../../../engine/rules/time/time-rules";
import { isHelpless, isIn } from "./fighters";
import { syncDerivedState } from "./health/derived-state";
import { beginDay, bleedingOf, healNaturally, regenerate, ROUNDS_A_MINUTE } from "./health/recovery";
import { followStudy } from "./learning";
import type { ActionContext, DarkFantasy, Fighter } from "./shapes";
import { countsRounds, endEffect } from "./states";
import { gamePhrase } from "./terms";

/** What can be done once a day can be done again from this hour on. */
const DAWN = 6 * HOUR;

function recover(context: ActionContext, fighter: Fighter, span: Span): void {
  const isInFight = span.rounds === 0;
  if (bleedingOf(fighter) > 0 && span.activity !== "rest") {
    if (!isInFight) context.report.routine(gamePhrase("Note.StillBleeding", { who: nameOf(fighter) }));
    return;
  }
  const minutes = ticksIn(span, MINUTE);
  if (minutes > 0) healNaturally(context, fighter, minutes);
  const { hp, lp } = fighter.system;
  if (!isInFight && (hp.value < hp.max || lp.value < lp.max)) regenerate(context, fighter, minutes);
}

function runEffectsDown(context: ActionContext, fighter: Fighter, rounds: number): void {
  runDown(context, fighter, rounds);
  for (const effect of fighter.effects.filter(countsRounds)) {
    const turns = effect.system.turns - rounds;
    if (turns > 0) context.ledger.edit(effect, { system: { turns } });
    else endEffect(context, fighter, effect);
  }
}

function* follow(context: ActionContext, fighter: Fighter, span: Span): Resolving {
  if (span.rounds > 0) runEffectsDown(context, fighter, span.rounds);
  if (isIn(fighter, "dead")) return;
  const canStudy = !isHelpless(fighter);
  recover(context, fighter, span);
  if (ticksIn(span, DAY, DAWN) > 0) beginDay(context, fighter);
  if (canStudy && (yield* followStudy(context, fighter, span))) syncDerivedState(context, fighter);
}

export const timeRules: TimeRules<DarkFantasy> = {
  roundSeconds: MINUTE / ROUNDS_A_MINUTE,
  timedSteps: ["rest", "study"],
  follow,
};
