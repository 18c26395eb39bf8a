import { actorOf } from "../../../engine/core/intents";
import type { Modifier } from "../../../engine/core/modifiers";
import { nameOf, phrase, type Text } from "../../../engine/core/text";
import { standingOffers } from "../../../engine/referee/offers";
import type { CardRecord, Identity } from "../../../engine/referee/record";
import type { Line, Offer, RollLine } from "../../../engine/rules/report";
import { cardList, type Card } from "../../cards/cards";
import { linesShown, mentionsAny, titleShown, unseenIn } from "../../cards/unseen";
import { canSee, knowsNumbersOf, owns } from "../../world/identity";
import { allSeats, seatOfUser } from "../../world/seats";
import { worldStore } from "../../world/store";
import { localize, signed } from "../../world/wording";
import { toneForReader } from "./tones";

export interface OfferView {
  index: number;
  label: string;
}

/** The parts of a card as this user may know them. Whatever they may not know is left out here, and never reaches the page. */
export class VisibleCard {
  readonly record: CardRecord;
  /** The creatures on the card that this user cannot see. */
  readonly unseen: string[];

  constructor(private readonly card: Card) {
    this.record = card.record;
    this.unseen = unseenIn(card.record);
  }

  /** The title and the picture. A hidden actor's picture would give it away. */
  heading(): { title: string; img: string | undefined } {
    const { img, intent } = this.record;
    const actor = this.identity(actorOf(intent));
    return {
      title: this.localize(titleShown(this.record, this.unseen)),
      img: !actor || canSee(actor) ? img : undefined,
    };
  }

  lines(): Line[] {
    return linesShown(this.record, this.unseen);
  }

  localize(text: Text): string {
    return localize(text, this.record.cast);
  }

  identity(uuid: string | undefined): Identity | undefined {
    return this.record.cast.find((identity) => identity.uuid === uuid);
  }

  mayKnow({ secretOf }: { secretOf?: string }): boolean {
    const identity = this.identity(secretOf);
    return !secretOf || (identity !== undefined && knowsNumbersOf(identity));
  }

  mentionsUnseen(part: object): boolean {
    return mentionsAny(part, this.unseen);
  }

  #modifiers(modifiers: readonly Modifier[]): object[] {
    return modifiers.map(({ label, value }) => ({ label: this.localize(label), value: signed(value) }));
  }

  roll(roll: RollLine): object {
    const { against, verdict, dice, dropped, modifiers } = roll;
    // Damage and healing are worked out from the figures of whoever acts.
    const secretOf = roll.secretOf ?? (roll.isAmount ? actorOf(this.record.intent) : undefined);
    // A die beside its total would give away the modifiers too.
    const parts = this.mayKnow({ secretOf }) ? { dice, dropped, modifiers: this.#modifiers(modifiers) } : {};
    const figures =
      against && this.mayKnow(against)
        ? { total: String(against.total), modifiers: this.#modifiers(against.modifiers) }
        : {};
    return {
      isRoll: true,
      label: this.localize(roll.label),
      total: roll.total,
      isAmount: roll.isAmount,
      ...parts,
      against: against && { label: this.localize(against.label), ...figures },
      verdict: verdict && {
        text: this.localize(verdict.text),
        tone: toneForReader(this.record, roll.secretOf ?? actorOf(this.record.intent), verdict.tone),
      },
    };
  }

  seatName(seat: string): Text {
    return allSeats().find(({ id }) => id === seat)?.label ?? phrase("Hidden.Someone");
  }

  question(): object | null {
    const { question } = this.record;
    if (!question || this.mentionsUnseen(question)) return null;
    const isAsked = question.seat === seatOfUser(game.user);
    const options = question.options.map(({ id, label }) => ({ id, label: this.localize(label) }));
    const fallback = options.find(({ id }) => id === question.fallback)?.label ?? "";
    return {
      prompt: this.localize(question.prompt),
      fallback,
      awaiting: this.localize(
        phrase("Card.Awaiting", { seat: this.seatName(question.seat), fallback, seconds: question.seconds }),
      ),
      options: isAsked || game.user.isGM ? options : [],
      canStand: isAsked && question.topic !== undefined,
    };
  }

  offers(isWanted: (offer: Offer) => boolean = () => true): OfferView[] {
    if (!this.record.offers.some(isWanted)) return [];
    const standing = standingOffers(cardList, worldStore, this.card);
    const isOpen = (offer: Offer): boolean => {
      if (!(offer.isForGm ? game.user.isGM : owns(offer.who)) || this.mentionsUnseen(offer)) return false;
      return standing.includes(offer);
    };
    const actor = actorOf(this.record.intent);
    return this.record.offers.flatMap((offer, index) => {
      const { who, label } = offer;
      const text =
        who === actor ? label : phrase("Card.OfferFor", { who: nameOf({ uuid: who }), offer: label });
      return isWanted(offer) && isOpen(offer) ? [{ index, label: this.localize(text) }] : [];
    });
  }
}
