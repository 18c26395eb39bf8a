import type { Entry } from "../../core/entry";
import type { Formula } from "../../core/formula";
import type { Resolving } from "../../core/resolving";
import type { Creature, Shapes } from "../../core/snapshot";
import type { Text } from "../../core/text";
import type { ActionContext } from "../action-context";
import type { PartHolder } from "./holders";
import type { Part } from "./part";
import type { Vocabulary } from "./vocabulary";

/** One part as it lands on one creature. */
export interface Landing<S extends Shapes = Shapes> {
  part: Part;
  /** What carries the part. Its name and picture go to any effect that the part leaves. */
  holder: PartHolder;
  source: Creature<S>;
  target: Creature<S>;
  /** Begins the labels of its dice. */
  id: string;
}

/** What the parts mean in one game. */
export interface PartRules<S extends Shapes = Shapes> {
  vocabulary: Vocabulary;
  /** Whatever of a creature's carries parts that are in force. */
  holdersOf(creature: Creature<S>): readonly PartHolder[];
  isIn(creature: Creature<S>, state: string): boolean;
  isHurt(creature: Creature<S>): boolean;

  /** The armor that an attack has met already does not lessen it. */
  damage(context: ActionContext<S>, landing: Landing<S>, amount: number): Resolving<unknown> | void;
  heal(context: ActionContext<S>, target: Creature<S>, amount: number): void;
  /** Leaves a state, a modifier, or damage or healing for each turn. */
  leaveEffect(context: ActionContext<S>, landing: Landing<S>): Resolving | void;
  move(context: ActionContext<S>, landing: Landing<S>): Resolving | void;
  passesSave?(context: ActionContext<S>, landing: Landing<S>): Resolving<boolean>;
  /** For a game that does not always roll its damage. */
  rollDamage?(
    context: ActionContext<S>,
    formula: Formula,
    roll: { id: string; label: Text },
  ): Resolving<number>;
  /** Takes from a turn what using a piece of gear costs. */
  payForGear?(context: ActionContext<S>, user: Creature<S>, item: Entry): Resolving | void;
}
