// Questions about the cards in the log.

import { builtUpon } from "../core/changes/history";
import { valueAt } from "../core/changes/paths";
import type { Store } from "../core/changes/transaction";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import type { ActionLog, CardList } from "./host";
import type { ActionCard, CardRecord } from "./record";

export function trustedCards<Card extends ActionCard>(log: CardList<Card>): Card[] {
  return log.all().filter(({ isTrusted }) => isTrusted);
}

/** The cards whose changes stand, from first applied to last. */
export function appliedCards<Card extends ActionCard>(log: CardList<Card>): Card[] {
  const applied = trustedCards(log).filter(({ record }) => record.status === "applied");
  return applied.sort((one, other) => one.record.order - other.record.order);
}

export function waitingCards(log: CardList): ActionCard[] {
  return trustedCards(log).filter(({ record }) => record.question !== null);
}

export function unfinishedCards(log: CardList): ActionCard[] {
  return trustedCards(log).filter(({ unfinished }) => unfinished !== null);
}

/** The card on which a request has been carried out, or is being. */
export function cardOfRequest(log: CardList, id: string): ActionCard | undefined {
  return trustedCards(log).find(({ record }) => record.requests?.includes(id));
}

export function nextOrder(log: CardList): number {
  return trustedCards(log).reduce((highest, { record }) => Math.max(highest, record.order), 0) + 1;
}

/** The later cards that would have to be undone first, oldest first. */
export function cardsBuiltOn<Card extends ActionCard>(log: CardList<Card>, { record }: ActionCard): Card[] {
  const later = appliedCards(log).filter((card) => card.record.order > record.order);
  const dependents = new Set(
    builtUpon(
      record,
      later.map((card) => card.record),
    ),
  );
  return later.filter((card) => dependents.has(card.record));
}

export function requireCard(
  log: ActionLog,
  { card: id, revision }: { card: string; revision: number },
): ActionCard {
  const card = log.get(id);
  if (!card) throw new Refusal(phrase("Refusal.MissingCard"));
  if (card.record.revision !== revision) throw new Refusal(phrase("Refusal.StaleCard"));
  return card;
}

/** Whether the turn in which a card was applied is still going on. */
export function isCurrent(store: Pick<Store, "read">, { moment, status }: CardRecord): boolean {
  if (!moment || status === "waiting") return true;
  return valueAt(store.read(moment.encounter) ?? {}, "system.turn") === moment.turn;
}

/**
 * The other cards that an Undo of this one takes back, oldest first: the later ones that are built on it and, for a
 * step of a played turn, all that happened in that turn once it was being played.
 */
export function cardsUndoneWith<Card extends ActionCard>(log: CardList<Card>, card: ActionCard): Card[] {
  const { played } = card.record;
  if (!played) return cardsBuiltOn(log, card);
  const applied = appliedCards(log);
  const since = applied.slice(applied.findIndex(({ record }) => record.played?.run === played.run));
  const turn = since.filter(
    ({ record }) =>
      record.played?.run === played.run ||
      (record.moment?.encounter === played.encounter && record.moment.turn === played.turn),
  );
  const undone = new Set([...turn, ...turn.flatMap((step) => cardsBuiltOn(log, step))].map(({ id }) => id));
  return since.filter(({ id }) => undone.has(id) && id !== card.id);
}
