import type { IntentOf } from "../../engine/core/intents";
import { ActionContext } from "../../engine/rules/action-context";
import { requireGameOf } from "../base/games";
import { cardOf } from "../cards/cards";
import { passTurnIfNext } from "../world/acting";
import { requireActor } from "../world/lookup";
import { snapshotAround } from "../world/snapshot";
import { submitIntent, type CardId } from "./submit";
import { withTokens } from "./tokens";

/** Resolves once a card is no longer waiting or being written, to whether it was applied. */
export function whenSettled(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    const check = (): void => {
      const card = cardOf(game.messages.get(id));
      if (card?.record.status === "waiting" || card?.unfinished) return;
      Hooks.off("updateChatMessage", check);
      Hooks.off("deleteChatMessage", check);
      resolve(card?.record.status === "applied");
    };
    Hooks.on("updateChatMessage", check);
    Hooks.on("deleteChatMessage", check);
    check();
  });
}

/** Ends the turn before, if the intent is an action of the creature that comes next. False if that was refused. */
async function takeTurnFor(intent: IntentOf<"use" | "maneuver">): Promise<boolean> {
  const actor = requireActor(intent.actor);
  const snapshot = snapshotAround(actor);
  const change = passTurnIfNext(actor, snapshot);
  if (!change) return true;

  // A reaction is not listed, and is taken in the turn that is running.
  const context = new ActionContext(snapshot);
  const named = intent.kind === "use" ? intent.item : intent.id;
  const actions = requireGameOf(actor).rules.actions(context, context.creature(actor.uuid));
  if (!actions.some(({ id, whyNot }) => id === named && !whyNot)) return true;

  const card = await submitIntent(change);
  return card !== undefined && whenSettled(card);
}

export async function submitAction(intent: IntentOf<"use" | "maneuver">): Promise<CardId> {
  // The turn change may release this user's tokens.
  const named = withTokens(intent);
  return (await takeTurnFor(intent)) ? submitIntent(named) : undefined;
}
