import { runDown } from "../../../banes-and-boons/rules/time";
import type { TimeRules } from "../../../engine/rules/time/time-rules";
import type { DarkWoods } from "./shapes";

export const timeRules: TimeRules<DarkWoods> = {
  // The book gives a round no length. It says that a minute usually lasts one encounter.
  roundSeconds: 6,
  timedSteps: ["rest"],
  follow(context, fighter, span) {
    runDown(context, fighter, span.rounds);
  },
};
