import type { Tone } from "../../../engine/report";
import type { Ruleset, Vitals } from "../../../engine/ruleset";
import { choicesFor, DAMAGE_TYPE_OPTIONS } from "./abilities/choices";
import { useAbility } from "./abilities/use";
import { healthOf, hitPointsOf, toughnessOf } from "./attributes";
import { applyEffect, harm, setState } from "./by-hand";
import { settle } from "./hit-points";
import { maneuver } from "./maneuvers";
import { ABILITY, EFFECT, type DarkWoods, type Fighter } from "./shapes";
import { rollFromSheet } from "./sheet-rolls";
import { effectName } from "./state-changes";
import { hasEscaped, isHealth, isIn, stateName } from "./states";
import { RULESET_ID, tell } from "./terms";
import { changeTurn } from "./turns/change-turn";
import { defeatIn } from "./turns/defeat";
import { trackerOf } from "./turns/tracker";

const TONES = { healthy: "good", injured: "neutral", dying: "bad", dead: "bad" } satisfies Record<
  string,
  Tone
>;

function vitals(fighter: Fighter): Vitals {
  const health = isIn(fighter, "dead") ? "dead" : healthOf(fighter);
  const band = hasEscaped(fighter) ? tell("Escaped") : stateName(health);
  return { value: hitPointsOf(fighter), max: toughnessOf(fighter), band, tone: TONES[health] };
}

export const darkWoodsRules: Ruleset<DarkWoods> = {
  id: RULESET_ID,
  damageTypes: DAMAGE_TYPE_OPTIONS,
  gmManeuvers: ["resupply"],

  use: useAbility,
  check: rollFromSheet,
  maneuver,
  changeTurn,
  harm,
  setState,
  applyEffect,
  settle,

  roleOf({ type }) {
    if (type === ABILITY) return "ability";
    return type === EFFECT ? "effect" : "gear";
  },
  choices: choicesFor,
  vitals,
  listedEffects(fighter) {
    const listed = fighter.effects.filter(({ system }) => !isHealth(system.state));
    return listed.map((effect) => ({ effect, label: effectName(fighter, effect) }));
  },
  tracker: trackerOf,
  defeat: defeatIn,
};
