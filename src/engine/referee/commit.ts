import type { Change } from "../core/changes/change";
import { finishAll, writeAll, type Verdict } from "../core/changes/transaction";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import type { StoredRoll } from "./host";
import { asFailed, type ActionCard, type CardRecord } from "./record";
import type { Writer } from "./writer";

export interface Commit {
  id: string;
  /** What the card says once the plan is written. */
  record: CardRecord;
  plan: Change[];
  rolls?: StoredRoll[];
}

/** Marks a card done, or puts it back as it was. False when a value had been changed under it. */
async function close(writer: Writer, id: string, verdict: Verdict): Promise<boolean> {
  const card = writer.host.log.get(id);
  if (card?.unfinished) {
    const record = verdict.result === "written" ? card.record : card.unfinished.fallback;
    await writer.writeCard(id, { record, unfinished: null });
  }
  if (verdict.result !== "failed") return verdict.result === "written";
  throw Object.assign(new Refusal(phrase("Refusal.WriteFailed")), { cause: verdict.cause });
}

/**
 * Writes the card first, with every before and after value, then the changes, then marks the card done.
 * So whatever moment this client is lost at, the next active GM can tell what remains.
 */
export async function commit(writer: Writer, { id, record, plan, rolls }: Commit): Promise<boolean> {
  const card = writer.host.log.get(id);
  // The fallback keeps the new dice, so that a failed write is no way to roll again.
  const fallback = card?.isTrusted ? { ...card.record, script: record.script } : asFailed(record);
  const unfinished = plan.length > 0 ? { plan, fallback } : null;

  await writer.writeCard(id, { record, unfinished }, rolls);
  return !unfinished || close(writer, id, await writeAll(writer.store, plan));
}

export async function finishCommit(writer: Writer, { id, unfinished }: ActionCard): Promise<boolean> {
  return close(writer, id, await finishAll(writer.store, unfinished?.plan ?? []));
}
