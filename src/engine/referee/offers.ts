import type { Store } from "../core/changes/transaction";
import { actorOf, type Intent } from "../core/intents";
import { GM_SEAT } from "../core/snapshot";
import { outlastsTurn, type Offer } from "../rules/report";
import { cardsBuiltOn, isCurrent } from "./history";
import type { CardList, Users } from "./host";
import type { ActionCard } from "./record";

/** A later action that builds on a card rules out a spend, which would replay it, and any more offers for its actor. */
export function standingOffers(log: CardList, store: Pick<Store, "read">, card: ActionCard): Offer[] {
  const { offers, changes } = card.record;
  if (offers.every(outlastsTurn)) return offers;
  if (!isCurrent(store, card.record)) return offers.filter(outlastsTurn);
  const later = changes.length > 0 ? cardsBuiltOn(log, card) : [];
  const isOutdated = (offer: Offer): boolean =>
    later.some(({ record }) => "spend" in offer || actorOf(record.intent) === offer.who);
  return offers.filter((offer) => outlastsTurn(offer) || !isOutdated(offer));
}

/** An answer to someone else's action, which is lost when the turn ends. */
export function isReaction(offer: Offer, intent: Intent): boolean {
  return !outlastsTurn(offer) && intent.kind !== "turn" && offer.who !== actorOf(intent);
}

export function seatOfOffer(users: Users, { who, isForGm }: Offer): string {
  return isForGm ? GM_SEAT : users.seatOfCreature(who);
}
