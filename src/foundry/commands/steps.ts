import { dequal } from "dequal/lite";
import { leavesOf, valueAt } from "../../engine/core/changes/paths";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import { MOST_STEPS, stepped, stepsOf } from "../../engine/rules/steps";
import { requireGameOf } from "../base/games";

/** The values that change, by their paths, when a creature is made stronger by some steps. */
export function stepChanges(actor: Actor.Implementation, by: number): Record<string, unknown> {
  const source = actor._source;
  const system = stepped(requireGameOf(actor).rules.stepRule, source.system, by);
  const changed = leavesOf({ system }).filter(([path, value]) => !dequal(value, valueAt(source, path)));
  return Object.fromEntries(changed);
}

export function requireRoomToStep({ _source: source }: Actor.Implementation, by: number): void {
  const { count } = stepsOf(source);
  if (Math.abs(count + by) > Math.max(MOST_STEPS, Math.abs(count)))
    throw new Refusal(phrase("Encounters.MostSteps", { most: MOST_STEPS }));
}
