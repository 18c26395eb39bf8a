import type { Intent } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import type { Request } from "../../engine/referee/requests";
import { chosenPrivacy } from "../base/compat";
import { confirm } from "../dialogs/confirm";
import { send } from "../gm/channel";
import { withErrorNotice } from "../world/notices";
import { withTokens } from "./tokens";

/** The id of the card that an action made. Undefined if it was refused, or its dialog was closed. */
export type CardId = string | undefined;

/** Sends a request and shows why it was denied. A GM who is stopped only by the rules may go ahead. */
export function submit(request: Request): Promise<CardId> {
  return withErrorNotice(async () => {
    const id = foundry.utils.randomID();
    const denial = await send(
      id,
      "intent" in request ? { ...request, intent: withTokens(request.intent) } : request,
    );
    if (!denial) return id;
    if (!denial.isOverridable || !game.user.isGM || !("isForced" in request))
      throw new Refusal(denial.reason);

    const goesAhead = await confirm(
      phrase("Dialog.Overrule.Title"),
      phrase("Dialog.Overrule.Question", { reason: denial.reason }),
    );
    return goesAhead ? submit({ ...request, isForced: true }) : undefined;
  });
}

export function submitIntent(intent: Intent): Promise<CardId> {
  return submit({ type: "act", intent, privacy: chosenPrivacy(), isForced: false });
}
