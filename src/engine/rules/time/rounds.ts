import type { Resolving } from "../../core/resolving";
import { rosterOf, type Encounter, type Shapes } from "../../core/snapshot";
import type { ActionContext } from "../action-context";
import type { TimeRules } from "./time-rules";
import { timePassed } from "./wording";

/** A fight that is further behind the clock than this has been left standing, and goes on from the present. */
const MOST_ROUNDS_BEHIND = 10;

/**
 * Moves the clock for the rounds that have just ended. Fights that are under way together run side by side, so only
 * the one that is ahead moves it. These seconds count only for those who are in the fight.
 */
export function* passRounds<S extends Shapes>(
  rules: TimeRules<S>,
  context: ActionContext<S>,
  roundBefore: number,
): Resolving {
  const { snapshot, ledger, report } = context;
  const { encounter, time } = snapshot;
  if (!encounter || !time || encounter.round <= roundBefore) return;
  const { clock, followed } = time;
  const length = time.roundSeconds ?? rules.roundSeconds;
  const behind = clock.seconds - (encounter.system.roundBegan ?? clock.seconds);
  const isAlongside = roundBefore > 0 && (encounter.others ?? []).length > 0;
  const lag = isAlongside && behind > 0 && behind <= MOST_ROUNDS_BEHIND * length ? behind : 0;

  const seconds = (encounter.round - Math.max(1, roundBefore)) * length - lag;
  ledger.edit<Encounter>(encounter, { system: { roundBegan: Math.floor(clock.seconds + seconds) } });
  if (seconds <= 0) return;
  const span = { from: followed.seconds, to: followed.seconds + seconds, rounds: 0 };
  ledger.edit(clock, { seconds: clock.seconds + seconds });
  ledger.edit(followed, { seconds: span.to });
  report.routine(timePassed(seconds));
  for (const creature of rosterOf(snapshot)) yield* rules.follow(context, creature, span) ?? [];
}
