// The lists of an actor's sheet. A game says what a row holds, and every game's rows are drawn alike.

import type { ListedAction } from "../../../engine/rules/actions";
import { descriptionOf, enrich } from "../../base/html";
import { starView } from "./star";
import type { Drawing } from "./sheet-state";

export interface RowFigure {
  value: string | number;
  label?: string;
  /** How it is worked out. */
  hint?: string;
}

/** A button for one of the game's own sheet actions. */
export interface RowButton {
  label: string;
  action: string;
  field?: string;
  hint?: string;
  /** Makes it a switch. */
  isOn?: boolean;
  /** A double click presses it twice. */
  repeats?: boolean;
}

export interface Row {
  name: string;
  img?: string;
  /** The item that it shows, if any. That item's description is its rule text. */
  uuid?: string;
  /** What a click on its name does, and what its star marks. Without one, a click unfolds it. */
  action?: Pick<ListedAction, "kind" | "id">;
  summary?: string;
  warning?: string;
  /** Rule text that is no item's description, as plain text. */
  text?: string;
  figures?: RowFigure[];
  buttons?: RowButton[];
  /** A level, with the sheet action that steps it in edit mode. */
  level?: { value: string; label: string; action: string };
  /** Left out for what cannot be put away. */
  isEquipped?: boolean;
  isUnavailable?: boolean;
  /** It has no Delete button. */
  isPermanent?: boolean;
}

export interface RowList {
  title: string;
  rows: Row[];
  /** The type of item that its Add button makes. With one, it is shown in edit mode even when empty. */
  adds?: string;
  /** Short rows, several to a line. */
  isTiled?: boolean;
  /** It shows only its title until that is clicked. */
  isFolded?: boolean;
}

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
    canEquip: row.isEquipped !== undefined,
    buttons: row.buttons?.map((button) => ({ ...button, isSwitch: button.isOn !== undefined })),
    workings: figures.filter(({ hint }) => hint),
    // Enriching is slow, and a sheet may hold a hundred items.
    ruleText: isUnfolded ? await ruleTextOf(drawing.actor, uuid) : "",
  };
}

export async function listView(drawing: Drawing, list: RowList): Promise<object> {
  const key = `list:${list.title}`;
  return {
    ...list,
    key,
    isClosed: list.isFolded && !drawing.state.isUnfolded(key),
    rows: await Promise.all(list.rows.map((row) => rowView(drawing, row))),
  };
}
