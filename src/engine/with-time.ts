import type { Shapes } from "./core/snapshot";
import { choicesForTimeStep, isTimeStep, runTimeStep } from "./rules/time/procedures";
import type { Ruleset } from "./ruleset";

/** Adds travel, letting time pass, and following a calendar. */
export function withTime<S extends Shapes>(rules: Ruleset<S>): Ruleset<S> {
  return {
    ...rules,
    procedure: (context, procedure) =>
      isTimeStep(procedure.id)
        ? runTimeStep(rules.time, context, procedure)
        : rules.procedure(context, procedure),
    choices: (context, intent) =>
      intent.kind === "procedure" && isTimeStep(intent.id)
        ? choicesForTimeStep(rules.time, intent.id)
        : rules.choices(context, intent),
  };
}
