import type { IntentOf } from "../../engine/intents";
import { Play } from "../../engine/play";
import { Refusal } from "../../engine/refusal";
import type { Choice } from "../../engine/ruleset";
import { say } from "../../engine/text";
import { askAboutUse } from "../apps/roll-dialog";
import { targetedActors } from "../canvas/tokens";
import { requireItem } from "../documents/lookup";
import { snapshotFor } from "../documents/snapshot";
import { requireOwner } from "../writer/authority";
import { submitIntent } from "./submit";

export interface UseOptions {
  /** Actor UUIDs, the main target first. The user's targets if left out. */
  targets?: string[];
  /** Opens the dialog for toggles and bonuses first. */
  configure?: boolean;
}

export async function choicesFor(intent: IntentOf<"use">): Promise<Choice[]> {
  const { played, snapshot } = await snapshotFor(intent);
  return played.rules.choices(new Play(snapshot), intent);
}

/** An unlinked token starts as a copy of its actor, so acting with the actor would spend every copy's uses. */
function requireOwnCopy(actor: Actor.Implementation): void {
  const isModel =
    !actor.isToken &&
    !actor.prototypeToken.actorLink &&
    actor.getDependentTokens().some(({ actorLink }) => !actorLink);
  if (isModel) throw new Refusal(say("Refusal.UseTheToken", { name: actor.name }));
}

export async function useAbility(
  uuid: string,
  { targets = targetedActors(), configure = false }: UseOptions = {},
): Promise<void> {
  const item = await requireItem(uuid);
  const { actor } = item;
  if (!actor || item.pack) throw new Refusal(say("Refusal.NobodyHolds", { item: item.name }));
  requireOwner(game.user, actor.uuid);
  requireOwnCopy(actor);

  const intent: IntentOf<"use"> = { kind: "use", actor: actor.uuid, item: item.uuid, targets };
  const choices = await choicesFor(intent);
  const needsDialog = configure || choices.some(({ isRequired }) => isRequired);
  const chosen = needsDialog
    ? await askAboutUse(intent, choices, { title: item.name, submit: say("Dialog.Use") })
    : intent;
  if (chosen) await submitIntent(chosen);
}
