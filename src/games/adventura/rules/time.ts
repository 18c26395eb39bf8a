import { ROUNDS_IN_AN_HOUR, runDown } from "../../../banes-and-boons/rules/time";
import { HOUR } from "../../../engine/core/time";
import type { TimeRules } from "../../../engine/rules/time/time-rules";
import { isQuickRow } from "./fighters";
import type { Adventura } from "./shapes";
import { followHazards } from "./world/hazards";
import { setOut, TRAVEL_CHOICES } from "./world/travel";

export const timeRules: TimeRules<Adventura> = {
  roundSeconds: HOUR / ROUNDS_IN_AN_HOUR,
  timedSteps: ["shortRest", "fullRest"],
  *follow(context, fighter, span) {
    runDown(context, fighter, span.rounds);
    if (!isQuickRow(fighter)) yield* followHazards(context, fighter, span);
  },
  travel: { choices: TRAVEL_CHOICES, setOut },
};
