import { SHARED_VOLATILE_FIELDS, type FieldPath } from "../../../engine/core/field-paths";
import type { DarkWoods } from "./shapes";

/** A change to one of these clears no memo, so no memoized function may read them. */
export const volatileFields: FieldPath<DarkWoods>[] = [
  ...SHARED_VOLATILE_FIELDS,
  "system.limits.spent",
  "system.limits.isRecharging",
  "system.hp.value",
  "system.naturalHp.value",
  "system.burns",
  "system.actionPoints",
  "system.usesSpent",
  "system.turns",
  "system.darkWoods.seat",
  "system.darkWoods.firstSeat",
  "system.darkWoods.hasActed",
  "system.darkWoods.hasStandardAction",
  "system.darkWoods.hasFreeAction",
  "system.darkWoods.hasReaction",
  "system.darkWoods.pace",
  "system.darkWoods.dyingResult",
  "system.darkWoods.readied",
  "system.darkWoods.guarding",
  "system.darkWoods.keepsDistance",
  "system.darkWoods.usedThisTurn",
  "system.darkWoods.attacks",
];
