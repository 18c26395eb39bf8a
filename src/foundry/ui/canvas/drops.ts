import { gameOf, gameOfGroup, type GameModule, type Point } from "../../base/games";
import { requireLoaded } from "../../base/lazy-loading";
import { draggedAbility, dropOnCreatures } from "../../commands/drop";
import { placeParty } from "../../commands/party";
import { useAbility } from "../../commands/use";
import { actorAt, requireItem } from "../../world/lookup";
import { withErrorNotice } from "../../world/notices";
import { dropTargetsAt, tokenAt } from "../../world/selection";
import { aimedAt } from "./aiming";

interface Drop {
  type?: string;
  uuid?: string;
  x: number;
  y: number;
}

async function dropItemOnMap(uuid: string): Promise<void> {
  const item = await requireItem(uuid);
  await gameOf(item)?.dropOnMap?.(item);
}

async function dropGroupOnMap(gameDef: GameModule, group: Actor.Implementation, point: Point): Promise<void> {
  if (group.type === gameDef.partyType) return placeParty(group, point);
  await (await requireLoaded(import("../../commands/encounters/place"))).placePlan(group, point);
}

/** A group stands for its members, and never gets a token of its own. */
function onDropOnMap({ type, uuid = "", x, y }: Drop): boolean {
  const group = actorAt(uuid);
  const gameDef = group && gameOfGroup(group);
  if (game.user.isGM && group && gameDef)
    void withErrorNotice(() => dropGroupOnMap(gameDef, group, { x, y }));
  if (game.user.isGM && type === "Item") void withErrorNotice(() => dropItemOnMap(uuid));
  return !gameDef;
}

function onDrop(drop: Drop, event: DragEvent): boolean {
  const token = tokenAt(drop.x, drop.y);
  const targets = token ? dropTargetsAt(token) : [];
  const configure = event.shiftKey;
  const ability = draggedAbility(drop);
  // If the user has targeted several tokens, those are used instead of the area.
  const aimed = ability && targets.length < 2 && aimedAt(ability, drop);
  if (aimed) void withErrorNotice(() => useAbility(ability.uuid, { aim: aimed.aim, configure }));
  return aimed || (token && dropOnCreatures(drop, { targets, tokens: [token.document.uuid], configure }))
    ? false
    : onDropOnMap(drop);
}

export function listenToCanvasDrops(): void {
  // Returning false stops core's own handling, and only a synchronous listener can.
  Hooks.on("dropCanvasData", (_canvas, data, event) => onDrop(data, event));
}
