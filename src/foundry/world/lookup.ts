import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";

/** A document of this world. What lies in a compendium is not in play. */
export function worldDocument(uuid: string): foundry.abstract.Document.Any | undefined {
  if (!/^(Actor|Item|Scene|Combat|Macro)\./.test(uuid)) return undefined;
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof foundry.abstract.Document ? (found as foundry.abstract.Document.Any) : undefined;
  } catch {
    // A UUID that names no kind of embedded document throws instead of finding nothing.
    return undefined;
  }
}

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found: unknown = worldDocument(uuid);
  return found instanceof Actor ? (found as Actor.Implementation) : undefined;
}

export function tokenDocumentAt(uuid: string): TokenDocument.Implementation | undefined {
  const found: unknown = worldDocument(uuid);
  return found instanceof TokenDocument ? (found as TokenDocument.Implementation) : undefined;
}

/** Those of the tokens that are still there. */
export function tokensAt(uuids: readonly string[]): TokenDocument.Implementation[] {
  return uuids.flatMap((uuid) => tokenDocumentAt(uuid) ?? []);
}

export function requireActor(uuid: string): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal(phrase("Refusal.MissingCreature"));
  return actor;
}

/** An item on an actor, in the world's list or in a compendium. */
export async function requireItem(uuid: string): Promise<Item.Implementation> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  if (!(found instanceof Item)) throw new Refusal(phrase("Refusal.MissingItem"));
  return found as Item.Implementation;
}

/** An actor in the world or in a compendium. */
export async function loadActor(uuid: string): Promise<Actor.Implementation | undefined> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  return found instanceof Actor ? (found as Actor.Implementation) : undefined;
}

export function requireCombat(uuid: string): Combat.Implementation {
  const combat = game.combats.find((candidate) => candidate.uuid === uuid);
  if (!combat) throw new Refusal(phrase("Refusal.MissingEncounter"));
  return combat;
}

export function combatantOf(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
): Combatant.Implementation | undefined {
  return combat.combatants.find((combatant) => combatant.actor?.uuid === actor.uuid);
}
