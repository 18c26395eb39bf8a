// The procedures about time that are the same in every game.
import { numberIn, type Choices, type Intent, type IntentOf } from "../../core/intents";
import { Refusal } from "../../core/refusal";
import type { Resolving } from "../../core/resolving";
import { isUnderWay, type Shapes } from "../../core/snapshot";
import { isOneOf, phrase } from "../../core/text";
import { DAY, HOUR, MINUTE } from "../../core/time";
import type { ActionContext } from "../action-context";
import type { Choice } from "../views";
import { followClock, passTime } from "./passing";
import type { TimeRules } from "./time-rules";
import { timePhrase } from "./wording";

type Procedure = IntentOf<"procedure">;

const TIME_STEPS = ["travel", "passTime", "followClock"] as const;
type TimeStep = (typeof TIME_STEPS)[number];

const HOURS_ON_THE_ROAD = 8;

export function isTimeStep(id: string): id is TimeStep {
  return isOneOf(TIME_STEPS, id);
}

/** Whether everyone in the world may be touched by an intent, as time passes for them all. */
export function passesTime({ timedSteps }: Pick<TimeRules, "timedSteps">, intent: Intent): boolean {
  if (intent.kind !== "procedure" && intent.kind !== "maneuver") return false;
  return isTimeStep(intent.id) || timedSteps.includes(intent.id);
}

/** The referee makes this one when the clock is ahead of a game's creatures. */
export function followingOf(ruleset: string): Procedure {
  return { kind: "procedure", id: "followClock", targets: [], choices: { ruleset } };
}

export function isFollowing(intent: Intent): boolean {
  return intent.kind === "procedure" && intent.id === "followClock";
}

export function lengthChoice(id: "days" | "hours" | "minutes", initial: number, least = 0): Choice {
  return { id, label: timePhrase(`Choice.${id}`), initial, least, isRequired: least > 0, barsBonus: true };
}

/** The seconds that the chosen days, hours and minutes come to. Refuses a length that is not above 0. */
export function chosenLength(choices: Choices | undefined): number {
  const [days = 0, hours = 0, minutes = 0] = ["days", "hours", "minutes"].map((id) => numberIn(choices, id));
  const seconds = days * DAY + hours * HOUR + minutes * MINUTE;
  if (seconds <= 0 || Math.min(days, hours, minutes) < 0) throw new Refusal(timePhrase("Refusal.NoLength"));
  return seconds;
}

export function objectToFight(context: ActionContext): void {
  if (isUnderWay(context.snapshot)) context.objection(timePhrase("Refusal.InFight"));
}

export function* runTimeStep<S extends Shapes>(
  rules: TimeRules<S>,
  context: ActionContext<S>,
  { id, actor, targets, choices = {} }: Procedure,
): Resolving {
  if (actor) throw new Refusal(phrase("Refusal.GmOnly"));
  context.report.title = timePhrase(`Procedure.${id}`);
  if (id === "followClock") return yield* followClock(rules, context);

  const [seconds, subjects] = [chosenLength(choices), context.creatures(targets)];
  objectToFight(context);
  if (id === "passTime") return yield* passTime(rules, context, seconds, { subjects });
  rules.travel?.setOut(context, subjects, Math.ceil(seconds / HOUR), choices);
  yield* passTime(rules, context, seconds, { subjects, activity: "travel" });
}

export function choicesForTimeStep({ travel }: Pick<TimeRules, "travel">, id: TimeStep): Choice[] {
  if (id === "travel") return [lengthChoice("hours", HOURS_ON_THE_ROAD, 1), ...(travel?.choices ?? [])];
  return id === "passTime"
    ? [lengthChoice("days", 0), lengthChoice("hours", 1), lengthChoice("minutes", 0)]
    : [];
}
