import { totalOf, type Modifier } from "../../../engine/core/modifiers";
import { isInForm, keywordsOf } from "./abilities/ability";
import { isLostToDisarming, isMet } from "./abilities/conditions";
import { whyUnaffordable } from "./abilities/costs";
import { useOf } from "./abilities/use-of";
import { expectedDamage, type ExpectedDamage } from "./attacks/damage";
import {
  attackModifiers,
  coordinationModifiers,
  coverModifiers,
  defenseModifiers,
} from "./attacks/modifiers";
import { banesAndBoonsOn } from "./banes-and-boons";
import { coverFromMount } from "./riding/riders";
import type { Ability, Fighter, Snapshot } from "./shapes";
import { isIn, stateName } from "./states";
import type { Defense } from "./terms";

// A fighter's figures as they stand before any target is chosen, for its sheet.

export function standingModifiers(
  snapshot: Snapshot,
  fighter: Fighter,
  attribute: Defense | "coordination",
): Modifier[] {
  if (attribute === "coordination")
    return [...coordinationModifiers(snapshot, fighter), ...banesAndBoonsOn(fighter, "check")];
  const cover = coverModifiers(
    isIn(fighter, "cover") ? stateName("cover") : coverFromMount(snapshot, fighter),
  );
  return [...defenseModifiers(snapshot, fighter, attribute), ...cover];
}

/** Null for an ability that is no attack. */
export function attackPreview(
  snapshot: Snapshot,
  fighter: Fighter,
  ability: Ability,
): { modifiers: Modifier[]; total: number; defense: Defense; damage: ExpectedDamage | null } | null {
  const { attack, traits } = keywordsOf(ability);
  const range = attack?.ranges.at(-1);
  if (!attack || !range || traits.includes("throughBasicAttack")) return null;
  // The fighter stands in for a target who is nobody in particular.
  const planned = { use: useOf(fighter, ability), target: fighter, range, defense: attack.defense };
  const modifiers = attackModifiers(snapshot, planned);
  modifiers.push(...banesAndBoonsOn(fighter, "check"));
  return {
    modifiers,
    total: totalOf(modifiers),
    defense: attack.defense,
    damage: expectedDamage(snapshot, planned),
  };
}

export function isAvailable(snapshot: Snapshot, fighter: Fighter, ability: Ability): boolean {
  if (
    !ability.system.equipped ||
    !isInForm(fighter, ability) ||
    isLostToDisarming(fighter, ability) ||
    whyUnaffordable(snapshot, fighter, ability)
  )
    return false;
  return keywordsOf(ability).conditions.every(
    (condition) => condition.of !== "user" || isMet(condition, fighter),
  );
}
