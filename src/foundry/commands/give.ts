import { Refusal } from "../../engine/core/refusal";
import type { Option } from "../../engine/core/resolving";
import { nameOf, type Text } from "../../engine/core/text";
import { partyPhrase } from "../../engine/rules/party/members";
import { gameDefining, gameOf } from "../base/games";
import { fillForm } from "../dialogs/form-dialog";
import { requireOwner } from "../gm/authority";
import { actorAt, worldDocument } from "../world/lookup";
import { actorsInParty, isParty, partyOf } from "../world/parties";
import { targetedActors } from "../world/selection";
import { creatureOf, entryOf } from "../world/snapshot";
import { localizeOptions } from "../world/wording";
import { runPartyStep } from "./party";

export interface HeldThing {
  item: Item.Implementation;
  holder: Actor.Implementation;
}

/** The item at this UUID, if it is a thing that changes hands. What unlinked tokens are copied from is itself copied. */
export function heldThingAt(uuid: string): HeldThing | undefined {
  const found: unknown = worldDocument(uuid);
  const item = found instanceof Item ? (found as Item.Implementation) : undefined;
  const holder = item?.actor;
  if (
    !item ||
    !holder ||
    gameDefining(holder) !== gameOf(item) ||
    !gameOf(item)?.rules.party.isThing(entryOf(item))
  )
    return undefined;
  return isParty(holder) || holder.isToken || holder.prototypeToken.actorLink ? { item, holder } : undefined;
}

/** A weapon in the stash, or of someone who has fallen, can only be handed over. */
export function canWield({ holder }: HeldThing): boolean {
  return gameOf(holder)?.rules.party.hasFallen(creatureOf(holder)) === false;
}

/** Moves a thing to one creature, or to a party's stash. */
export async function handOver({ item, holder }: HeldThing, recipients: readonly string[]): Promise<void> {
  const [recipient, another] = recipients.map(actorAt);
  if (!recipient || another || recipient === holder) throw new Refusal(partyPhrase("Refusal.OneOther"));
  const choices = { item: item.uuid };
  const giver = isParty(holder) ? recipient : holder;
  requireOwner(game.user, giver.uuid);
  if (isParty(holder)) await runPartyStep("takeThing", { party: holder.uuid, actor: giver.uuid, choices });
  else if (isParty(recipient))
    await runPartyStep("stashThing", { party: recipient.uuid, actor: giver.uuid, choices });
  else await runPartyStep("giveThing", { actor: giver.uuid, targets: [recipient.uuid], choices });
}

/** Whoever is targeted, the giver's party and its stash, and the players' characters. */
function recipientsFor(giver: Actor.Implementation): Option[] {
  const party = partyOf(giver);
  const creatures = [
    ...targetedActors().flatMap((uuid) => actorAt(uuid) ?? []),
    ...(party ? actorsInParty(party) : []),
    ...game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner),
  ].filter((actor) => actor !== giver && gameOf(actor) === gameOf(giver));
  return [
    ...[...new Set(creatures)].map((actor) => ({ id: actor.uuid, label: nameOf(actor) })),
    ...(party ? [{ id: party.uuid, label: partyPhrase("Stash.Of", { party: party.name }) }] : []),
  ];
}

function askForRecipient(giver: Actor.Implementation, title: Text): Promise<string | null> {
  const recipients = recipientsFor(giver);
  if (recipients.length === 0) throw new Refusal(partyPhrase("Refusal.NoRecipient"));
  return fillForm({
    title,
    submit: partyPhrase("Procedure.giveThing"),
    template: "party/recipient",
    values: {},
    context: () => ({ recipients: localizeOptions(recipients) }),
    read: ({ recipient }) => String(recipient),
  });
}

export async function giveThing(thing: HeldThing): Promise<void> {
  const recipient = await askForRecipient(thing.holder, thing.item.name);
  if (recipient) await handOver(thing, [recipient]);
}

export async function giveCoin(giver: Actor.Implementation): Promise<void> {
  const recipient = await askForRecipient(giver, partyPhrase("Procedure.giveCoin"));
  if (!recipient) return;
  if (recipient === partyOf(giver)?.uuid)
    await runPartyStep("stashCoin", { party: recipient, actor: giver.uuid });
  else await runPartyStep("giveCoin", { actor: giver.uuid, targets: [recipient] });
}
