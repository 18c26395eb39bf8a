import { abilityOfMacro, heldAbilityAt } from "../actions/hotbar";
import { submitIntent } from "../actions/submit";
import { useAbility } from "../actions/use";
import { attempt } from "../notices";
import { actorsReachedThrough, tokenAt } from "./tokens";

interface Drop {
  type?: string;
  uuid?: string;
  x: number;
  y: number;
}

/** An actor's own ability is used. Anything else is the rules' to apply or to give. */
function onDrop({ type, uuid = "", x, y }: Drop, event: DragEvent): boolean {
  const token = tokenAt(x, y);
  const ability = type === "Macro" ? abilityOfMacro(uuid) : heldAbilityAt(uuid)?.uuid;
  if (!token || (!ability && type !== "Item")) return true;

  const targets = actorsReachedThrough(token);
  if (ability) void attempt(() => useAbility(ability, { targets, configure: event.shiftKey }));
  else void submitIntent({ kind: "drop", item: uuid, targets });
  return false;
}

export function listenToCanvasDrops(): void {
  // Returning false stops core's own handling, and only a synchronous listener can.
  Hooks.on("dropCanvasData", (_canvas, data, event) => onDrop(data, event));
}
