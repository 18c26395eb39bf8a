import { targetsOf, type Intent, type IntentOf } from "../core/intents";
import { requireWithin } from "../core/limits";
import { Refusal } from "../core/refusal";
import type { Resolving } from "../core/resolving";
import type { Creature, Shapes } from "../core/snapshot";
import { phrase } from "../core/text";
import type { ActionContext } from "./action-context";
import { markWithEncounter } from "./fight-effects";
import { followLeaving, leaveEndedFight } from "./leaving";
import { followMove, requireOneScene } from "./map-rules";
import { give } from "./party/giving";
import type { Rules } from "./rules";
import { noteSightings } from "./sightings";
import { passRounds } from "./time/rounds";

function requireTargets<S extends Shapes>(
  context: ActionContext<S>,
  uuids: readonly string[],
): Creature<S>[] {
  if (uuids.length === 0) throw new Refusal(phrase("Refusal.NoTokens"));
  return context.creatures(uuids);
}

function* drop<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  intent: IntentOf<"drop">,
): Resolving {
  const item = context.snapshot.dropped;
  if (!item) throw new Refusal(phrase("Refusal.MissingItem"));
  const targets = requireTargets(context, intent.targets);
  context.report.title = item.name;
  context.report.img = item.img;

  if (rules.roleOf(item) !== "effect") return give(rules, context, item, targets);
  for (const target of targets) yield* rules.applyEffect(context, target, item, intent) ?? [];
}

function* harm<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  intent: IntentOf<"harm">,
): Resolving {
  context.report.title = phrase(`Harm.Title.${intent.mode}`, { amount: intent.amount });
  for (const target of requireTargets(context, intent.targets))
    yield* rules.harm(context, target, intent) ?? [];
}

function* changeTurn<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  intent: IntentOf<"turn">,
): Resolving {
  if (context.snapshot.encounter?.system.turn !== intent.turn) throw new Refusal(phrase("Refusal.StaleTurn"));
  yield* rules.changeTurn(context, intent);
  if (intent.step === "end") yield* leaveEndedFight(rules, context);
}

export function* dispatch<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  intent: Intent,
): Resolving {
  switch (intent.kind) {
    case "use":
      return yield* rules.use(context, intent);
    case "move":
    case "walk":
      return yield* followMove(rules.map, context, intent);
    case "check":
      return yield* rules.check(context, intent);
    case "maneuver":
      return yield* rules.maneuver(context, intent);
    case "procedure":
      return yield* rules.procedure(context, intent);
    case "turn":
      return yield* changeTurn(rules, context, intent);
    case "leave":
      return yield* followLeaving(rules, context, intent);
    case "state":
      return rules.setState(context, intent);
    case "harm":
      return yield* harm(rules, context, intent);
    case "drop":
      return yield* drop(rules, context, intent);
  }
}

/**
 * The one way into the rules. When it ends, `context.ledger` holds the changes and `context.report` their story.
 * When it throws a Refusal, the context is spoiled and must be thrown away.
 */
export function* resolve<S extends Shapes>(
  rules: Rules<S>,
  context: ActionContext<S>,
  intent: Intent,
): Resolving {
  requireWithin("targets", targetsOf(intent).length);
  const earlierDefeat = rules.defeat(context.snapshot);
  if (intent.kind === "turn") noteSightings(context);
  if (intent.kind === "use" || intent.kind === "maneuver") requireOneScene(context, intent);
  const round = context.snapshot.encounter?.round ?? 0;
  yield* dispatch(rules, context, intent);
  yield* passRounds(rules.time, context, round);
  markWithEncounter(context);

  const defeat = rules.defeat(context.snapshot);
  if (defeat && defeat.key !== earlierDefeat?.key) context.report.announce(defeat);
}
