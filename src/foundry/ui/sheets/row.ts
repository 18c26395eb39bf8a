// What a game says of one row of an actor's sheet.

import type { ListedAction } from "../../../engine/rules/actions";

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

export interface RowBadge {
  label: string;
  hint: string;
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
  badge?: RowBadge;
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
