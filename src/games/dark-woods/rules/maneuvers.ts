import type { IntentOf } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import { nameOf, phrase } from "../../../engine/core/text";
import type { Choice } from "../../../engine/rules/views";
import { choice } from "./abilities/choices";
import { payActionPoints } from "./abilities/costs";
import { rollHealing } from "./abilities/healing";
import { hitPointsOf, toughnessOf } from "./attributes";
import { heal } from "./hit-points";
import { jump, leap, letGo, pullUp } from "./jumping";
import { headingChoice } from "./map/pushing";
import { placeOf } from "./map/reach";
import { leapOf } from "./map/speed";
import { getOff, getOn } from "./riding/mounting";
import type { ActionContext, Fighter } from "./shapes";
import { sprint } from "./sprinting";
import { addState, removeState } from "./state-changes";
import { effectsOf, isIn, stateName } from "./states";
import { gamePhrase, isOneOf } from "./terms";
import { takeAction } from "./turns/turn-state";
import { beginTurnIfWaiting } from "./turns/turns";

export const MANEUVERS = [
  "sprint",
  "standUp",
  "dropProne",
  "jump",
  "leap",
  "pullUp",
  "letGo",
  "getOn",
  "getOff",
  "recover",
] as const;
export type Maneuver = (typeof MANEUVERS)[number];

export const RECOVERY_PRICE = 10;

function standUp(context: ActionContext, fighter: Fighter): void {
  const who = nameOf(fighter);
  const causes = effectsOf(fighter, "prone");
  if (causes.length === 0)
    throw new Refusal(gamePhrase("Refusal.MustBe", { who, state: stateName("prone") }));
  takeAction(context, fighter, "free");
  if (causes.some(({ system }) => system.until !== "removal"))
    context.objection(gamePhrase("Refusal.HeldDown", { who }));
  removeState(context, fighter, "prone");
}

function dropProne(context: ActionContext, fighter: Fighter): void {
  if (isIn(fighter, "prone"))
    throw new Refusal(gamePhrase("Refusal.MustNotBe", { who: nameOf(fighter), state: stateName("prone") }));
  takeAction(context, fighter, "free");
  addState(context, fighter, "prone", "untimed", { anchor: fighter, source: fighter });
}

function* recover(context: ActionContext, fighter: Fighter): Resolving {
  const who = nameOf(fighter);
  if (isIn(fighter, "dead")) throw new Refusal(gamePhrase("Refusal.Gone", { who }));
  if (hitPointsOf(fighter) === toughnessOf(fighter)) throw new Refusal(gamePhrase("Refusal.Unhurt", { who }));
  payActionPoints(context, fighter, RECOVERY_PRICE);
  heal(context, fighter, yield* rollHealing(context, "recover", 1));
}

export function choicesForManeuver(context: ActionContext, { actor, id }: IntentOf<"maneuver">): Choice[] {
  const fighter = context.creature(actor);
  const heading = placeOf(context.snapshot, fighter) ? [headingChoice()] : [];
  if (id === "leap")
    return [...heading, choice("meters", { least: 1, initial: leapOf(fighter), isRequired: true })];
  if (id !== "jump") return [];
  return [...heading, choice("gap", { least: 1, initial: 2, isRequired: true }), choice("standing")];
}

export function* maneuver(context: ActionContext, intent: IntentOf<"maneuver">): Resolving {
  const { actor, id } = intent;
  if (!isOneOf(MANEUVERS, id)) throw new Refusal(phrase("Refusal.Malformed"));
  const fighter = context.creature(actor);
  context.report.title = gamePhrase(`Maneuver.${id}`);
  if (id === "recover") return yield* recover(context, fighter);

  yield* beginTurnIfWaiting(context, fighter);
  if (id === "jump" || id === "leap") return yield* { jump, leap }[id](context, fighter, intent);
  const move = { sprint, standUp, dropProne, pullUp, letGo, getOn, getOff }[id];
  move(context, fighter, intent);
}
