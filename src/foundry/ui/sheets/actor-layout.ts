import type { Context, Part } from "../../base/application";
import { templatePath } from "../../base/system";
import type { Block } from "./pieces";

/** A number in the header, such as Hit Points. */
export interface Pool {
  label: string;
  /** Shown after the label, such as the modifier that the number gives. */
  note?: string;
  /** The field's name in the form. */
  name: string;
  value: number | null;
  canBeNegative?: boolean;
  max?: DerivedMaximum | EditableMaximum;
}

interface DerivedMaximum {
  value: number;
  /** How it is worked out, for a tooltip. */
  hint?: string;
}

interface EditableMaximum {
  value: number;
  name: string;
  label: string;
}

/** What a game gives its actor sheet: data for the shared header, and whatever its slots read. */
export interface ActorView extends Context {
  /** The line under the name. The token's name or the actor's type, if left out. */
  kind?: string;
  badges?: { label: string; hint?: string }[];
  pools: Pool[];
  /** What is always in view, under the header. */
  stats: Block[];
  /** Each tab's blocks by its id, or the one page `statBlock`. A tab that is left out is not offered. */
  pages: Record<string, Block[]>;
}

/**
 * The paths of a game's templates for places in the shared parts. `kind` replaces the text under the name,
 * `belowHealth` follows the health bar, and `aboveNotes` opens the Notes tab in edit mode.
 */
export type ActorSlots = Partial<Record<"kind" | "belowHealth" | "aboveNotes", string>>;

/** An actor sheet's PARTS and TABS. The tabs are the game's own, and then Nature and Notes. */
export function actorLayout(
  ids: readonly string[],
  labelPrefix: string,
): { parts: Record<string, Part>; tabs: object } {
  const pages = [...ids, "nature", "statBlock"].map((id) => `[data-page=${id}]`);
  const parts = {
    header: { template: templatePath("sheets/actor-header") },
    stats: { template: templatePath("sheets/stats") },
    effects: { template: templatePath("sheets/effects") },
    tabs: { template: templatePath("sheets/tabs") },
    pages: { template: templatePath("sheets/pages"), scrollable: ["", ...pages] },
    notes: { template: templatePath("sheets/notes"), scrollable: [""] },
  };
  const tabs = [...ids, "nature", "notes"].map((id) => ({ id }));
  return { parts, tabs: { primary: { tabs, initial: ids[0], labelPrefix } } };
}
