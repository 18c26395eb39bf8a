// What Adventura's Banes and Boons mean in this game, by Trivium's own house rule.

import { attackPool, inForce, modifiersFrom, speedUnder } from "../../../banes-and-boons/in-force";
import { speak } from "../../../banes-and-boons/shapes";
import { tickAtTurnStart } from "../../../banes-and-boons/time";
import { totalOf, type Modifier } from "../../../engine/modifiers";
import type { Resolving } from "../../../engine/resolving";
import { nameOf } from "../../../engine/text";
import { attributesOf } from "./attributes";
import { dealDamage, heal } from "./hit-points";
import type { Fight, Fighter } from "./shapes";

const METERS_IN_A_SQUARE = 2;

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

/** A move in meters, which is Agility until an effect changes it. */
export function speedOf(fighter: Fighter): number {
  const actives = inForce(fighter);
  const added = totalOf(modifiersFrom(actives, ["speed"])) * METERS_IN_A_SQUARE;
  return speedUnder(actives, attributesOf(fighter).agility, added);
}

export function* tickBanesAndBoons(fight: Fight, fighter: Fighter): Resolving {
  const meters = speedOf(fighter);
  if (meters !== attributesOf(fighter).agility)
    fight.report.secretChange(fighter, speak("Note.Speed", { who: nameOf(fighter), meters }));
  yield* tickAtTurnStart(fight, fighter, {
    hurt: (amount) => dealDamage(fight, fighter, amount),
    heal: (amount) => heal(fight, fighter, amount),
  });
}
