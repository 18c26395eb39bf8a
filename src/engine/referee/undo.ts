import { invert, type Change } from "../core/changes/change";
import { compact } from "../core/changes/compact";
import { rewindingFromNow } from "../core/changes/time-changes";
import { changesAt, hasVanished } from "../core/changes/transaction";
import { Refusal } from "../core/refusal";
import { nameOf, phrase } from "../core/text";
import type { Line } from "../rules/report";
import { commit } from "./commit";
import { cardsUndoneWith } from "./history";
import type { Host } from "./host";
import { withoutEffect, withRequest, type ActionCard, type CardRecord } from "./record";
import type { Writer } from "./writer";

/** Names the creatures that an Undo cannot reach. It is empty if everything can be put back. */
function notesOnVanished(host: Host, { changes, cast }: CardRecord): Line[] {
  if (!compact(invert(changes)).some((change) => hasVanished(host.store, change))) return [];
  const isChanged = (uuid: string): boolean => changes.some((change) => change.uuid.startsWith(uuid));
  const gone = cast.filter(({ uuid }) => isChanged(uuid) && !host.store.read(uuid));
  const texts = gone.map((creature) => phrase("Card.NotPutBack", { who: nameOf({ uuid: creature.uuid }) }));
  return (texts.length > 0 ? texts : [phrase("Card.PartNotPutBack")]).map((text) => ({ kind: "note", text }));
}

/** What must be written to take back what is left of changes. Refuses, naming the value, if it has been edited by hand since. */
export function rewindOf(host: Host, changes: readonly Change[]): Change[] {
  const { store } = host;
  const left = compact(invert(changes)).filter((change) => !hasVanished(store, change));
  const rewind = rewindingFromNow(store, left);
  const [edited] = changesAt("neither", store, rewind);
  if (edited) throw new Refusal(host.describeEdit(edited));
  return changesAt("before", store, rewind);
}

/** Undoes a card, and before it the later ones that its sender was shown and agreed to lose. */
export async function undo(
  writer: Writer,
  request: string,
  card: ActionCard,
  along: readonly string[],
): Promise<void> {
  const { host } = writer;
  if (!card.isTrusted || card.record.status !== "applied") throw new Refusal(phrase("Refusal.StaleCard"));
  const later = cardsUndoneWith(host.log, card);
  if (later.some(({ id }) => !along.includes(id))) throw new Refusal(phrase("Refusal.BuiltUpon"));

  const cards = [{ ...card, record: withRequest(card.record, request) }, ...later].sort(
    (one, other) => one.record.order - other.record.order,
  );
  // Checked as one first, so that a refusal leaves all of them standing.
  rewindOf(
    host,
    cards.flatMap(({ record }) => record.changes),
  );
  for (const { id, record } of cards.reverse()) {
    const plan = rewindOf(host, record.changes);
    const lines = [...record.lines, ...notesOnVanished(host, record)];
    const isUndone = await commit(writer, {
      id,
      record: withoutEffect({ ...record, lines }, "undone"),
      plan,
    });
    if (!isUndone) throw new Refusal(phrase("Refusal.KeptChanging"));
    // A card from an older release does not list the tokens that it brought.
    if (!record.arrivals) await host.recallArrivals(id, []);
  }
}
