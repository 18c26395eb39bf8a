import { numberIn } from "../../../../engine/core/intents";
import { clamp } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { isOneOf, nameOf, phrase } from "../../../../engine/core/text";
import type { TokenPair } from "../../../../engine/map/battlefield";
import { COMPASS, headingBetween, reversed, type Heading } from "../../../../engine/map/headings";
import { pushToken } from "../../../../engine/rules/forced-movement";
import type { Choice } from "../../../../engine/rules/views";
import type { Use } from "../abilities/use-of";
import { attributesOf } from "../attributes";
import { mountOf } from "../riding/riders";
import type { ActionContext, Fighter } from "../shapes";
import { isImmune } from "../states";
import { gamePhrase } from "../terms";
import { afterMoving } from "./carrying";
import { crossHazards } from "./hazards";
import { pairOf, placeOf } from "./reach";

export const POINTS = Object.keys(COMPASS) as (keyof typeof COMPASS)[];

export function headingChoice(others: readonly string[] = []): Choice {
  const options = [...others, ...POINTS].map((id) => ({ id, label: phrase(`Map.Heading.${id}`) }));
  return { id: "heading", label: gamePhrase("Choice.heading"), options, isRequired: true };
}

export function flingChoices(user: Fighter): Choice[] {
  return [
    headingChoice(["away", "toward"]),
    { id: "meters", label: gamePhrase("Choice.meters"), least: 0, initial: attributesOf(user).perception },
  ];
}

function headingFor({ from, to }: TokenPair, chosen: unknown): Heading {
  if (isOneOf(POINTS, chosen)) return COMPASS[chosen];
  return chosen === "toward" ? reversed(headingBetween(from, to)) : headingBetween(from, to);
}

/** Whoever cannot be knocked down, as with joust, cannot be knocked off a mount. */
function holdsSeat(context: ActionContext, target: Fighter): boolean {
  const isFirm = mountOf(context.snapshot, target) !== undefined && isImmune(target, "prone", "forNow");
  if (isFirm) context.report.note(gamePhrase("Riding.HoldsSeat", { who: nameOf(target) }));
  return isFirm;
}

/** False if there is no map to do it on. */
function* shift(
  context: ActionContext,
  user: Fighter,
  target: Fighter,
  meters: number,
  heading?: unknown,
): Resolving<boolean> {
  const [pair, where] = [pairOf(context.snapshot, user, target), placeOf(context.snapshot, target)];
  if (!pair || !where) return false;
  const steps = pushToken(context, target, where, headingFor(pair, heading), meters, "m");
  if (steps.length > 0) afterMoving(context, target);
  yield* crossHazards(context, target, steps);
  return true;
}

export function* forceMove(
  context: ActionContext,
  user: Fighter,
  target: Fighter,
  meters: number,
  heading: "away" | "toward" = "away",
): Resolving {
  if (holdsSeat(context, target)) return;
  if (!(yield* shift(context, user, target, meters, heading)))
    context.report.note(
      gamePhrase(heading === "away" ? "Note.Pushed" : "Note.Pulled", { who: nameOf(target), meters }),
    );
}

export function* fling(
  context: ActionContext,
  { user, options: { choices } }: Use,
  target: Fighter,
): Resolving {
  if (choices?.willing !== true && holdsSeat(context, target)) return;
  const most = attributesOf(user).perception;
  const meters = clamp(numberIn(choices, "meters") ?? most, 0, most);
  if (!(yield* shift(context, user, target, meters, choices?.heading)))
    context.report.note(gamePhrase("Note.Flung", { who: nameOf(target), meters }));
}
