import { abilitiesOfKind } from "../../rules/event-checks";
import type { Fighter } from "../../rules/shapes";

/** A box for each expertise that anyone has, and for any that is ticked although nobody has it now. */
export function expertiseChecks(fighters: readonly Fighter[], important: readonly string[]): object[] {
  const held = fighters.flatMap((fighter) => abilitiesOfKind(fighter, "expertise")).map(({ name }) => name);
  return [...new Set([...held, ...important])]
    .sort()
    .map((name) => ({ name, isOn: important.includes(name) }));
}
