import { dequal } from "dequal/lite";
import { leavesOf, valueAt } from "../../engine/core/changes/paths";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import { MOST_STEPS, stepped, stepsOf } from "../../engine/rules/steps";
import { requireGameOf } from "../base/games";

/** The fields of a creature's data that change when it is made stronger by some steps. */
export function steppedFields(actor: Actor.Implementation, by: number): { system: object } {
  const before = actor._source.system;
  const after = stepped(requireGameOf(actor).rules.stepRule, before, by);
  const changed = Object.entries(after).filter(([key, value]) => !dequal(value, valueAt(before, key)));
  return { system: Object.fromEntries(changed) };
}

/** The same as an update, by dotted paths. It is refused past the limit. */
export function stepUpdate(actor: Actor.Implementation, by: number): Record<string, unknown> {
  const { count } = stepsOf(actor._source);
  if (Math.abs(count + by) > Math.max(MOST_STEPS, Math.abs(count)))
    throw new Refusal(phrase("Encounters.MostSteps", { most: MOST_STEPS }));
  return Object.fromEntries(leavesOf(steppedFields(actor, by)));
}
