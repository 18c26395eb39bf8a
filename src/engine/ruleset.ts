import type { Tactics } from "./ai/tactics";
import type { Shapes } from "./core/snapshot";
import type { Rules } from "./rules/rules";
import type { StepRule } from "./rules/steps";
import type { RulesetViews } from "./rules/views";

/** A game, as shared code sees it. Whatever differs between games sits behind one of these members. */
export interface Ruleset<S extends Shapes = Shapes> extends Rules<S>, RulesetViews<S> {
  tactics: Tactics<S>;
  stepRule: StepRule;
}
