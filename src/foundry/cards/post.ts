import { actorOf } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import type { Stamp, StoredRoll } from "../../engine/referee/host";
import type { CardRecord, CardState } from "../../engine/referee/record";
import { actorAt } from "../world/lookup";
import { stampOptions, writable } from "../world/store";
import { localize } from "../world/wording";
import { audienceOf, rollsToAttach } from "./audience";
import { CARD_TYPE, cardOf, type Card } from "./cards";

/** Core draws a message's header for everyone, so a hidden creature must never be named there. */
function speakerOf({ intent, cast }: CardRecord): object {
  if (intent.kind === "turn") return { alias: localize(phrase("Card.Encounter")) };
  const speaker = cast.find(({ uuid }) => uuid === actorOf(intent));
  if (!speaker) return { alias: localize(phrase("Card.Table")) };
  if (speaker.isHidden) return { alias: localize(phrase("Hidden.Someone")) };
  const actor = actorAt(speaker.uuid);
  return { alias: speaker.name, actor: actor?.id, token: actor?.token?.id, scene: actor?.token?.parent?.id };
}

export function systemOf({ record, unfinished }: CardState): { record: string; unfinished: string } {
  return { record: JSON.stringify(record), unfinished: unfinished ? JSON.stringify(unfinished) : "" };
}

/** The card takes its request's id. Each roll is JSON text. */
function postCard(id: string, state: CardState, rolls: readonly string[], options: object): Promise<unknown> {
  const data: object = {
    _id: id,
    type: CARD_TYPE,
    system: systemOf(state),
    speaker: speakerOf(state.record),
    rolls: [...rolls],
    ...audienceOf(state.record),
  };
  return ChatMessage.create(data as ChatMessage.CreateData, { ...options, keepId: true });
}

/** A card that a player posted becomes the GM's here, so that they can no longer edit it. */
function rewriteCard(
  { message, isTrusted }: Card,
  state: CardState,
  rolls: readonly string[],
  options: object,
): Promise<unknown> {
  const changes = {
    system: systemOf(state),
    ...audienceOf(state.record),
    ...(!isTrusted && { author: game.user.id }),
    ...(rolls.length > 0 && { rolls: [...message.rolls.map((roll) => JSON.stringify(roll)), ...rolls] }),
  };
  return writable(message).update(changes, options);
}

export async function writeCard(
  id: string,
  state: CardState,
  made: readonly StoredRoll[],
  stamp?: Stamp,
): Promise<void> {
  const rolls = rollsToAttach(state.record, made);
  const card = cardOf(game.messages.get(id));
  const options = stampOptions(stamp);
  const written = await (card
    ? rewriteCard(card, state, rolls, options)
    : postCard(id, state, rolls, options));
  if (!written) throw new Refusal(phrase("Refusal.Vetoed"));
}
