import type { IntentOf } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import { phrase } from "../../../engine/core/text";
import { gainLevel } from "./advancing";
import { tryToRally } from "./health/after-the-fight";
import { fullRest, shortRest } from "./health/rests";
import { changeMorale } from "./morale";
import { touch } from "./powers/use";
import type { ActionContext, Fighter } from "./shapes";
import { gamePhrase } from "./terms";
import type { WorldStep } from "./world/step";
import { WORLD_STEPS } from "./world/steps";

export type Procedure = IntentOf<"procedure">;
export type Step = (context: ActionContext, procedure: Procedure) => Resolving | void;

export function subjectsOf(context: ActionContext, { targets }: Procedure): Fighter[] {
  if (targets.length === 0) throw new Refusal(phrase("Refusal.NoTokens"));
  return context.creatures(targets);
}

function* rally(context: ActionContext, fighters: Fighter[]): Resolving {
  for (const fighter of fighters) yield* tryToRally(context, fighter);
}

const OWN_STEPS = new Map(Object.entries({ rally, shortRest, fullRest }));

function onSubjects(step: WorldStep): Step {
  return (context, procedure) => step(context, subjectsOf(context, procedure), procedure.choices ?? {});
}

function* lowerMorale(context: ActionContext, procedure: Procedure): Resolving {
  for (const fighter of subjectsOf(context, procedure)) yield* changeMorale(context, fighter, -1);
}

/** What only the GM does. */
const GM_STEPS = new Map<string, Step>([
  ["touch", touch],
  ["lowerMorale", lowerMorale],
  ...Object.entries(WORLD_STEPS).map(([id, step]) => [id, onSubjects(step)] as const),
]);

/** A player may rest, Rally or advance their own creature, and nothing more. */
export function* runProcedure(context: ActionContext, procedure: Procedure): Resolving {
  const { id, actor } = procedure;
  const [ownStep, step] = [OWN_STEPS.get(id), GM_STEPS.get(id)];
  context.report.title = gamePhrase(`Procedure.${id}`);
  if (id === "gainLevel" && actor) gainLevel(context, context.creature(actor), procedure.choices);
  else if (ownStep)
    yield* ownStep(context, actor ? [context.creature(actor)] : subjectsOf(context, procedure));
  else if (step && !actor) yield* step(context, procedure) ?? [];
  else throw new Refusal(phrase("Refusal.Malformed"));
}
