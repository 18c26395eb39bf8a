import { compact } from "../../engine/changes/compact";
import { copyOf } from "../../engine/changes/paths";
import { Refusal } from "../../engine/refusal";
import { say } from "../../engine/text";
import { cardOf, trustedCards, type Card } from "../chat/cards";
import type { Action } from "../chat/record";
import { commit } from "./commit";
import { playOut } from "./play-out";
import { cardsBuiltOn, rewindOf } from "./undo";

const MOST_ATTEMPTS = 3;

function nextOrder(): number {
  return trustedCards().reduce((highest, { record }) => Math.max(highest, record.order), 0) + 1;
}

export function actionOf({ record }: Card): Action {
  const { sender, privacy, intent, spends, isForced, script } = record;
  return copyOf({ sender, privacy, intent, spends, isForced, script });
}

/**
 * Resolves an action and commits it, on a new card or in place of what its card did before.
 * The old outcome is taken back on paper first, so a replay that is refused leaves it standing.
 */
export async function carryOut(id: string, action: Action): Promise<void> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const card = cardOf(game.messages.get(id));
    if (card?.isTrusted && cardsBuiltOn(card).length > 0) throw new Refusal(say("Refusal.BuiltUpon"));
    const rewind = card?.isTrusted ? rewindOf(card.record.changes) : [];

    const { outcome, rolls } = await playOut(action, rewind);
    const record = {
      ...action,
      ...outcome,
      revision: Number(card?.record.revision ?? 0) + 1,
      order: nextOrder(),
    };
    if (await commit({ id, record, rolls, plan: compact([...rewind, ...outcome.changes]) })) return;
  }
  throw new Refusal(say("Refusal.KeptChanging"));
}
