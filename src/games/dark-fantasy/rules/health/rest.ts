import type { Choices, IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase } from "../../../../engine/core/text";
import { spendDowntime } from "../../../../engine/rules/time/passing";
import { chosenLength, lengthChoice, objectToFight } from "../../../../engine/rules/time/procedures";
import { lengthInWords } from "../../../../engine/rules/time/wording";
import type { Choice } from "../../../../engine/rules/views";
import { editFighter } from "../fighters";
import { HOURS_A_DAY } from "../learning";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { timeRules } from "../time";
import { syncDerivedState } from "./derived-state";
import { bleedingOf } from "./recovery";

export function restChoices(): Choice[] {
  return [lengthChoice("hours", HOURS_A_DAY, 1)];
}

/** It ends shock and closes wounds. The healing is the clock's, and comes to everyone alike. */
export function* rest(context: ActionContext, subjects: Fighter[], choices: Choices | undefined): Resolving {
  const seconds = chosenLength({ hours: HOURS_A_DAY, ...choices });
  objectToFight(context);
  for (const fighter of subjects) {
    if (bleedingOf(fighter) > 0) context.objection(gamePhrase("Refusal.Untreated", { who: nameOf(fighter) }));
    editFighter(context, fighter, { shock: 0, wounds: 0 });
    syncDerivedState(context, fighter);
  }
  const who = subjects.map((fighter) => nameOf(fighter));
  context.report.note(gamePhrase("Note.Rests", { who, time: lengthInWords(seconds) }));
  yield* spendDowntime(timeRules, context, seconds, { subjects, activity: "rest" });
}

/** The game's one procedure, which is the GM's. */
export function* restTogether(
  context: ActionContext,
  { id, actor, targets, choices }: IntentOf<"procedure">,
): Resolving {
  if (id !== "rest" || actor) throw new Refusal(phrase("Refusal.Malformed"));
  if (targets.length === 0) throw new Refusal(phrase("Refusal.NoTokens"));
  context.report.title = gamePhrase("Maneuver.rest.Name");
  yield* rest(context, context.creatures(targets), choices);
}
