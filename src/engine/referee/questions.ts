import { Interrupted } from "../core/changes/transaction";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import { executeAction } from "./execute-action";
import { awaitedSeats, isHeldTurn, openQuestionsIn, turnAtStake } from "./held-turns";
import type { Host } from "./host";
import { actionOf, withoutEffect, type Action, type ActionCard } from "./record";
import type { Writer } from "./writer";

/** When a card's question takes its default: at once if a held turn waits for nobody. Whoever has left may be reloading. */
export function dueTime(host: Host, { record }: ActionCard): number {
  if (isHeldTurn(record) && awaitedSeats(host, record, record.awaited).length === 0) return 0;
  return record.question?.deadline ?? 0;
}

/** A turn that goes on regardless first takes the default of every question that was asked in it. */
async function takeDefaults(writer: Writer, turn: { encounter: string }): Promise<void> {
  const [card] = openQuestionsIn(writer.host.log, turn);
  if (!card?.record.question) return;
  try {
    await answerCard(writer, card, actionOf(card), card.record.question.fallback);
  } catch (error) {
    if (!(error instanceof Refusal) || writer.host.log.get(card.id)?.record.question) throw error;
    writer.host.onError(error);
  }
  await takeDefaults(writer, turn);
}

/** Replays a waiting action with its answer. If the fight has moved on and it is refused, the card says so and closes. */
export async function answerCard(
  writer: Writer,
  card: ActionCard,
  action: Action,
  option: string,
): Promise<void> {
  const { question } = card.record;
  if (!question) throw new Refusal(phrase("Refusal.StaleCard"));
  const held = isHeldTurn(card.record) && turnAtStake(writer.host, action);
  if (held) await takeDefaults(writer, held);
  action.script.answers.push({ id: question.id, option });

  try {
    await executeAction(writer, card.id, action);
  } catch (error) {
    const stuck = writer.host.log.get(card.id);
    if (stuck?.record.question && !stuck.unfinished && !(error instanceof Interrupted)) {
      const text = error instanceof Refusal ? error.reason : phrase("Refusal.WriteFailed");
      const lines = [...stuck.record.lines, { kind: "note" as const, text }];
      const record = withoutEffect({ ...stuck.record, lines }, "declined");
      await writer.writeCard(card.id, { record, unfinished: null });
    }
    throw error;
  }
}
