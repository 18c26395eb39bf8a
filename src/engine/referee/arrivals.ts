// Summoned and split creatures. A token is no change in the ledger, so the map is brought into line with the cards.
import { dequal } from "dequal/lite";
import { Interrupted } from "../core/changes/transaction";
import { tokensNamedBy } from "../core/intents";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import type { Arrival, Line } from "../rules/report";
import { trustedCards } from "./history";
import type { CardList } from "./host";
import type { ActionCard, CardRecord, ExpectedArrival } from "./record";
import type { Writer } from "./writer";

const SERIAL_LENGTH = 3;

/** One that a replay brings again keeps its id, and so its token. */
export function withIds(
  arrivals: readonly Arrival[],
  earlier: readonly ExpectedArrival[],
  idSeed: string,
): ExpectedArrival[] {
  const unclaimed = new Set(earlier);
  return arrivals.map((arrival, index) => {
    const same = [...unclaimed].find((other) => dequal(other, { ...arrival, id: other.id }));
    if (same) unclaimed.delete(same);
    const serial = index.toString(36).padStart(SERIAL_LENGTH, "0");
    return same ?? { ...arrival, id: serial + idSeed.slice(SERIAL_LENGTH) };
  });
}

function idsOf({ arrivals = [] }: CardRecord): string[] {
  return arrivals.map(({ id }) => id);
}

function isUnsettled({ record, unfinished }: ActionCard): boolean {
  const { arrivals = [], arrived = [] } = record;
  return !unfinished && arrivals.length + arrived.length > 0 && !dequal(idsOf(record), arrived);
}

export function unsettledCards(log: CardList): ActionCard[] {
  return trustedCards(log).filter(isUnsettled);
}

/** Gives the line that says why it could not be placed, if it could not. It is not tried again. */
async function place(writer: Writer, { id, record }: ActionCard, arrival: ExpectedArrival): Promise<Line[]> {
  try {
    await writer.writeTokens(() => writer.host.placeArrival(id, arrival, tokensNamedBy(record.intent)));
    return [];
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    if (error instanceof Refusal) return [{ kind: "note", text: error.reason }];
    writer.host.onError(error);
    return [{ kind: "note", text: phrase("Arrival.Failed") }];
  }
}

async function settle(writer: Writer, card: ActionCard): Promise<void> {
  const { id, record } = card;
  const { arrivals = [], arrived = [] } = record;
  const lines = [...record.lines];
  await writer.writeTokens(() => writer.host.recallArrivals(id, idsOf(record)));
  for (const arrival of arrivals) {
    if (!arrived.includes(arrival.id)) lines.push(...(await place(writer, card, arrival)));
  }
  await writer.writeCard(id, { record: { ...record, lines, arrived: idsOf(record) }, unfinished: null });
}

/** The card is written last, so that whoever takes over from a GM who is lost halfway goes on from there. */
export async function settleArrivals(writer: Writer): Promise<void> {
  for (const card of unsettledCards(writer.host.log)) await settle(writer, card);
}
