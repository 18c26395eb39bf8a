import { actorOf } from "../../../engine/core/intents";
import { splitUuid, type Effect } from "../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../engine/core/text";
import type { Result } from "../../../engine/rules/results";
import { resultsShown } from "../../cards/unseen";
import { effectDisplayData } from "../../world/statuses";
import { toneOfResult } from "./tones";
import type { VisibleCard } from "./visible-card";

function sentenceOf({ isHit, isCritical, isStopped, damage, healing }: Result): string | undefined {
  if (isStopped) return "Stopped";
  if (isHit) return (isCritical ? "Critical" : "Hit") + (damage > 0 ? "For" : "");
  if (isHit === false) return damage > 0 ? "MissFor" : "Miss";
  if (damage > 0) return "Takes";
  return healing > 0 ? "Recovers" : undefined;
}

/** One sentence for each creature that was attacked, hurt or healed. */
export function headlinesOf(visible: VisibleCard): object[] {
  const { record } = visible;
  const actor = nameOf({ uuid: actorOf(record.intent) ?? "" });
  return resultsShown(record, visible.unseen).flatMap((result) => {
    const { damage, healing, fall } = result;
    const who = nameOf({ uuid: result.who });
    const sentence = sentenceOf(result);
    if (!sentence && !fall) return [];
    return {
      text: visible.localize(
        sentence ? phrase(`Headline.${sentence}`, { actor, who, damage, healing }) : who,
      ),
      tone: toneOfResult(record, result),
      fall: fall && visible.localize(fall),
    };
  });
}

/** The states that were gained. One that a headline gives as a fall is not repeated. */
export function gainedStates(visible: VisibleCard): object[] {
  const results = resultsShown(visible.record, visible.unseen);
  return visible.record.changes.flatMap((change) => {
    const { parent, kind } = splitUuid(change.uuid);
    const result = results.find(({ who }) => who === parent);
    if (change.kind !== "create" || kind !== "ActiveEffect" || !result) return [];
    const { name, img } = { ...change.entry, ...effectDisplayData(change.entry as Effect) };
    if (!name || name === visible.localize(result.fall ?? "")) return [];
    const label =
      results.length > 1 ? phrase("Card.OfferFor", { who: nameOf({ uuid: parent }), offer: name }) : name;
    return { img, label: visible.localize(label) };
  });
}
