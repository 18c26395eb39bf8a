import { isCounter } from "../../../banes-and-boons/rules/in-force";
import { BANE_OR_BOON } from "../../../banes-and-boons/rules/shapes";
import { defeatIn } from "../../../engine/rules/defeat";
import { ELEMENT_OPTIONS } from "../../../engine/rules/parts/vocabulary";
import type { Tone } from "../../../engine/rules/report";
import type { Vitals } from "../../../engine/rules/views";
import { withParts } from "../../../engine/with-parts";
import { withParty } from "../../../engine/with-party";
import { withTime } from "../../../engine/with-time";
import { choicesForUse } from "./abilities/choices";
import { useAbility } from "./abilities/use";
import { healthOf, hitPointsOf, toughnessOf } from "./attributes";
import { isFormMarker, syncDerivedState } from "./hit-points";
import { whyNotHold } from "./holding";
import { isTurnSpent, listedActions } from "./listed/actions";
import { choicesForManeuver, maneuver } from "./maneuvers";
import { applyEffect, harm, setState } from "./manual-actions";
import { mapRules } from "./map/rules";
import { marksOn } from "./marks";
import { partRules } from "./parts/rules";
import { partyRules } from "./party-rules";
import { choicesForProcedure, runProcedure } from "./party/procedures";
import { release } from "./releasing";
import { ridingLabel, ridingMarksOn } from "./riding/riders";
import { ABILITY, EFFECT, type DarkWoods, type Fighter } from "./shapes";
import { choicesForCheck, NAMED_CHECKS, rollFromSheet } from "./sheet-rolls";
import { effectName } from "./state-changes";
import { hasEscaped, isHealth, isIn, stateName } from "./states";
import { stepRule } from "./step-rule";
import { tactics } from "./tactics";
import { gamePhrase, RULESET_ID } from "./terms";
import { timeRules } from "./time";
import { changeTurn, leaveFight } from "./turns/change-turn";
import { trackerOf } from "./turns/tracker";

const DEFEATS = {
  party: gamePhrase("Defeat.party"),
  opposition: gamePhrase("Defeat.opposition"),
  both: gamePhrase("Defeat.both"),
};

const TONES = { healthy: "good", injured: "neutral", dying: "bad", dead: "bad" } satisfies Record<
  string,
  Tone
>;

function vitals(fighter: Fighter): Vitals {
  const health = isIn(fighter, "dead") ? "dead" : healthOf(fighter);
  const band = hasEscaped(fighter) ? gamePhrase("Escaped") : stateName(health);
  return { value: hitPointsOf(fighter), max: toughnessOf(fighter), band, tone: TONES[health] };
}

export const darkWoodsRules = withTime(
  withParty(
    withParts<DarkWoods>({
      id: RULESET_ID,
      damageTypes: ELEMENT_OPTIONS,

      map: mapRules,
      parts: partRules,
      party: partyRules,
      time: timeRules,
      tactics,
      stepRule,
      use: useAbility,
      check: rollFromSheet,
      checksOf: () => NAMED_CHECKS,
      maneuver,
      procedure: runProcedure,
      changeTurn,
      leaveFight,
      release,
      harm,
      setState,
      applyEffect,
      syncDerivedState,

      roleOf({ type }) {
        if (type === ABILITY) return "ability";
        return type === EFFECT || type === BANE_OR_BOON ? "effect" : "gear";
      },
      whyNotHold,
      related(fighter) {
        const ties = [...marksOn(fighter, "merged"), ...ridingMarksOn(fighter)];
        return [
          ...fighter.system.companions.map(({ uuid }) => uuid),
          ...ties.map(({ system }) => system.source),
        ];
      },
      choices(context, intent) {
        if (intent.kind === "use") return choicesForUse(context, intent);
        if (intent.kind === "maneuver") return choicesForManeuver(context, intent);
        return intent.kind === "check"
          ? choicesForCheck(context, intent)
          : choicesForProcedure(context, intent);
      },
      vitals,
      listedEffects(fighter) {
        const listed = fighter.effects.filter(
          (effect) => !isHealth(effect.system.state) && !isFormMarker(effect) && !isCounter(effect),
        );
        return listed.map((effect) => ({
          effect,
          label: ridingLabel(effect) ?? effectName(fighter, effect),
        }));
      },
      tracker: trackerOf,
      actions: listedActions,
      isTurnSpent,
      defeat: (snapshot) => defeatIn(snapshot, tactics, DEFEATS),
    }),
  ),
);
