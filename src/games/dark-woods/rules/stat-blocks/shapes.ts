import type { PastedLine } from "../../../../engine/rules/stat-blocks/shapes";
import type { AbilityLine } from "../keywords/line";
import type { Attributes } from "../shapes";

export interface StatBlock {
  /** Blank when attributes or abilities come with no name above them. */
  name: string;
  description: string;
  attributes: Attributes | null;
  abilities: AbilityLine[];
}

/** A line is `text` until a stage knows better. */
export interface Line extends PastedLine {
  kind: "text" | "name" | "ability" | "attributes";
  attributes?: Attributes | null;
  /** The whole text of a set of attributes. */
  typed?: string;
}
