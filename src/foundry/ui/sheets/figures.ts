// The figures of an actor's sheet. Play mode shows what applies now, and edit mode what is typed.

import type { Drawing } from "./sheet-state";
import { starView } from "./star";

export interface FigureInput {
  /** The field's name in the form. */
  name: string;
  value: string | number;
  label: string;
  isLocked?: boolean;
}

export interface Figure {
  label: string;
  /** What applies now. */
  value: string | number;
  /** How it is worked out. */
  hint?: string;
  /** The check that a click on its label rolls. */
  stat?: string;
  /** What it is without modifiers, if they change it. */
  base?: { value: string | number; tone: "good" | "bad" };
  /** Shown small in play mode, such as a skill's rank. */
  note?: string;
  inputs?: FigureInput[];
}

export interface FigureList {
  title?: string;
  /** Large in one line, boxed in columns, or run together as in a sentence. */
  layout: "attributes" | "tallies" | "run-in";
  figures: readonly Figure[];
}

/** A figure's `base`, which it has only if modifiers have moved it. */
export function baseOf(
  typed: number,
  now: number,
  format: (value: number) => string = String,
): Figure["base"] {
  if (typed === now) return undefined;
  return { value: format(typed), tone: now > typed ? "good" : "bad" };
}

export function figuresView(drawing: Drawing, list: FigureList): object {
  return {
    ...list,
    figures: list.figures.map((figure) => ({
      ...figure,
      inputs: drawing.isEditing ? figure.inputs : undefined,
      star: figure.stat ? starView(drawing, { kind: "check", id: figure.stat }) : null,
    })),
  };
}
