import { targetsOf, type Configurable } from "../../engine/core/intents";
import { requireWithin } from "../../engine/core/limits";
import { ActionContext } from "../../engine/rules/action-context";
import type { Choice } from "../../engine/rules/views";
import { askAbout, type Wording } from "../dialogs/roll-dialog";
import { snapshotFor } from "../world/snapshot-for";
import { withTokens } from "./tokens";

/** When the dialog opens: always, when there is anything to choose, or only when a choice must be made. */
export type DialogMode = "always" | "ifOffered" | "ifRequired";

export async function choicesFor(intent: Configurable): Promise<Choice[]> {
  requireWithin("targets", targetsOf(intent).length);
  const { gameDef, snapshot } = await snapshotFor(withTokens(intent));
  return gameDef.rules.choices(new ActionContext(snapshot), intent);
}

/** The intent with what its sender has chosen, or null if they closed the dialog. */
export async function withChoices<Given extends Configurable>(
  intent: Given,
  wording: Wording,
  asking: DialogMode,
): Promise<Given | null> {
  const choices = await choicesFor(intent);
  const isOpen = ({ id, isRequired }: Choice): boolean =>
    (asking === "ifOffered" || isRequired === true) && intent.choices?.[id] === undefined;
  return asking === "always" || choices.some(isOpen) ? askAbout(intent, choices, wording) : intent;
}
