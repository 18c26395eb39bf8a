// Effects that are no state, and that a rule knows by their tag.
import type { Entry } from "../../../engine/core/entry";
import type { Effect, EffectData } from "../../../engine/core/snapshot";
import { EFFECT_TYPE, effectData } from "../../../engine/rules/effects";
import type { ActionContext, Fighter } from "./shapes";
import { RULESET_ID } from "./terms";

export type Mark = "merged" | "riding" | "carrying" | "aura" | "oiled" | "poisonedWeapon";

export function marksOn(fighter: Fighter, mark: Mark): Effect[] {
  return fighter.effects.filter(({ system }) => system.tags.includes(mark));
}

export function markOn(fighter: Fighter, mark: Mark): Effect | undefined {
  return fighter.effects.find(({ system }) => system.tags.includes(mark));
}

/** It goes by the name and the picture of its cause. */
export function addMark(
  context: ActionContext,
  bearer: Fighter,
  mark: Mark,
  { name, img }: Pick<Entry, "name" | "img">,
  details: Pick<EffectData, "source" | "until">,
): void {
  const system = effectData(RULESET_ID, { ...details, tags: [mark] });
  context.ledger.create(bearer, "ActiveEffect", { name, img, type: EFFECT_TYPE, system });
}
