// The star that makes an item, a maneuver or a check a favourite.

import type { ListedAction } from "../../../engine/rules/actions";
import { favouriteKey, favouritesOf } from "../../world/favourites";
import type { Drawing } from "./sheet-state";

type Starred = Pick<ListedAction, "kind" | "id">;

/** Null where there is none: for someone who may only look, and in edit mode, whose tools take its place. */
export function starView({ actor, isEditable, isEditing }: Drawing, action: Starred): object | null {
  if (!isEditable || isEditing) return null;
  return { ...action, isOn: favouritesOf(actor).includes(favouriteKey(action)) };
}

export function starredBy({ dataset, value }: HTMLButtonElement): Starred {
  return { kind: dataset.kind as Starred["kind"], id: value };
}
