import { isNamed } from "../../../../foundry/documents/library";
import { CREATURE } from "../../rules/shapes";
import type { StatBlock } from "../../rules/stat-blocks/read";

export type Fate = "create" | "replace" | "skip";

/** What the GM has changed about one block in the preview. */
export interface Decision {
  name?: string;
  fate?: Fate;
}

/** What would be done with one block. */
export interface Proposal {
  block: StatBlock;
  name: string;
  /** The world's creature of that name. */
  existing: Actor.Implementation | undefined;
  /** The bestiary's creature of that name, which lends its picture, size and forms. */
  model: Actor.Implementation | undefined;
  fate: Fate;
}

export interface Surroundings {
  bestiary: readonly Actor.Implementation[];
  /** The creature from whose sheet the importer was opened. */
  target: Actor.Implementation | undefined;
}

/** Figures that a GM has entered before are never overwritten unasked. A bare heading is no creature. */
function likelyFate({ attributes, abilities }: StatBlock, existing: Actor.Implementation | undefined): Fate {
  if (!attributes && abilities.length === 0) return "skip";
  if (!existing) return "create";
  return foundry.utils.getProperty(existing, "system.isEstimated") ? "replace" : "skip";
}

export function proposalFor(
  block: StatBlock,
  decision: Decision,
  { bestiary, target }: Surroundings,
): Proposal {
  const typed = decision.name ?? (block.name || (target?.name ?? ""));
  // An unlinked token is a copy: the figures belong to the actor behind it.
  const ownTarget = target && !target.pack ? game.actors.get(target.id ?? "") : undefined;
  const own = [...(ownTarget ? [ownTarget] : []), ...game.actors.filter(({ type }) => type === CREATURE)];
  const existing = own.find((actor) => isNamed(actor, typed));
  const model = bestiary.find((actor) => isNamed(actor, typed));
  const isPossible = decision.fate !== "replace" || existing !== undefined;
  const fate = (isPossible && decision.fate) || likelyFate(block, existing);
  return { block, name: (existing ?? model)?.name ?? typed, existing, model, fate };
}
