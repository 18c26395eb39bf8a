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
import { gamePhrase } from "./terms";

/** What can be done once a day can be done again from this hour on. */
const DAWN = 6 * HOUR;

function recover(context: ActionContext, fighter: Fighter, span: Span): void {
  if (bleedingOf(fighter) > 0 && span.activity !== "rest")
    return context.report.routine(gamePhrase("Note.StillBleeding", { who: nameOf(fighter) }));
  const minutes = ticksIn(span, MINUTE);
  healNaturally(context, fighter, minutes);
  // In a fight, its rounds do this.
  const { hp, lp } = fighter.system;
  if (span.rounds > 0 && (hp.value < hp.max || lp.value < lp.max)) regenerate(context, fighter, minutes);
}

function followDays(context: ActionContext, fighter: Fighter, span: Pick<Span, "from" | "to">): void {
  if (ticksIn(span, DAY, DAWN) > 0) beginDay(context, fighter);
}

function* follow(context: ActionContext, fighter: Fighter, span: Span): Resolving {
  runDown(context, fighter, span.rounds);
  if (isIn(fighter, "dead")) return;
  const canStudy = !isHelpless(fighter);
  recover(context, fighter, span);
  followDays(context, fighter, span);
  if (canStudy && (yield* followStudy(context, fighter, span))) syncDerivedState(context, fighter);
}

export const timeRules: TimeRules<DarkFantasy> = {
  roundSeconds: MINUTE / ROUNDS_A_MINUTE,
  timedSteps: ["rest", "study"],
  follow,
};
