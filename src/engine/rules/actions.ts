import type { Phrase, Text } from "../core/text";

/** Something that a creature can do, as the action bar lists it. */
export interface ListedAction {
  /** An item's UUID, a maneuver's id or a check's stat, as the intent of that kind names it. */
  kind: "use" | "maneuver" | "check";
  id: string;
  label: Text;
  /** An item's picture. */
  img?: string;
  /** The heading that it is listed under. Groups come in the order of their first actions. */
  group: Phrase;
  /** One of the creature's own attacks, which come first on the bar. */
  isAttack: boolean;
  /** Whom it is used on. With `none` it is done at once, and with `anyone` the user's own creature may be picked too. */
  targets: "none" | "other" | "anyone";
  /** What is added to its roll, before anything that depends on the target. */
  bonus?: number;
  /** Its damage or healing as a formula, such as `2d6+1`. */
  amount?: string;
  usesLeft?: number;
  /** Why it cannot be used just now, whoever the target is. */
  whyNot: Phrase | null;
}
