import type { Intent } from "../../engine/intents";
import { say } from "../../engine/text";
import { confirm } from "../apps/confirm";
import { chosenPrivacy } from "../compat";
import { attempt, warn } from "../notices";
import { send } from "../writer/channel";
import type { Request } from "../writer/requests";

/** Sends a request and shows why it was denied. A GM who is stopped only by the rules may go ahead. */
export function submit(request: Request): Promise<void> {
  return attempt(async () => {
    const denial = await send(request);
    if (!denial) return;
    if (!denial.isOverridable || !game.user.isGM || !("isForced" in request)) return warn(denial.reason);

    const goesAhead = await confirm(
      say("Dialog.Overrule.Title"),
      say("Dialog.Overrule.Question", { reason: denial.reason }),
    );
    if (goesAhead) await submit({ ...request, isForced: true });
  });
}

export function submitIntent(intent: Intent): Promise<void> {
  return submit({ type: "act", intent, privacy: chosenPrivacy(), isForced: false });
}
