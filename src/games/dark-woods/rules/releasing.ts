import { isGrabBy } from "./grabs";
import { mergeEffectOf } from "./merging";
import { ridingMarksOn } from "./riding/riders";
import type { ActionContext, Fighter } from "./shapes";
import { endEffects } from "./state-changes";

/** A grab, a merging and a ride need the one who began them. A snare holds by itself. */
export function release(context: ActionContext, bearer: Fighter, captor: string): void {
  const ties = [mergeEffectOf(bearer), ...ridingMarksOn(bearer)];
  const ending = bearer.effects.filter(
    (effect) => isGrabBy(effect, captor) || (ties.includes(effect) && effect.system.source === captor),
  );
  endEffects(
    context,
    ending.map((effect) => ({ bearer, effect })),
  );
}
