import type { Configurable } from "../core/intents";
import type { Option } from "../core/resolving";
import type { Creature, Effect, Shapes, Snapshot } from "../core/snapshot";
import type { Text } from "../core/text";
import type { ActionContext } from "./action-context";
import type { ListedAction } from "./actions";
import type { Tone } from "./report";

/** Something to decide before acting: a toggle, one of several options, a whole number or some text. */
export interface Choice {
  id: string;
  label: Text;
  options?: Option[];
  /** The name for taking none of the options. */
  blank?: Text;
  /** Makes it a number, which is at least this. */
  least?: number;
  /** Makes it a few words, or a formula. */
  isText?: boolean;
  initial?: string | number;
  isRequired?: boolean;
  /** Its action reads no typed bonus, so the dialog asks for none. */
  barsBonus?: boolean;
}

export interface Vitals {
  value: number;
  max: number;
  /** What anyone can tell by looking. */
  band: Text;
  tone: Tone;
}

export interface ListedEffect {
  effect: Effect;
  label: Text;
  /** How long it has left, where the ruleset counts that in its own way. */
  time?: Text;
  /** The same as a bare number, for an icon. */
  left?: number;
}

export interface TrackerRow {
  who: string;
  actions: { label: Text; isLeft: boolean }[];
  canBePicked: boolean;
  /** Picking it would go against the order, which only a GM may do. */
  isOutOfOrder?: boolean;
  isDone: boolean;
  /** The count on which it acts. */
  count?: number;
  /** Short notes that anyone may see, such as its shock or wounds. */
  marks?: Text[];
  /**
   * In a game where a creature has several rows: that this is not its first, and whether it is the one that
   * is acting.
   */
  isRepeat?: boolean;
  isInPlay?: boolean;
}

export interface TrackerGroup {
  label: Text;
  isCurrent: boolean;
  rows: TrackerRow[];
}

/** What sheets, dialogs and the tracker read. None of it changes anything. */
export interface RulesetViews<S extends Shapes = Shapes> {
  damageTypes: Option[];
  choices(context: ActionContext<S>, intent: Configurable): Choice[];
  /** The checks that a journal or a macro can call for by name. */
  checksOf(creature: Creature<S>): Option[];
  /** What is rolled for any other name, in a game whose skills are open-ended. */
  unskilledCheck?: string;
  vitals(creature: Creature<S>): Vitals;
  /** The effects worth listing, with their names. Those that only restate the vitals are left out. */
  listedEffects(creature: Creature<S>): ListedEffect[];
  tracker(snapshot: Snapshot<S>): TrackerGroup[];
  /** All that a creature can do from the action bar. What never applies to it as it stands is left out. */
  actions(context: ActionContext<S>, creature: Creature<S>): ListedAction[];
  /** True when the acting creature has nothing left that its turn is for, so that the turn may pass by itself. */
  isTurnSpent(snapshot: Snapshot<S>, creature: Creature<S>): boolean;
}
