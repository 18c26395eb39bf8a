import { actorOf } from "../../engine/core/intents";
import { targetsOfCard, type CardRecord } from "../../engine/referee/record";
import type { RollLine } from "../../engine/rules/report";
import type { Outcome } from "../base/api-types";
import { localize } from "../world/wording";
import { cardOf } from "./cards";
import { linesShown, titleShown, unseenIn } from "./unseen";

function successOf({ verdict }: RollLine): boolean | null {
  return verdict && verdict.tone !== "neutral" ? verdict.tone === "good" : null;
}

/** A card's record is free to change between releases. This part of it is not. */
export function outcomeOf(id: string, record: CardRecord): Outcome {
  const { intent, status, cast } = record;
  const unseen = unseenIn(record);
  const actor = actorOf(intent);
  const rolls = linesShown(record, unseen).filter((line) => line.kind === "roll");
  return {
    id,
    kind: intent.kind,
    status,
    title: localize(titleShown(record, unseen), cast),
    actor: actor && !unseen.includes(actor) ? actor : null,
    item: "item" in intent ? intent.item : null,
    targets: targetsOfCard(record).filter((uuid) => !unseen.includes(uuid)),
    rolls: rolls.map((roll) => ({
      label: localize(roll.label, cast),
      total: roll.total,
      isSuccess: successOf(roll),
    })),
  };
}

/** Null if there is no such card, or this user may not read it. */
export function outcomeAt(id: string | null | undefined): Outcome | null {
  const card = cardOf(game.messages.get(id ?? ""));
  return card?.message.isContentVisible ? outcomeOf(card.id, card.record) : null;
}
