import { BANE_OR_BOON } from "../../../banes-and-boons/rules/shapes";
import type { Configurable, IntentOf } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import { phrase } from "../../../engine/core/text";
import { defeatIn } from "../../../engine/rules/defeat";
import { requireItem } from "../../../engine/rules/items";
import { ELEMENT_OPTIONS } from "../../../engine/rules/parts/vocabulary";
import type { Choice, Vitals } from "../../../engine/rules/views";
import { withParts } from "../../../engine/with-parts";
import { withParty } from "../../../engine/with-party";
import { withTime } from "../../../engine/with-time";
import { choicesForAction, takeAction } from "./actions/actions";
import { posturesOf } from "./effects";
import { bandOf, isDead, isDown } from "./health/bands";
import { syncDerivedState } from "./health/derived-state";
import { holdOn, release } from "./holds";
import { isTurnSpent, listedActions } from "./listed/actions";
import { applyEffect, choicesForCheck, harm, rollFromSheet, setState, UNMITIGATED } from "./manual-actions";
import { measuredChoices } from "./map/attack-details";
import { mapRules } from "./map/rules";
import { partRules } from "./map/zones";
import { partyRules } from "./party-rules";
import { choicesForPower } from "./powers/choices";
import { usePower } from "./powers/use";
import { runProcedure } from "./procedures";
import {
  ACTION,
  GEAR,
  type ActionContext,
  type ActionItem,
  type Adventura,
  type Fighter,
  type Power,
} from "./shapes";
import { stepRule } from "./step-rule";
import { tactics } from "./tactics";
import { CHECKS, gamePhrase, POSTURES, RULESET_ID, statName } from "./terms";
import { timeRules } from "./time";
import { changeTurn, leaveFight } from "./turns/change-turn";
import { trackerOf } from "./turns/tracker";

const DEFEATS = {
  party: gamePhrase("Defeat.heroes"),
  opposition: gamePhrase("Defeat.villains"),
  both: gamePhrase("Defeat.both"),
};

function usedItem(user: Fighter, uuid: string): Power | ActionItem {
  const item = requireItem(user.items, uuid);
  if (item.type === GEAR || item.type === BANE_OR_BOON) throw new Refusal(phrase("Refusal.MissingItem"));
  return item;
}

function* use(context: ActionContext, intent: IntentOf<"use">): Resolving {
  const user = context.creature(intent.actor);
  const item = usedItem(user, intent.item);
  context.report.setItem(user, item);
  yield* item.type === ACTION
    ? takeAction(context, item.system.action, intent)
    : usePower(context, user, item, intent);
}

function choicesForItemOrAction(
  context: ActionContext,
  user: Fighter,
  intent: IntentOf<"use" | "maneuver">,
): Choice[] {
  if (intent.kind === "maneuver") return choicesForAction(context, intent.id, intent);
  const item = usedItem(user, intent.item);
  return item.type === ACTION
    ? choicesForAction(context, item.system.action, intent)
    : choicesForPower(user, item);
}

function choices(context: ActionContext, intent: Configurable): Choice[] {
  if (intent.kind === "procedure") return [];
  if (intent.kind === "check") return choicesForCheck(intent);
  const user = context.creature(intent.actor);
  return measuredChoices(context.snapshot, user, choicesForItemOrAction(context, user, intent));
}

function vitals(fighter: Fighter): Vitals {
  const { hp } = fighter.system;
  if (isDead(fighter)) return { band: gamePhrase("State.dead"), tone: "bad", ...hp };
  if (isDown(fighter)) return { band: gamePhrase("State.down"), tone: "bad", ...hp };
  if (hp.value <= 0) return { band: gamePhrase("Band.rallied"), tone: "bad", ...hp };
  if (bandOf(hp) === "fatigued") return { band: gamePhrase("Band.fatigued"), tone: "neutral", ...hp };
  return { band: gamePhrase(hp.value < hp.max ? "Band.hurt" : "Band.unhurt"), tone: "good", ...hp };
}

export const adventuraRules = withTime(
  withParty(
    withParts<Adventura>({
      id: RULESET_ID,
      damageTypes: [{ id: UNMITIGATED, label: gamePhrase("Unmitigated") }, ...ELEMENT_OPTIONS],

      map: mapRules,
      parts: partRules,
      party: partyRules,
      time: timeRules,
      tactics,
      stepRule,
      use,
      check: rollFromSheet,
      checksOf: () => CHECKS.map((id) => ({ id, label: statName(id) })),
      maneuver: (context, intent) => takeAction(context, intent.id, intent),
      procedure: runProcedure,
      changeTurn,
      leaveFight,
      release,
      harm,
      setState,
      applyEffect,
      syncDerivedState,

      roleOf({ type }) {
        if (type === BANE_OR_BOON) return "effect";
        return type === GEAR ? "gear" : "ability";
      },
      whyNotHold: () => null,
      related: (fighter) => [holdOn(fighter)?.counter.system.source ?? []].flat(),
      choices,
      vitals,
      listedEffects: (fighter) =>
        posturesOf(fighter, ...POSTURES).map((effect) => ({
          effect,
          label: gamePhrase(`State.${effect.system.state}`),
        })),
      tracker: trackerOf,
      actions: listedActions,
      isTurnSpent,
      defeat: (snapshot) => defeatIn(snapshot, tactics, DEFEATS),
    }),
  ),
);
