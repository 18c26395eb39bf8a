// The Focus checks that a Bane or a captor's hold forces on a creature before it acts.

import type { Active } from "../../../../banes-and-boons/rules/in-force";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf, type Text } from "../../../../engine/core/text";
import { keepsFocus } from "../checks";
import { isQuickRow } from "../fighters";
import { activesOf, traitOf } from "../figures";
import { holdOn, NET_TAG } from "../holds";
import { POWER, type ActionContext, type Fighter, type Power } from "../shapes";
import { gamePhrase } from "../terms";

/** With no Power Rating, or no figures, there is nothing to roll, and the card leaves it to the GM. */
export function* keepsFocusAgainst(
  context: ActionContext,
  roller: Fighter,
  { label, counter, definition }: Active,
  occasion: string,
): Resolving<boolean> {
  const values = { who: nameOf(roller), effect: label };
  const rating = counter?.system.rating ?? null;
  if (rating === null || isQuickRow(roller)) {
    context.report.note(gamePhrase("Note.Unrated", values));
    return true;
  }
  const id = context.nextLabel(`${occasion}:${definition.key}:${roller.uuid}`);
  return yield* keepsFocus(context, { id, roller, label: gamePhrase("Roll.Against", values) }, rating);
}

/** The hold that one of the targets has on a wrestler. Whoever threw a net has none. */
export function holdBy(user: Fighter, targets: readonly Fighter[]): Active | undefined {
  const counter = holdOn(user)?.counter;
  if (!counter || counter.system.tags.includes(NET_TAG)) return undefined;
  const isCaptor = targets.some(({ uuid }) => uuid === counter.system.source);
  return isCaptor ? activesOf(user).find((active) => active.counter === counter) : undefined;
}

export function* passesFocusCheck(
  context: ActionContext,
  user: Fighter,
  bane: Active | undefined,
  wasted: Text,
): Resolving<boolean> {
  if (!bane || (yield* keepsFocusAgainst(context, user, bane, "gate"))) return true;
  context.report.note(gamePhrase("Note.Wasted", { power: wasted }));
  return false;
}

export function* passesFocusChecks(
  context: ActionContext,
  user: Fighter,
  power: Power,
  targets: readonly Fighter[],
): Resolving<boolean> {
  const { range, defense } = power.system;
  const name = power.name ? nameOf(user, power) : context.report.title;
  const forPowers =
    power.type === POWER ? traitOf(user, range === "personal" ? "sealed" : "focusForPowers") : undefined;
  if (!(yield* passesFocusCheck(context, user, forPowers, name))) return false;
  return yield* passesFocusCheck(context, user, defense ? holdBy(user, targets) : undefined, name);
}
