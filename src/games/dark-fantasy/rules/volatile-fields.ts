import { VOLATILE_COUNTER_FIELDS, type Counter } from "../../../banes-and-boons/rules/shapes";
import { SHARED_VOLATILE_FIELDS, type FieldPath, type PathIn } from "../../../engine/core/field-paths";
import type { DarkFantasy } from "./shapes";

/** A change to one of these clears no memo, so no memoized function may read them. */
export const volatileFields: (FieldPath<DarkFantasy> | PathIn<Counter>)[] = [
  ...SHARED_VOLATILE_FIELDS,
  "system.limits.spent",
  "system.limits.isRecharging",
  ...VOLATILE_COUNTER_FIELDS,
  "initiative",
  "system.hp.value",
  "system.lp.value",
  "system.shock",
  "system.wounds",
  "system.isTreated",
  "system.burned",
  "system.fatigue",
  "system.isLoaded",
  "system.turns",
  "system.darkFantasy.action",
  "system.darkFantasy.actions",
  "system.darkFantasy.actionsSpent",
  "system.darkFantasy.parries",
  "system.darkFantasy.offParries",
  "system.darkFantasy.blocks",
  "system.darkFantasy.offAttacks",
  "system.darkFantasy.hasTicked",
  "system.darkFantasy.actsLast",
];
