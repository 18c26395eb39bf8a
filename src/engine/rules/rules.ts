import type { IntentOf } from "../core/intents";
import type { Resolving } from "../core/resolving";
import type { Creature, Effect, Shapes, Snapshot } from "../core/snapshot";
import type { Phrase } from "../core/text";
import type { ActionContext } from "./action-context";
import type { MapRules } from "./map-rules";
import type { PartRules } from "./parts/part-rules";
import type { PartyRules } from "./party/party-rules";
import type { TimeRules } from "./time/time-rules";

/** What resolves an intent. The referee and the simulation read this. */
export interface Rules<S extends Shapes = Shapes> {
  id: string;
  map: MapRules<S>;
  parts: PartRules<S>;
  party: PartyRules<S>;
  time: TimeRules<S>;

  use(context: ActionContext<S>, intent: IntentOf<"use">): Resolving;
  check(context: ActionContext<S>, intent: IntentOf<"check">): Resolving;
  maneuver(context: ActionContext<S>, intent: IntentOf<"maneuver">): Resolving;
  /** It must refuse an `actor` on any step that is the GM's alone. */
  procedure(context: ActionContext<S>, intent: IntentOf<"procedure">): Resolving;
  changeTurn(context: ActionContext<S>, intent: IntentOf<"turn">): Resolving;
  /** Ends what is to end with a fight, for one creature. Of its effects, only those that are given may end. */
  leaveFight(context: ActionContext<S>, creature: Creature<S>, effects: readonly Effect[]): Resolving | void;
  /** Ends the holds on a creature that need their captor, who is no longer there. */
  release(context: ActionContext<S>, captive: Creature<S>, captor: string): void;
  harm(context: ActionContext<S>, target: Creature<S>, intent: IntentOf<"harm">): Resolving | void;
  setState(context: ActionContext<S>, intent: IntentOf<"state">): void;
  applyEffect(
    context: ActionContext<S>,
    target: Creature<S>,
    effect: S["item"],
    intent: IntentOf<"drop">,
  ): Resolving | void;
  /** Updates what follows from a creature's numbers, such as its markers, after they have changed. */
  syncDerivedState(context: ActionContext<S>, creature: Creature<S>): void;

  /** What dropping an item on a token means: an ability is used, an effect applied, and gear given. */
  roleOf(item: { type: string }): "ability" | "effect" | "gear";
  /** Why a creature cannot be given an item, or null if it can. */
  whyNotHold(creature: Creature<S>, item: S["item"]): Phrase | null;
  /** The item as it arrives, where that depends on who is given it. */
  asReceived?(creature: Creature<S>, item: S["item"]): S["item"];
  /** Other creatures that an action on this one may touch, such as its companions. */
  related(creature: Creature<S>): string[];
  /** Says who has lost, once a side has. */
  defeat(snapshot: Snapshot<S>): Phrase | null;
}
