import type { IntentOf } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import type { Creature, Member, Snapshot } from "../../engine/core/snapshot";
import { membersOf, partyPhrase, presentMembers } from "../../engine/rules/party/members";
import type { PartyStep } from "../../engine/with-party";
import { requireGameOfGroup, type GameModule, type Point } from "../base/games";
import { createActor, dataForWorld } from "../world/library";
import { requireActor } from "../world/lookup";
import { inform } from "../world/notices";
import { partyOf, rosterOfParty } from "../world/parties";
import { placeTokens, requireViewedScene, tokensOn } from "../world/placing";
import { snapshotOfParty } from "../world/snapshot";
import { localize } from "../world/wording";
import { withChoices } from "./configure";
import { editDocument } from "./edit";
import type { Procedure } from "./procedure";
import { submitIntent, type CardId } from "./submit";

/** Asks how many or how much, where there is a choice. */
export async function runPartyStep(id: PartyStep, step: Omit<Procedure, "id">): Promise<CardId> {
  const title = partyPhrase(`Procedure.${id}`);
  const intent: IntentOf<"procedure"> = { kind: "procedure", id, targets: [], ...step };
  const chosen = await withChoices(intent, { title, submit: title }, "ifOffered");
  return chosen ? submitIntent(chosen) : undefined;
}

/** The living among these members and those who come along with them. */
function companyOf({ party, rules }: GameModule, snapshot: Snapshot, members: readonly Creature[]): string[] {
  const everyone = members.flatMap((member) => [member, ...(party?.followersOf?.(snapshot, member) ?? [])]);
  return [...new Set(everyone.filter((one) => !rules.party.isDead(one)).map(({ uuid }) => uuid))];
}

/** Time passes for the absent too, so these are who a rest or a journey falls on. */
export function livingIn(party: Actor.Implementation): string[] {
  const snapshot = snapshotOfParty(party);
  return companyOf(requireGameOfGroup(party), snapshot, membersOf(snapshot));
}

export function canJoin({ rules }: GameModule, actor: Actor.Implementation): boolean {
  return rules.party.memberTypes.includes(actor.type) && !actor.isToken;
}

/** The players' characters that are in no party yet. */
export function charactersWithoutParty(gameDef: GameModule): Actor.Implementation[] {
  return game.actors.filter((actor) => canJoin(gameDef, actor) && actor.hasPlayerOwner && !partyOf(actor));
}

export function createParty(
  { partyType }: GameModule,
  characters: readonly Actor.Implementation[],
): Promise<Actor.Implementation | undefined> {
  const members = [...new Set(characters)].map(({ uuid }) => ({ uuid }));
  return createActor({ type: partyType, name: localize(partyPhrase("Name")), system: { members } });
}

function membersBut(party: Actor.Implementation, uuid: string): Member[] {
  return rosterOfParty(party).filter((member) => member.uuid !== uuid);
}

/** A character from a compendium is imported first. */
export async function addMember(party: Actor.Implementation, character: Actor.Implementation): Promise<void> {
  const gameDef = requireGameOfGroup(party);
  const { name } = character;
  if (!canJoin(gameDef, character))
    throw new Refusal(partyPhrase("Refusal.NotACharacter", { name, game: gameDef.name }));
  const actor = character.pack ? await createActor(dataForWorld(character)) : character;
  if (!actor) return;
  const other = partyOf(actor);
  if (other) throw new Refusal(partyPhrase("Refusal.InPartyAlready", { name, party: other.name }));
  await gameDef.party?.welcome?.(party, actor);
  await editDocument(party.uuid, {
    "system.members": [...membersBut(party, actor.uuid), { uuid: actor.uuid }],
  });
}

export async function removeMember(party: Actor.Implementation, uuid: string): Promise<void> {
  await editDocument(party.uuid, { "system.members": membersBut(party, uuid) });
}

/** Places whoever of tonight's party is not on the scene yet. */
export async function placeParty(party: Actor.Implementation, near: Point): Promise<void> {
  const scene = requireViewedScene();
  const snapshot = snapshotOfParty(party);
  const missing = companyOf(requireGameOfGroup(party), snapshot, presentMembers(snapshot)).filter(
    (uuid) => tokensOn(scene, [uuid]).length === 0,
  );
  const placed = await placeTokens(scene, missing.map(requireActor), near);
  inform(partyPhrase("Placed", { count: placed.length }));
}
