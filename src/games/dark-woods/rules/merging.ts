import type { Effect } from "../../../engine/core/snapshot";
import { nameOf } from "../../../engine/core/text";
import type { Use } from "./abilities/use-of";
import { armorWornBy, hitPointsOf } from "./attributes";
import { addMark, markOn } from "./marks";
import type { ActionContext, Fighter, Snapshot } from "./shapes";
import { gamePhrase } from "./terms";

// Two fighters who share damage each bear an effect whose source is the other. Ending either parts them.

export function mergeEffectOf(fighter: Fighter): Effect | undefined {
  return markOn(fighter, "merged");
}

export function endMerge(context: ActionContext, fighter: Fighter): void {
  for (const bearer of context.snapshot.creatures) {
    const effect = mergeEffectOf(bearer);
    if (effect && (bearer === fighter || effect.system.source === fighter.uuid))
      context.ledger.delete(bearer, effect);
  }
}

export function merge(context: ActionContext, { user, ability }: Use, wearer: Fighter): void {
  const values = { who: nameOf(user), wearer: nameOf(wearer) };
  if (armorWornBy(wearer).length > 0) context.objection(gamePhrase("Refusal.Armored", values));
  endMerge(context, user);
  endMerge(context, wearer);

  addMark(context, user, "merged", ability, { source: wearer.uuid, until: "encounterEnd" });
  addMark(context, wearer, "merged", ability, { source: user.uuid, until: "encounterEnd" });
  context.report.change(gamePhrase("Change.Merges", values));
}

export function mergedWith(snapshot: Snapshot, fighter: Fighter): Fighter | undefined {
  const source = mergeEffectOf(fighter)?.system.source;
  const other = source === undefined ? undefined : snapshot.creatures.find(({ uuid }) => uuid === source);
  const isMutual = other && other !== fighter && mergeEffectOf(other)?.system.source === fighter.uuid;
  return isMutual ? other : undefined;
}

/** Whoever takes half of this fighter's damage, for as long as they have Hit Points. */
export function sharerOf(snapshot: Snapshot, fighter: Fighter): Fighter | undefined {
  const other = mergedWith(snapshot, fighter);
  return other && hitPointsOf(other) > 0 ? other : undefined;
}
