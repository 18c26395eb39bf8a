import type { IntentOf } from "../../engine/core/intents";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import type { ListedAction } from "../../engine/rules/actions";
import { requireOwner } from "../gm/authority";
import { requireActor, requireItem } from "../world/lookup";
import { targetedActors } from "../world/selection";
import { placedTokensOf } from "../world/tokens";
import { localize } from "../world/wording";
import { rollCheck } from "./check";
import { withChoices } from "./configure";
import type { CardId } from "./submit";
import { submitAction } from "./take-turn";

export interface UseOptions {
  /** Actor UUIDs, the main target first. The user's targets if left out. */
  targets?: string[];
  /** Token UUIDs, where it matters which of a linked actor's tokens is meant. */
  tokens?: string[];
  /** Opens the dialog for toggles and bonuses first. */
  configure?: boolean;
  /** Where to put an area: a scene's UUID, and a point in its pixels. */
  aim?: IntentOf<"use">["aim"];
}

/** An unlinked token starts as a copy of its actor, so acting with the actor would spend every copy's uses. */
function requireOwnCopy(actor: Actor.Implementation): void {
  const isModel =
    !actor.isToken &&
    !actor.prototypeToken.actorLink &&
    placedTokensOf(actor).some(({ actorLink }) => !actorLink);
  if (isModel) throw new Refusal(phrase("Refusal.UseTheToken", { name: actor.name }));
}

export async function takeManeuver(
  { actor, id, title }: { actor: string; id: string; title: string },
  { targets = targetedActors(), tokens, configure = false }: UseOptions = {},
): Promise<void> {
  requireOwner(game.user, actor);
  requireOwnCopy(requireActor(actor));
  const intent: IntentOf<"maneuver"> = { kind: "maneuver", actor, id, targets, tokens };
  const chosen = await withChoices(
    intent,
    { title, submit: phrase("Dialog.Use") },
    configure ? "always" : "ifRequired",
  );
  if (chosen) await submitAction(chosen);
}

export async function useAbility(
  uuid: string,
  { aim, targets = aim ? [] : targetedActors(), tokens, configure = false }: UseOptions = {},
): Promise<CardId> {
  const item = await requireItem(uuid);
  const { actor } = item;
  if (!actor || item.pack) throw new Refusal(phrase("Refusal.NobodyHolds", { item: item.name }));
  requireOwner(game.user, actor.uuid);
  requireOwnCopy(actor);

  const intent: IntentOf<"use"> = {
    kind: "use",
    actor: actor.uuid,
    item: item.uuid,
    targets,
    tokens,
    ...(aim && { aim }),
  };
  const wording = { title: item.name, submit: phrase("Dialog.Use") };
  const chosen = await withChoices(intent, wording, configure ? "always" : "ifRequired");
  return chosen ? submitAction(chosen) : undefined;
}

export async function takeListedAction(
  actor: string,
  { kind, id, label }: ListedAction,
  options: UseOptions,
): Promise<void> {
  if (kind === "use") await useAbility(id, options);
  else if (kind === "maneuver") await takeManeuver({ actor, id, title: localize(label) }, options);
  else await rollCheck({ kind, actor, stat: id }, label, options.configure ? "always" : "ifRequired");
}
