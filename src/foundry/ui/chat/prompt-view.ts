import { actorOf, type Intent } from "../../../engine/core/intents";
import { isHeldTurn } from "../../../engine/referee/held-turns";
import { outlastsTurn, type Offer } from "../../../engine/rules/report";
import type { Card } from "../../cards/cards";
import { actorAt } from "../../world/lookup";
import { seatOf, seatOfUser, userAt } from "../../world/seats";
import { headlinesOf } from "./headlines";
import { VisibleCard, type OfferView } from "./visible-card";

export interface Prompt {
  id: string;
  ruleset: string;
  question: object | null;
  isHold: boolean;
  offers: OfferView[];
  /** Some of its offers end with the turn. */
  lapses: boolean;
}

/** An attack and its damage. */
const PROMPTED_ROLLS = 2;

/** True for a reaction, or a roll that is called for, which is this user's to make. An actor's follow-up to its own action is neither. */
function awaitsUser(offer: Offer, intent: Intent): boolean {
  const isOwnFollowUp = intent.kind !== "turn" && offer.who === actorOf(intent) && !outlastsTurn(offer);
  if (isOwnFollowUp) return false;
  const actor = actorAt(offer.who);
  const answerer = actor && !offer.isForGm ? userAt(seatOf(actor)) : undefined;
  return answerer && !answerer.isGM ? answerer === game.user : game.user.isGM;
}

/** What is asked of this user, with just enough of the card to answer by, and none of a private one. Null if nothing is. */
export function promptOf(card: Card, isPassed: (offer: Offer) => boolean): Prompt | null {
  const { id, message, record, isTrusted, unfinished } = card;
  const { ruleset, intent, question, moment } = record;
  const visible = new VisibleCard(card);
  const isReadable = message.isContentVisible;
  const seat = seatOfUser(game.user);
  const hasPassed = record.passed?.includes(seat);
  // Everyone is shown that a turn is waiting, and for how long.
  const isAsked = isHeldTurn(record) || (question?.seat === seat && !visible.mentionsUnseen(question));
  const offers = unfinished
    ? []
    : visible.offers((offer) => awaitsUser(offer, intent) && !hasPassed && !isPassed(offer));
  if (!isTrusted || (!isAsked && offers.length === 0)) return null;

  const rolls = visible.lines().filter((line) => line.kind === "roll");
  const summary = isReadable &&
    !isHeldTurn(record) && {
      ...visible.heading(),
      headlines: headlinesOf(visible).slice(0, 1),
      speaker: message.alias,
      rolls: intent.kind === "turn" ? [] : rolls.slice(-PROMPTED_ROLLS).map((roll) => visible.roll(roll)),
    };
  const lapses = moment !== null && offers.some(({ index }) => !outlastsTurn(record.offers[index] as Offer));
  return {
    id,
    ruleset,
    ...summary,
    question: isAsked ? visible.question() : null,
    isHold: isHeldTurn(record),
    offers,
    lapses,
  };
}
