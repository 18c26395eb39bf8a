// The creatures that an encounter can be made of.
import { profileOf, type Profile } from "../../../engine/rules/profile";
import { gameOf, type GameModule } from "../../base/games";
import { packDocuments, worldVersionOf } from "../../world/library";
import { canFightFor } from "./heroes";

export interface BestiaryEntry {
  uuid: string;
  actor: Actor.Implementation;
  profile: Profile;
}

export async function packedCreatures(gameDef: GameModule): Promise<Actor.Implementation[]> {
  return (await packDocuments(gameDef, "Actor")).filter(({ type }) => type === gameDef.creatureType);
}

/** A world's copy may be older than profiles, so what it leaves blank is taken from the packed creature. */
function filledIn(own: Profile, packed: Profile | undefined): Profile {
  if (!packed) return own;
  return {
    kind: own.kind || packed.kind,
    size: own.size || packed.size,
    role: own.role || packed.role,
    habitats: own.habitats.length > 0 ? own.habitats : packed.habitats,
    threat: own.threat ?? packed.threat,
  };
}

/** The world's own, and the packed ones that none of those stands in for. */
export function bestiaryOf(gameDef: GameModule, packed: readonly Actor.Implementation[]): BestiaryEntry[] {
  const originals = new Map(packed.map((actor) => [worldVersionOf(actor), profileOf(actor._source)]));
  const own = game.actors.filter(
    (actor) =>
      gameOf(actor) === gameDef &&
      !actor.hasPlayerOwner &&
      actor.testUserPermission(game.user, "OBSERVER") &&
      canFightFor("opposition", actor),
  );
  return [...own, ...[...originals.keys()].filter(({ pack }) => pack)].map((actor) => ({
    uuid: actor.uuid,
    actor,
    profile: filledIn(profileOf(actor._source), originals.get(actor)),
  }));
}
