import type { Choices } from "../../../../engine/core/intents";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { DAY, MINUTE } from "../../../../engine/core/time";
import { ticksIn, type Span } from "../../../../engine/rules/time/time-rules";
import { lengthInWords } from "../../../../engine/rules/time/wording";
import { bestWay, rollAgainst, type Way } from "../checks";
import { giveCatalogEffect, addFatigue } from "../effects";
import { editFighter } from "../fighters";
import { isDead } from "../health/bands";
import { setDead } from "../health/derived-state";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, HAZARDS, type Hazard } from "../terms";
import { daysEndured, stageAfter, type HazardStage } from "./environment";
import { escalatingTn } from "./escalating";
import { chosenNumber, chosenTerm } from "./step";

const TOUGHNESS: Way = { stat: "toughnessProtection" };
const ENDURANCE: Way = { stat: "endurance", steps: 2 };

/** The Target Number rises with each check, so nobody lives through this many. */
const MOST_CHECKS = 100;

export const HAZARD_WAYS: Record<Hazard, Way[]> = {
  exposure: [TOUGHNESS],
  hunger: [TOUGHNESS, ENDURANCE],
  thirst: [TOUGHNESS, ENDURANCE],
  sleep: [TOUGHNESS],
};

function* applyHazardStage(context: ActionContext, fighter: Fighter, stage: HazardStage): Resolving {
  if (stage === "death") return setDead(context, fighter, true);
  yield* stage === "fatigued"
    ? addFatigue(context, fighter, null)
    : giveCatalogEffect(context, fighter, stage);
}

function* rollHazardCheck(context: ActionContext, roller: Fighter, hazard: Hazard, id: string): Resolving {
  const who = nameOf(roller);
  if (isDead(roller)) return context.report.note(gamePhrase("Refusal.Dead", { who }));
  const before = roller.system.hazards[hazard];
  const checks = before.checks + 1;
  const tn = escalatingTn(hazard, checks);
  const check = { ...bestWay(context, roller, HAZARD_WAYS[hazard], tn), id, roller };
  const { isSuccess } = yield* rollAgainst(context, check, tn);

  const failures = before.failures + (isSuccess ? 0 : 1);
  editFighter(context, roller, { hazards: { [hazard]: { checks, failures } } });
  context.report.change(gamePhrase("Change.HazardCount", { who, checks, failures }));
  if (!isSuccess) yield* applyHazardStage(context, roller, stageAfter(hazard, failures));
}

/** Each creature makes its own next check, so one that came late has an easier one. */
export function* faceHazard(context: ActionContext, subjects: Fighter[], choices: Choices): Resolving {
  const hazard = chosenTerm(choices, "hazard", HAZARDS);
  context.report.title = gamePhrase(`Screen.Hazard.${hazard}`);
  for (const subject of subjects) yield* rollHazardCheck(context, subject, hazard, `hazard:${subject.uuid}`);
}

/** From now on the clock calls for its checks. Hunger, thirst and lack of sleep are endured for some days first. */
export function beginHazard(context: ActionContext, subjects: Fighter[], choices: Choices): void {
  const hazard = chosenTerm(choices, "hazard", HAZARDS);
  const period = hazard === "exposure" ? chosenNumber(choices, "minutes", 1) * MINUTE : DAY;
  context.report.title = gamePhrase(`Screen.Hazard.${hazard}`);
  for (const subject of subjects) {
    const { hazards, attributes } = subject.system;
    const { checks, period: earlier, dueIn: left } = hazards[hazard];
    const endured = hazard === "exposure" || checks > 0 ? 0 : daysEndured(hazard, attributes.constitution);
    const dueIn = earlier === period ? left : endured * DAY + period;
    editFighter(context, subject, { hazards: { [hazard]: { period, dueIn } } });
    context.report.change(
      gamePhrase("Change.HazardBegins", { who: nameOf(subject), time: lengthInWords(dueIn) }),
    );
  }
}

/** Rolls the checks that fall due. Nobody goes without sleep while they rest. */
export function* followHazards(context: ActionContext, fighter: Fighter, span: Span): Resolving {
  for (const hazard of HAZARDS) {
    const { period, dueIn } = fighter.system.hazards[hazard];
    if (period <= 0 || isDead(fighter) || (hazard === "sleep" && span.activity === "rest")) continue;
    const overdue = ticksIn(span, 1) - dueIn;
    const due = overdue < 0 ? 0 : 1 + Math.floor(overdue / period);
    editFighter(context, fighter, { hazards: { [hazard]: { dueIn: due * period - overdue } } });
    if (due > 0)
      context.report.note(
        gamePhrase("Note.HazardDue", { who: nameOf(fighter), hazard: gamePhrase(`Screen.Hazard.${hazard}`) }),
      );
    for (let check = 0; check < Math.min(due, MOST_CHECKS) && !isDead(fighter); check++)
      yield* rollHazardCheck(context, fighter, hazard, `${hazard}:${fighter.uuid}:${check}`);
  }
}

/** The counts start again. The Banes that the hazard gave are left for a rest to end. */
export function recoverFromHazard(context: ActionContext, subjects: Fighter[], choices: Choices): void {
  const hazard = chosenTerm(choices, "hazard", HAZARDS);
  for (const subject of subjects) {
    editFighter(context, subject, { hazards: { [hazard]: { checks: 0, failures: 0, period: 0, dueIn: 0 } } });
    context.report.change(
      gamePhrase("Change.HazardEnds", {
        who: nameOf(subject),
        hazard: gamePhrase(`Screen.Hazard.${hazard}`),
      }),
    );
  }
  context.report.note(gamePhrase("Note.RestEndsBanes"));
}
