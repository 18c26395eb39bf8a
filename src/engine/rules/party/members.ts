import { Refusal } from "../../core/refusal";
import type { Creature, Member, Party, Shapes, Snapshot } from "../../core/snapshot";
import { nameOf, phrase, phrasesIn } from "../../core/text";

export const partyPhrase = phrasesIn("Party");

export function requireParty<S extends Shapes>({ party }: Snapshot<S>): Party<S> {
  if (!party) throw new Refusal(phrase("Refusal.MissingParty"));
  return party;
}

export function membersOf<S extends Shapes>(
  snapshot: Snapshot<S>,
  matches: (member: Member) => boolean = () => true,
): Creature<S>[] {
  const members = snapshot.party?.system.members.filter(matches) ?? [];
  return members.flatMap((member) => snapshot.creatures.find(({ uuid }) => uuid === member.uuid) ?? []);
}

/** The members whose player is present, or whom the GM runs, alive or not. */
export function presentMembers<S extends Shapes>(snapshot: Snapshot<S>): Creature<S>[] {
  return membersOf(snapshot, ({ isPresent, isRunByGm }) => isPresent || isRunByGm);
}

export function requireMember<S extends Shapes>(snapshot: Snapshot<S>, creature: Creature<S>): Party<S> {
  const party = requireParty(snapshot);
  if (!membersOf(snapshot).includes(creature))
    throw new Refusal(partyPhrase("Refusal.NotAMember", { who: nameOf(creature), party: party.name }));
  return party;
}
