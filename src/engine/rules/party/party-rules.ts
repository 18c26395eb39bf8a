import type { Choices } from "../../core/intents";
import type { Resolving } from "../../core/resolving";
import type { Creature, Shapes } from "../../core/snapshot";
import type { Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { Choice } from "../views";

export interface Coin {
  id: string;
  /** Its name over a box for a number, such as "Gold". */
  label: Text;
  /** In the game's smallest coin. */
  worth: number;
  /** So many of them in words, such as "3 gold". */
  counted(count: number): Text;
}

export interface Figure {
  label: Text;
  value: Text | number;
}

/** One of the game's own procedures, which the GM runs with the living members as its targets. */
export interface PartyProcedure {
  id: string;
  label: Text;
  hint: Text;
}

/** What a game must say for the party, its stash and its loot to work. */
export interface PartyRules<S extends Shapes = Shapes> {
  /** The actor types that can be members. */
  memberTypes: string[];
  /** From the largest down. The last is worth 1. */
  coins: Coin[];
  /** What its coins are worth, in the smallest coin. */
  purseOf(creature: Creature<S>): number;
  /** Adds so much or takes it, making change. It is never asked to take more than there is, and reports nothing. */
  changePurse(context: ActionContext<S>, creature: Creature<S>, amount: number): void;
  /** True for what can change hands, such as a sword. A bite, a spell or a skill cannot. */
  isThing(item: S["item"]): boolean;

  /** It cannot act: it is dead, dying or out cold. This must not depend on an encounter. */
  hasFallen(creature: Creature<S>): boolean;
  isDead(creature: Creature<S>): boolean;
  /** A few of each, as they apply now. The skills are its best. */
  summaryOf(context: ActionContext<S>, creature: Creature<S>): { defenses: Figure[]; skills: Figure[] };

  rests: PartyProcedure[];
  /** What the GM is asked after a fight. Left as they start, the choices award nothing. */
  rewardChoices(context: ActionContext<S>): Choice[];
  /** `members` are all of the party's, the absent and the dead among them. */
  reward(context: ActionContext<S>, members: Creature<S>[], choices: Choices): Resolving | void;
}
