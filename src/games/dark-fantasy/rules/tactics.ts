import { keyOfEffect, worthOfEffect } from "../../../banes-and-boons/rules/worth";
import type { Tactics } from "../../../engine/ai/tactics";
import { totalOf } from "../../../engine/core/modifiers";
import { itemActionsOf } from "./checks/item-actions";
import { entriesOf, idOf, isDown, isIn } from "./fighters";
import { systemShockParts } from "./figures";
import { movementOf } from "./map/movement";
import type { DarkFantasy } from "./shapes";
import { optionsOf, weaponsOf, weaponToDraw } from "./tactics/options";
import type { State } from "./terms";
import { volatileFields } from "./volatile-fields";

/** What a round of each state does for its bearer, as a share of the bearer's worth. */
const WORTHS: Partial<Record<State, number>> = {
  prone: -0.05,
  held: -0.1,
  stunned: -0.15,
  burning: -0.1,
  bleeding: -0.03,
};

export const tactics: Tactics<DarkFantasy> = {
  volatileFields,
  sideOf: ({ side }) => side,
  isDown,
  isHelpless: isDown,
  // The book leaves death to the GM, who is offered it at this point.
  isDead: (fighter) =>
    isIn(fighter, "dead") || (fighter.system.lp.value <= 0 && totalOf(systemShockParts(fighter)) <= 0),
  abilitiesOf: (fighter) => [
    ...weaponsOf(fighter),
    ...entriesOf(fighter).filter((entry) => itemActionsOf(entry).length > 0),
  ],
  optionsOf,
  movement: movementOf,
  threatRange: () => 0,
  lifeOf: ({ system }) => system.hp.value + Math.max(0, system.lp.value),
  worthOf: (effect) => worthOfEffect(effect, WORTHS),
  keyOf: keyOfEffect,
  isHazard: () => false,
  spends: { onMiss: ["freeRetests", "retestOnce"], onHit: [], whenHit: ["ipbs", "forcedRetests"] },
  squareLength: 5,
  preparation(snapshot, fighter) {
    if (isIn(fighter, "held")) return { kind: "maneuver", actor: fighter.uuid, id: "breakFree" };
    if (isIn(fighter, "prone")) return { kind: "maneuver", actor: fighter.uuid, id: "standUp" };
    const weapon = weaponToDraw(snapshot, fighter);
    return weapon && { kind: "maneuver", actor: fighter.uuid, id: "draw", choices: { weapon: idOf(weapon) } };
  },
};
