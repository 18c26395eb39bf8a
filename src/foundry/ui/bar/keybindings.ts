import { SYSTEM_ID } from "../../base/system";
import { bindKey } from "../keys";
import { actionBar } from "./action-bar";
import { SLOTS } from "./slots";

/** Moves among the targets or, with no action chosen, among the buttons of whatever is asked of this user. */
function step(by: number): boolean {
  if (actionBar.targeting) return actionBar.targeting.step(by);
  const buttons = [...document.querySelectorAll<HTMLElement>(`#${SYSTEM_ID}-prompts button`)];
  const place = buttons.findIndex((button) => button === document.activeElement);
  buttons.at((place + by) % buttons.length)?.focus();
  return buttons.length > 0;
}

function cancel(): boolean {
  const { targeting, isListOpen } = actionBar;
  targeting?.stop();
  if (isListOpen) void actionBar.showList(false);
  return targeting !== undefined || isListOpen;
}

function search(): boolean {
  void actionBar.showList(true);
  return true;
}

/** Core has the digits for the hotbar, and Alt with a digit for its pages. */
export function registerKeybindings(): void {
  for (let slot = 1; slot <= SLOTS; slot++)
    bindKey(`slot_${slot}`, [{ key: `Digit${slot}`, modifiers: ["SHIFT"] }], () =>
      actionBar.takeSlot(slot - 1),
    );
  bindKey("search", [{ key: "KeyB" }], search);
  bindKey("nextTarget", [{ key: "KeyN" }], () => step(1));
  bindKey("previousTarget", [{ key: "KeyN", modifiers: ["SHIFT"] }], () => step(-1));
  bindKey("confirm", [{ key: "Enter" }], () => actionBar.targeting?.confirm() ?? false);
  bindKey("cancel", [{ key: "Escape" }], cancel);
  bindKey("endTurn", [{ key: "End" }, { key: "Enter", modifiers: ["SHIFT"] }], () => actionBar.changeTurn());
}
