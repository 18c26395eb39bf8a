import { Refusal } from "../../engine/refusal";
import { say } from "../../engine/text";
import { cardOf, trustedCards, type Card } from "../chat/cards";
import { rewriteCard } from "../chat/post";
import { withoutEffect } from "../chat/record";
import { userAt } from "../documents/seats";
import { actionOf, carryOut } from "./carry-out";

export function waitingCards(): Card[] {
  return trustedCards().filter(({ record }) => record.question !== null);
}

/** When a card's question takes its default: at once if the person asked has left. */
export function dueTime({ record: { question } }: Card): number {
  return question && userAt(question.seat) ? question.deadline : 0;
}

/** Replays a waiting action with its answer. If the fight has moved on and it is refused, the card says so and closes. */
export async function answerCard(card: Card, option: string): Promise<void> {
  const { question } = card.record;
  if (!question) throw new Refusal(say("Refusal.StaleCard"));
  const action = actionOf(card);
  action.script.answers.push({ id: question.id, option });

  try {
    await carryOut(card.id, action);
  } catch (error) {
    const stuck = cardOf(card.message);
    if (stuck?.record.question) {
      const text = error instanceof Refusal ? error.reason : say("Refusal.WriteFailed");
      const lines = [...stuck.record.lines, { kind: "note" as const, text }];
      await rewriteCard(stuck, withoutEffect({ ...stuck.record, lines }, "declined"));
    }
    throw error;
  }
}
