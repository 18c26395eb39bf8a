import { counterOf } from "../../../banes-and-boons/rules/in-force";
import { keyOfEffect, worthOfEffect } from "../../../banes-and-boons/rules/worth";
import type { Tactics } from "../../../engine/ai/tactics";
import { defensiveKeywordOf } from "./attacks/reactions";
import { isHero, isPower, meleeWeaponsOf } from "./fighters";
import { isDead, isDown } from "./health/bands";
import { holdOn } from "./holds";
import { mayMakeAca } from "./map/threats";
import type { Adventura, Fighter, Power } from "./shapes";
import { movementOf } from "./tactics/movement";
import { optionsOf } from "./tactics/options";
import { volatileFields } from "./volatile-fields";

function powersOf(fighter: Fighter): Power[] {
  return fighter.items.filter(isPower).filter(({ system }) => system.equipped);
}

function hasFallen(fighter: Fighter): boolean {
  return isDown(fighter) || isDead(fighter);
}

export const tactics: Tactics<Adventura> = {
  volatileFields,
  sideOf: (fighter) => (isHero(fighter) ? "party" : "opposition"),
  isDown: hasFallen,
  isDead,
  isHelpless: hasFallen,
  abilitiesOf: powersOf,
  isOffered: (item) => isPower(item) && Boolean(defensiveKeywordOf(item)),
  optionsOf,
  movement: movementOf,
  threatRange: (snapshot, fighter) =>
    meleeWeaponsOf(fighter).length > 0 && mayMakeAca(snapshot, fighter) ? fighter.system.reach : 0,
  lifeOf: ({ system }) => system.hp.value,
  worthOf: (effect) => worthOfEffect(effect, {}),
  keyOf: keyOfEffect,
  isHazard: ({ system }, { uuid }) => system.source !== uuid,
  spends: { onMiss: [], onHit: [], whenHit: ["keyword", "reroll"] },
  squareLength: 1,
  preparation(_snapshot, fighter) {
    if (holdOn(fighter)) return { kind: "maneuver", actor: fighter.uuid, id: "escape", targets: [] };
    return counterOf(fighter, "prone") && { kind: "maneuver", actor: fighter.uuid, id: "standFromProne" };
  },
};
