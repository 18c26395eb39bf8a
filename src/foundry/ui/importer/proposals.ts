import { dequal } from "dequal/lite";
import type { ReadCreature } from "../../../engine/rules/stat-blocks/shapes";
import { byName, nameKey, type Library } from "./library";

/** `adapt` creates it from the bestiary's creature of its name. */
export type ImportAction = "create" | "adapt" | "replace" | "skip";

/** What the GM has changed about one creature in the preview. */
export interface Decision {
  name?: string;
  action?: ImportAction;
  /** The actor that it was imported into, and the creature as it was read then. */
  imported?: { id: string; creature: ReadCreature };
}

/** What would be done with one creature. */
export interface Proposal {
  creature: ReadCreature;
  name: string;
  /** The world's creature of that name. */
  existing: Actor.Implementation | undefined;
  /** The bestiary's creature of that name, which lends its picture, and if it is adapted all the rest. */
  model: Actor.Implementation | undefined;
  action: ImportAction;
  /** An earlier creature has its name. */
  isRepeat: boolean;
}

type Matches = Pick<Proposal, "creature" | "existing" | "model">;

export function actionsFor({ existing, model }: Matches): ImportAction[] {
  return [...(existing ? ["replace" as const] : []), "create", ...(model ? ["adapt" as const] : []), "skip"];
}

/** Figures that a GM has entered before are never overwritten unasked. A bare heading is no creature. */
function defaultAction(
  { creature, existing, model }: Matches,
  { imported }: Decision,
  library: Library,
): ImportAction {
  if (Object.keys(creature.stated).length === 0 && creature.items.length === 0) return "skip";
  if (!existing) return model && creature.isPartial ? "adapt" : "create";
  if (imported) return dequal(imported.creature, creature) ? "skip" : "replace";
  return library.hasStandInFigures?.(existing) ? "replace" : "skip";
}

/** `decisions` has one entry for each creature, in the same order. `target` is the one whose sheet asked. */
export function proposalsFor(
  creatures: readonly ReadCreature[],
  decisions: readonly Decision[],
  library: Library,
  target: Actor.Implementation | undefined,
): Proposal[] {
  // An unlinked token is a copy: the figures belong to the actor behind it.
  const ownTarget = target && !target.pack ? game.actors.get(target.id ?? "") : undefined;
  const own = game.actors.filter(({ type }) => type === library.notation.creatureType);
  const world = byName(ownTarget ? [ownTarget, ...own] : own);
  const taken = new Set<string>();

  return creatures.map((creature, index) => {
    const decision = decisions[index] ?? {};
    const typed = decision.name ?? (creature.name || (target?.name ?? ""));
    const key = nameKey(typed);
    const existing = game.actors.get(decision.imported?.id ?? "") ?? world.get(key);
    const matches = { creature, existing, model: library.bestiary.get(key) };
    const isRepeat = typed !== "" && taken.has(key);
    const chosen = actionsFor(matches).find((action) => action === decision.action);
    const action = chosen ?? (isRepeat ? "skip" : defaultAction(matches, decision, library));
    if (action !== "skip") taken.add(key);
    return { ...matches, name: (existing ?? matches.model)?.name ?? typed, action, isRepeat };
  });
}
