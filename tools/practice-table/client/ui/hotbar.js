import { dragData } from "../apps/sheets.js";
import { Hooks } from "../core/hooks.js";
import { renderView } from "../core/templates.js";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const hotbar = document.querySelector("#hotbar");

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);
const slotOf = ({ target }) => target.closest("[data-slot]")?.dataset.slot;

export async function drawHotbar() {
  hotbar.replaceChildren(
    await renderView("hotbar", { slots: SLOTS.map((slot) => ({ slot, macro: macroIn(slot) })) }),
  );
}

export function listenToHotbar() {
  hotbar.addEventListener("click", (event) => macroIn(slotOf(event))?.execute());
  hotbar.addEventListener("dragover", (event) => event.preventDefault());
  hotbar.addEventListener("dragstart", (event) => {
    event.dataTransfer.setData("text/plain", JSON.stringify(macroIn(slotOf(event))?.toDragData() ?? {}));
  });
  hotbar.addEventListener("drop", (event) => {
    event.preventDefault();
    // Core would make a macro that only opens the document's sheet.
    if (slotOf(event) && Hooks.call("hotbarDrop", hotbar, dragData(event), slotOf(event)))
      ui.notifications.warn("Only abilities go on this hotbar.");
  });
}
