import type { Intent } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import { isHeldTurn } from "../../engine/referee/held-turns";
import { cardsBuiltOn, cardsUndoneWith, waitingCards } from "../../engine/referee/history";
import { cardList, type Card } from "../cards/cards";
import { isSilent } from "../cards/unseen";
import { confirm } from "../dialogs/confirm";
import { requireCombat } from "../world/lookup";
import { localize } from "../world/wording";
import { submit, submitIntent } from "./submit";

export function about({ id, record }: Card): { card: string; revision: number } {
  return { card: id, revision: record.revision };
}

function titlesOf(cards: readonly Card[]): string[] {
  return cards.map(({ message, record }) =>
    localize(phrase("Dialog.UndoBack.Entry", { who: message.alias, title: record.title }), record.cast),
  );
}

/** A turn change that has no card of its own in the chat, and can go with the action before it. */
function isPlainTurnChange({ record }: Card): boolean {
  return record.intent.kind === "turn" && isSilent(record);
}

/** Refuses, naming them, if later cards have built on this one. A plain turn change does not count. */
export function requireNotBuiltOn(card: Card): void {
  const later = cardsBuiltOn(cardList, card);
  if (later.length <= 1 && later.every((other) => isPlainTurnChange(other) && !other.record.played)) return;
  throw new Refusal(
    phrase("Refusal.UndoFirst", { cards: game.i18n.getListFormatter().format(titlesOf(later)) }),
  );
}

/** A turn change that stands in the way is taken back first, and made again afterwards. */
export async function correctCard(card: Card, intent: Intent): Promise<void> {
  requireNotBuiltOn(card);
  const [change] = cardsBuiltOn(cardList, card);
  if (change && !(await submit({ type: "undo", ...about(change), along: [] }))) return;
  await submit({ type: "correct", ...about(card), intent, isForced: false });

  // It may have passed by itself again.
  const passing = change?.record.intent;
  if (passing?.kind !== "turn" || waitingCards(cardList).some(({ record }) => isHeldTurn(record))) return;
  if (requireCombat(passing.encounter).marker.turn === passing.turn) await submitIntent(passing);
}

/** Where later cards have built on this one, the GM is shown what goes with it. */
export async function undoCard(card: Card): Promise<void> {
  const later = cardsUndoneWith(cardList, card);
  const { played } = card.record;
  const isExpected = (other: Card): boolean =>
    isPlainTurnChange(other) || (played !== undefined && other.record.played?.run === played.run);
  const question = [phrase("Dialog.UndoBack.Title"), phrase("Dialog.UndoBack.Question")] as const;
  if (!later.every(isExpected) && !(await confirm(...question, titlesOf(later)))) return;
  await submit({ type: "undo", ...about(card), along: later.map(({ id }) => id) });
}
