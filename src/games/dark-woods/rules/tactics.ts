import { keyOfEffect, worthOfEffect } from "../../../banes-and-boons/rules/worth";
import type { Tactics } from "../../../engine/ai/tactics";
import { abilitiesOf, isSpentOnRolls, keywordsOf } from "./abilities/ability";
import { hitPointsOf } from "./attributes";
import { isPassive } from "./keywords/read";
import { isMapless, reachOf } from "./map/reach";
import { ABILITY, type DarkWoods, type Fighter } from "./shapes";
import { effectsOf, isGone, isIn } from "./states";
import { movementOf } from "./tactics/movement";
import { optionsOf } from "./tactics/options";
import type { State } from "./terms";
import { defeatRules } from "./turns/defeat";
import { lastResortOf } from "./turns/dying";
import { volatileFields } from "./volatile-fields";

/** What a turn of each state does for its bearer, as a share of the bearer's worth. */
const WORTHS: Partial<Record<State, number>> = {
  cover: 0.03,
  darkness: -0.05,
  defending: 0.02,
  disarmed: -0.12,
  distracted: -0.04,
  exposed: -0.04,
  grabbed: -0.12,
  immobilized: -0.06,
  intimidated: -0.06,
  prone: -0.05,
  rushed: -0.04,
  stunned: -0.15,
  weightless: -0.08,
};

/** Evading is worth a turn to one whose attacks are the better for it. */
const AMBUSH_WORTH = 0.15;

function hasAmbush(fighter: Fighter): boolean {
  return abilitiesOf(fighter).some(
    (ability) =>
      ability.system.category !== "basic" &&
      keywordsOf(ability).conditions.some(
        ({ of, state, isNegated }) => of === "user" && state === "evading" && !isNegated,
      ),
  );
}

export const tactics: Tactics<DarkWoods> = {
  volatileFields,
  ...defeatRules,
  isDead: (fighter) => isIn(fighter, "dead"),
  isHelpless: (fighter) => isGone(fighter) || (isIn(fighter, "dying") && !lastResortOf(fighter)),
  abilitiesOf: (fighter) =>
    abilitiesOf(fighter).filter(
      (ability) => ability.system.category !== "basic" && !isPassive(keywordsOf(ability)),
    ),
  isOffered: (item) => item.type === ABILITY && isSpentOnRolls(keywordsOf(item)),
  optionsOf,
  movement: movementOf,
  threatRange: (_snapshot, fighter, map) => reachOf(map, fighter),
  lifeOf: hitPointsOf,
  worthOf: (effect, bearer) =>
    effect.system.state === "evading" && hasAmbush(bearer) ? AMBUSH_WORTH : worthOfEffect(effect, WORTHS),
  keyOf: keyOfEffect,
  isHazard: ({ system }) => system.kind === "fire" || system.kind === "thorns",
  spends: { onMiss: ["reroll"], onHit: ["smite"], whenHit: ["interrupt", "forceReroll", "shield"] },
  squareLength: 2,
  isMapless,
  preparation(_snapshot, fighter) {
    const causes = effectsOf(fighter, "prone");
    const canStand = causes.length > 0 && causes.every(({ system }) => system.until === "removal");
    return canStand ? { kind: "maneuver", actor: fighter.uuid, id: "standUp" } : undefined;
  },
};
