// Whom a planned encounter is for.
import type { Side } from "../../../engine/core/snapshot";
import {
  gameOf,
  requireGameOf,
  requireGameOfGroup,
  type BuilderAdditions,
  type GameModule,
} from "../../base/games";
import { actorAt } from "../../world/lookup";
import { actorsInParty, partiesOf } from "../../world/parties";
import { planOf } from "../../world/plan-model";
import { creatureOf } from "../../world/snapshot";

export async function additionsOf(gameDef: GameModule): Promise<BuilderAdditions> {
  return (await gameDef.builder?.()) ?? {};
}

/** False where the game tells an actor's side by its type, and that is the other one. */
export function canFightFor(side: Side, actor: Actor.Implementation): boolean {
  return requireGameOf(actor).rules.tactics.sideOf({ ...creatureOf(actor), side }) === side;
}

export function partyFacing(plan: Actor.Implementation): Actor.Implementation | undefined {
  const parties = partiesOf(requireGameOfGroup(plan));
  return parties.find(({ uuid }) => uuid === planOf(plan).party) ?? parties[0];
}

/** The world's actors that a player owns, or whose tokens are friendly. */
export function possibleHeroes(gameDef: GameModule): Actor.Implementation[] {
  return game.actors.filter(
    (actor) => gameOf(actor) === gameDef && creatureOf(actor).side === "party" && canFightFor("party", actor),
  );
}

/** Tonight's party or, in a world that has none, the players' characters. Failing those, whoever is friendly. */
function usualHeroes(plan: Actor.Implementation): Actor.Implementation[] {
  const party = partyFacing(plan);
  if (party) return actorsInParty(party, ({ isPresent, isRunByGm }) => isPresent || isRunByGm);
  const gameDef = requireGameOfGroup(plan);
  const characters = possibleHeroes(gameDef).filter(({ type }) => type !== gameDef.creatureType);
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : characters;
}

export function heroesFacing(plan: Actor.Implementation): Actor.Implementation[] {
  const picked = planOf(plan).heroes.flatMap((uuid) => actorAt(uuid) ?? []);
  if (picked.length > 0) return picked;
  const { tactics } = requireGameOfGroup(plan).rules;
  return usualHeroes(plan).filter((hero) => !tactics.isDead(creatureOf(hero)));
}

/** The heroes, and all who fight beside them. */
export async function alliesFacing(plan: Actor.Implementation): Promise<Actor.Implementation[]> {
  const additions = await additionsOf(requireGameOfGroup(plan));
  const heroes = heroesFacing(plan);
  const allies = heroes.flatMap((hero) => additions.alliesOf?.(hero) ?? []);
  return [...new Set([...heroes, ...allies.flatMap((uuid) => actorAt(uuid) ?? [])])];
}
