// What Adventura's Banes and Boons mean in this game, by Trivium's own house rule.

import { attackPool, inForce, modifiersFrom } from "../../../banes-and-boons/in-force";
import { tickAtTurnStart } from "../../../banes-and-boons/time";
import type { Modifier } from "../../../engine/modifiers";
import type { Resolving } from "../../../engine/resolving";
import { dealDamage, heal } from "./hit-points";
import type { Fight, Fighter } from "./shapes";

const COUNTERPARTS = {
  attack: ["attack"],
  check: ["d20"],
  initiative: ["initiative"],
  agility: ["dodge", "defense", "d20"],
  perception: ["resolve", "defense", "d20"],
  strength: ["toughness", "defense", "d20"],
};

export function banesAndBoonsOn(fighter: Fighter, figure: keyof typeof COUNTERPARTS): Modifier[] {
  return modifiersFrom(inForce(fighter), COUNTERPARTS[figure]);
}

export function poolAgainst(attacker: Fighter, target: Fighter): Modifier[] {
  return attackPool(inForce(attacker), target);
}

export function tickBanesAndBoons(fight: Fight, fighter: Fighter): Resolving {
  return tickAtTurnStart(fight, fighter, {
    hurt: (amount) => dealDamage(fight, fighter, amount),
    heal: (amount) => heal(fight, fighter, amount),
  });
}
