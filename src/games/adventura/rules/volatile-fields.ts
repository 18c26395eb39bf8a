import { VOLATILE_COUNTER_FIELDS, type Counter } from "../../../banes-and-boons/rules/shapes";
import { SHARED_VOLATILE_FIELDS, type FieldPath, type PathIn } from "../../../engine/core/field-paths";
import type { Adventura } from "./shapes";

/** A change to one of these clears no memo, so no memoized function may read them. */
export const volatileFields: (FieldPath<Adventura> | PathIn<Counter>)[] = [
  ...SHARED_VOLATILE_FIELDS,
  "system.limits.spent",
  "system.limits.isRecharging",
  ...VOLATILE_COUNTER_FIELDS,
  "initiative",
  "system.hp.value",
  "system.morale",
  "system.retaliation",
  "system.isRallied",
  "system.isStabilized",
  "system.usesSpent",
  "system.adventura.morale",
  "system.adventura.defeated",
  "system.adventura.hasActed",
  "system.adventura.tieBreaker",
  "system.adventura.spent",
  "system.adventura.acas",
  "system.adventura.squares",
  "system.adventura.safeSquares",
  "system.adventura.openings",
  "system.adventura.owesSecondary",
  "system.adventura.thisRound",
  "system.adventura.thisTurn",
];
