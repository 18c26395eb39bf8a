import { abilityOfMacro, heldAbilityAt } from "../actions/hotbar";
import { submitIntent } from "../actions/submit";
import { useAbility } from "../actions/use";
import { actorAt, requireItem } from "../documents/lookup";
import { gameOf, gameOfGroup, type Point } from "../games";
import { attempt } from "../notices";
import { actorsReachedThrough, tokenAt } from "./tokens";

interface Drop {
  type?: string;
  uuid?: string;
  x: number;
  y: number;
}

async function dropItemOnMap(uuid: string, point: Point): Promise<void> {
  const item = await requireItem(uuid);
  await gameOf(item)?.dropOnMap(item, point);
}

/** A group stands for its members, and never gets a token of its own. */
function onDropOnMap({ type, uuid = "", x, y }: Drop): boolean {
  const group = actorAt(uuid);
  const played = group && gameOfGroup(group);
  if (game.user.isGM && group && played) void attempt(() => played.dropOnMap(group, { x, y }));
  if (game.user.isGM && type === "Item") void attempt(() => dropItemOnMap(uuid, { x, y }));
  return !played;
}

/** An actor's own ability is used. Anything else is the rules' to apply or to give. */
function onDrop(drop: Drop, event: DragEvent): boolean {
  const { type, uuid = "", x, y } = drop;
  const token = tokenAt(x, y);
  const ability = type === "Macro" ? abilityOfMacro(uuid) : heldAbilityAt(uuid)?.uuid;
  if (!token || (!ability && type !== "Item")) return onDropOnMap(drop);

  const targets = actorsReachedThrough(token);
  if (ability) void attempt(() => useAbility(ability, { targets, configure: event.shiftKey }));
  else void submitIntent({ kind: "drop", item: uuid, targets });
  return false;
}

export function listenToCanvasDrops(): void {
  // Returning false stops core's own handling, and only a synchronous listener can.
  Hooks.on("dropCanvasData", (_canvas, data, event) => onDrop(data, event));
}
