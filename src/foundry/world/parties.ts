import { Refusal } from "../../engine/core/refusal";
import type { Member, PartyData } from "../../engine/core/snapshot";
import { phrase } from "../../engine/core/text";
import { GAMES, gameOf, gameOfGroup, type GameModule } from "../base/games";
import { actorAt } from "./lookup";

export function partiesOf(gameDef: GameModule): Actor.Implementation[] {
  return game.actors.filter(({ type }) => type === gameDef.partyType);
}

export function dataOfParty(party: Actor.Implementation): PartyData {
  return party._source.system as PartyData;
}

export function rosterOfParty(party: Actor.Implementation): Member[] {
  return dataOfParty(party).members;
}

export function isParty({ type }: { type: string }): boolean {
  return GAMES.some(({ partyType }) => partyType === type);
}

/** Those from fights that have not been shared out, as far as their tokens are still there. */
export function foesOfParty(party: Actor.Implementation): Actor.Implementation[] {
  return dataOfParty(party).loot.foes.flatMap(({ uuid }) => actorAt(uuid) ?? []);
}

/** Members whose actors have been deleted, or are of another game, are left out. */
export function actorsInParty(
  party: Actor.Implementation,
  matches: (member: Member) => boolean = () => true,
): Actor.Implementation[] {
  return rosterOfParty(party)
    .filter(matches)
    .flatMap(({ uuid }) => actorAt(uuid) ?? [])
    .filter((actor) => gameOf(actor) === gameOfGroup(party));
}

/** The party that a character belongs to. */
export function partyOf({ uuid }: { uuid: string }): Actor.Implementation | undefined {
  return GAMES.flatMap(partiesOf).find((party) =>
    rosterOfParty(party).some((member) => member.uuid === uuid),
  );
}

export function isRunByGm({ uuid }: { uuid: string }): boolean {
  const party = partyOf({ uuid });
  return (
    party !== undefined &&
    rosterOfParty(party).some((member) => member.uuid === uuid && member.isRunByGm && !member.isPresent)
  );
}

export function requireParty(uuid: string): { party: Actor.Implementation; gameDef: GameModule } {
  const party = actorAt(uuid);
  const gameDef = GAMES.find(({ partyType }) => partyType === party?.type);
  if (!party || !gameDef) throw new Refusal(phrase("Refusal.MissingParty"));
  return { party, gameDef };
}
