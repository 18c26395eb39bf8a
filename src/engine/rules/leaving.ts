import type { IntentOf } from "../core/intents";
import type { Resolving } from "../core/resolving";
import { activeCreature, type Shapes } from "../core/snapshot";
import { phrase } from "../core/text";
import type { ActionContext } from "./action-context";
import { effectsGivenInFight, effectsOfFight } from "./fight-effects";
import type { Rules } from "./rules";

/** Follows a deletion: the leaver lets go of whom it held, and its turn passes to the next. */
export function* followLeaving<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  { leaver, from, targets }: IntentOf<"leave">,
): Resolving {
  context.report.title = phrase("Card.Leaves");
  // Several may have been deleted at once.
  for (const creature of targets.flatMap((uuid) => context.find(uuid) ?? [])) {
    if (from === "map") rules.release(context, creature, leaver);
    else yield* rules.leaveFight(context, creature, effectsOfFight(context.snapshot, creature)) ?? [];
  }

  const { encounter } = context.snapshot;
  if (encounter?.system.active !== leaver || activeCreature(context.snapshot)) return;
  yield* rules.changeTurn(context, {
    kind: "turn",
    encounter: encounter.uuid,
    turn: encounter.system.turn,
    step: "next",
  });
}

/** Everyone leaves a fight that ends: those in the tracker, and the bystanders whom it has touched. */
export function* leaveEndedFight<S extends Shapes>(rules: Rules<S>, context: ActionContext<S>): Resolving {
  const { snapshot } = context;
  for (const creature of snapshot.creatures) {
    const effects = (creature.combatant ? effectsOfFight : effectsGivenInFight)(snapshot, creature);
    if (creature.combatant || effects.length > 0) yield* rules.leaveFight(context, creature, effects) ?? [];
  }
}
