// The Focus checks that can stand between a creature and what it has paid to do.

import type { Active } from "../../../../banes-and-boons/in-force";
import type { Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import { keepsFocus } from "../checks";
import { activesOf, traitOf } from "../figures";
import { POWER, type Fight, type Fighter, type Power } from "../shapes";
import { tell } from "../terms";

/** With no Power Rating there is nothing to roll against, and the card leaves it to the table. */
export function* overcomes(
  fight: Fight,
  roller: Fighter,
  { label, counter, definition }: Active,
  occasion: string,
): Resolving<boolean> {
  const values = { who: nameOf(roller), effect: label };
  const rating = counter?.system.rating ?? null;
  if (rating === null) {
    fight.report.note(tell("Note.Unrated", values));
    return true;
  }
  const id = `${occasion}:${definition.key}:${roller.uuid}:${fight.snapshot.encounter?.round}`;
  return yield* keepsFocus(fight, { id, roller, label: tell("Roll.Against", values) }, rating);
}

/** The strongest hold that one of the targets has on the attacker. */
function holdBy(user: Fighter, targets: readonly Fighter[]): Active | undefined {
  return activesOf(user).findLast(
    ({ definition: { key, family }, counter }) =>
      (family || key) === "grabbed" && targets.some(({ uuid }) => uuid === counter?.system.source),
  );
}

export function* passesGates(
  fight: Fight,
  user: Fighter,
  power: Power,
  targets: readonly Fighter[],
): Resolving<boolean> {
  const { range, defense } = power.system;
  const forPowers =
    power.type === POWER ? traitOf(user, range === "personal" ? "sealed" : "focusForPowers") : undefined;
  const gates = [forPowers, defense ? holdBy(user, targets) : undefined].filter((gate) => gate !== undefined);
  for (const gate of gates) {
    if (yield* overcomes(fight, user, gate, "gate")) continue;
    fight.report.note(tell("Note.Wasted", { power: nameOf(user, power) }));
    return false;
  }
  return true;
}
