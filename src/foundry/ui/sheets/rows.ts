// The lists of an actor's sheet. A game says what a row holds, and every game's rows are drawn alike.

import type { Creature } from "../../../engine/core/snapshot";
import { descriptionOf, enrich } from "../../base/html";
import { heldThingAt } from "../../commands/give";
import type { Row, RowList } from "./row";
import { withItemParts } from "./row-parts";
import type { Drawing } from "./sheet-state";
import { starView } from "./star";

function ruleTextOf(actor: Actor.Implementation, uuid?: string): Promise<string> | string {
  const item = actor.items.find((held) => held.uuid === uuid);
  return item ? enrich(descriptionOf(item), item, item.isOwner) : "";
}

async function rowView(drawing: Drawing, row: Row): Promise<object> {
  const { action, uuid, name, summary = "", figures = [] } = row;
  const key = uuid ?? `${action?.kind}:${action?.id}`;
  const isUnfolded = drawing.state.isUnfolded(key);
  const plainClick = drawing.isEditing && uuid ? "open" : "unfold";
  return {
    ...row,
    key,
    isUnfolded,
    itemId: uuid?.split(".").at(-1),
    click: action?.kind ?? plainClick,
    stat: action?.kind === "check" ? action.id : "",
    maneuver: action?.kind === "maneuver" ? action.id : "",
    search: `${name} ${summary}`,
    star: action && starView(drawing, action),
    canGive: isUnfolded && drawing.isEditable && heldThingAt(uuid ?? "") !== undefined,
    canEquip: row.isEquipped !== undefined,
    buttons: row.buttons?.map((button) => ({ ...button, isSwitch: button.isOn !== undefined })),
    workings: figures.filter(({ hint }) => hint),
    // Enriching is slow, and a sheet may hold a hundred items.
    ruleText: isUnfolded ? await ruleTextOf(drawing.actor, uuid) : "",
  };
}

export async function listView(drawing: Drawing, creature: Creature, list: RowList): Promise<object> {
  const key = `list:${list.title}`;
  return {
    ...list,
    key,
    isClosed: list.isFolded && !drawing.state.isUnfolded(key),
    rows: await Promise.all(list.rows.map((row) => rowView(drawing, withItemParts(creature, row)))),
  };
}
