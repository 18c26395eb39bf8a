// Moving the clock, and having every creature follow it.
import type { Resolving } from "../../core/resolving";
import { isUnderWay, type Creature, type Shapes, type Snapshot } from "../../core/snapshot";
import type { Share } from "../../core/time";
import type { ActionContext } from "../action-context";
import { ticksIn, type Activity, type Span, type TimeRules } from "./time-rules";
import { lengthInWords, timePassed, timePhrase } from "./wording";

/** Who spends a stretch of time, and on what. */
export interface Occupation<S extends Shapes> {
  activity?: Activity;
  subjects: readonly Creature<S>[];
  /** The rounds of it that have been played out for a subject, by its UUID. */
  played?: ReadonlyMap<string, number>;
}

export function timeNow({ time }: Snapshot): number {
  return time?.clock.seconds ?? 0;
}

function isFightingElsewhere({ time }: Snapshot, uuid: string): boolean {
  return time?.fightingElsewhere?.includes(uuid) === true;
}

function isFighting(snapshot: Snapshot, { uuid, combatant }: Creature): boolean {
  return (combatant !== null && isUnderWay(snapshot)) || isFightingElsewhere(snapshot, uuid);
}

/** What happens to each is told under its own heading. */
function* followAll<S extends Shapes>(
  rules: TimeRules<S>,
  context: ActionContext<S>,
  stretch: Pick<Span, "from" | "to">,
  { activity, subjects, played }: Occupation<S>,
): Resolving {
  const { snapshot, report } = context;
  const rounds = ticksIn(stretch, rules.roundSeconds);
  for (const creature of snapshot.creatures) {
    const isSubject = subjects.includes(creature);
    const span: Span =
      isSubject && activity
        ? { ...stretch, rounds: Math.max(0, rounds - (played?.get(creature.uuid) ?? 0)), activity }
        : { ...stretch, rounds: isFighting(snapshot, creature) ? 0 : rounds };
    if (!isSubject && creature.side !== "party") report.offstage.push(creature.uuid);
    report.heading(creature);
    const told = report.lines.length;
    yield* rules.follow(context, creature, span) ?? [];
    if (report.lines.length === told) report.lines.pop();
  }
}

/**
 * Moves the clock on. What a calendar has added and nobody has followed yet counts too. If a calendar has turned it
 * back, the time counts from here on.
 */
export function* passTime<S extends Shapes>(
  rules: TimeRules<S>,
  context: ActionContext<S>,
  seconds: number,
  occupation: Occupation<S>,
): Resolving {
  const { time } = context.snapshot;
  const now = timeNow(context.snapshot);
  const isHeroInFight = ({ uuid, side }: Creature): boolean =>
    side === "party" && isFightingElsewhere(context.snapshot, uuid);
  if (context.snapshot.creatures.some(isHeroInFight)) context.objection(timePhrase("Refusal.InFight"));

  const stretch = { from: Math.min(now, time?.followed.seconds ?? now), to: now + seconds };
  if (time) {
    context.ledger.edit(time.clock, { seconds: stretch.to });
    context.ledger.edit(time.followed, { seconds: stretch.to });
  }
  context.report.note(timePassed(seconds));
  yield* followAll(rules, context, stretch, occupation);
}

/** Catches up with a clock that something else has moved. Time that has been followed once is not followed again. */
export function* followClock<S extends Shapes>(rules: TimeRules<S>, context: ActionContext<S>): Resolving {
  const { time } = context.snapshot;
  if (!time || time.clock.seconds <= time.followed.seconds) return;
  const stretch = { from: time.followed.seconds, to: time.clock.seconds };
  context.ledger.edit(time.followed, { seconds: stretch.to });
  context.report.routine(timePassed(stretch.to - stretch.from));
  yield* followAll(rules, context, stretch, { subjects: [] });
}

/** The latest rest or study can be joined until the clock moves on. */
function openShares(snapshot: Snapshot): Share[] {
  const shares = snapshot.time?.downtime.shares ?? [];
  return Math.max(...shares.map(({ until }) => until)) === timeNow(snapshot) ? shares : [];
}

/** When a rest or a study of theirs would begin: as soon as all of them were free in the latest one. */
export function startOfDowntime(snapshot: Snapshot, subjects: readonly Creature[]): number {
  const shares = openShares(snapshot);
  const from = shares[0]?.from ?? timeNow(snapshot);
  return Math.max(from, ...subjects.map(({ uuid }) => shares.find(({ who }) => who === uuid)?.until ?? from));
}

/** A rest or a study. Those who take one after another spend the same hours, so only the longest moves the clock. */
export function* spendDowntime<S extends Shapes>(
  rules: TimeRules<S>,
  context: ActionContext<S>,
  seconds: number,
  occupation: Occupation<S>,
): Resolving {
  const { snapshot } = context;
  const { subjects } = occupation;
  const [now, start] = [timeNow(snapshot), startOfDowntime(snapshot, subjects)];
  const until = start + seconds;

  const earlier = subjects.length > 1 && start === now ? [] : openShares(snapshot);
  const from = earlier[0]?.from ?? start;
  const others = earlier.filter(({ who }) => !subjects.some(({ uuid }) => uuid === who));
  const shares = [...others, ...subjects.map(({ uuid }) => ({ who: uuid, from, until }))];
  if (snapshot.time) context.ledger.edit(snapshot.time.downtime, { shares });

  if (start < now)
    context.report.note(timePhrase("Shared", { time: lengthInWords(Math.min(until, now) - start) }));
  if (until > now) yield* passTime(rules, context, until - now, occupation);
}
