import { isCounter } from "../../../banes-and-boons/rules/in-force";
import { BANE_OR_BOON } from "../../../banes-and-boons/rules/shapes";
import type { Configurable, IntentOf } from "../../../engine/core/intents";
import type { Resolving } from "../../../engine/core/resolving";
import { nameOf, type Phrase } from "../../../engine/core/text";
import { defeatIn } from "../../../engine/rules/defeat";
import { requireItem } from "../../../engine/rules/items";
import type { Choice, ListedEffect, Vitals } from "../../../engine/rules/views";
import { withParts } from "../../../engine/with-parts";
import { withParty } from "../../../engine/with-party";
import { withTime } from "../../../engine/with-time";
import { choicesForAttributeOrSkill } from "./checks/checks";
import {
  checksOf,
  choicesForCheck,
  opposingChoices,
  rollFromSheet,
  tryAgainst,
  UNSKILLED,
} from "./checks/from-sheet";
import { choicesForItemActions, itemActionsOf, performItemAction } from "./checks/item-actions";
import { optionsOf } from "./choices";
import { asReceived } from "./combat/hands";
import { measuredChoices } from "./combat/on-the-map";
import { choicesForStrike } from "./combat/strike";
import { useWeapon } from "./combat/use-weapon";
import { entriesOf, isIn, itemsOf, stateOn } from "./fighters";
import { release, syncDerivedState } from "./health/derived-state";
import { restChoices, restTogether } from "./health/rest";
import { isTurnSpent, listedActions } from "./listed/actions";
import { maneuverWith, takeManeuver } from "./maneuvers/maneuvers";
import { applyEffect, DIRECT, harm, setState } from "./manual-actions";
import { mapRules } from "./map/rules";
import { partRules } from "./parts/rules";
import { partyRules } from "./party-rules";
import { keyOf, matchesAny } from "./queries";
import {
  CLASS,
  SKILL,
  SPECIES,
  STATUS,
  WEAPON,
  type ActionContext,
  type DarkFantasy,
  type Fighter,
} from "./shapes";
import { lend } from "./standing";
import { countsRounds, effectName } from "./states";
import { stepRule } from "./step-rule";
import { tactics } from "./tactics";
import { DAMAGE_KINDS, gamePhrase, RULESET_ID } from "./terms";
import { timeRules } from "./time";
import { changeTurn } from "./turns/change-turn";
import { leaveFight } from "./turns/rounds";
import { trackerOf } from "./turns/tracker";

const DEFEATS = {
  party: gamePhrase("Defeat.party"),
  opposition: gamePhrase("Defeat.opposition"),
  both: gamePhrase("Defeat.both"),
};

const USABLE = [WEAPON, SKILL, STATUS] as const;
const FALLEN = ["dead", "coma", "unconscious"] as const;

/** The states that the health band and the count of wounds already tell of. */
const UNLISTED: string[] = [...FALLEN, "bleeding"];

function* use(context: ActionContext, intent: IntentOf<"use">): Resolving {
  const user = context.creature(intent.actor);
  const item = requireItem(entriesOf(user), intent.item);
  context.report.setItem(user, item);
  if (item.type === STATUS) lend(context, user, item, intent.targets);
  else if (item.type === WEAPON) yield* useWeapon(context, user, item, intent);
  else if (item.type === SKILL && itemActionsOf(item).length === 0) yield* tryAgainst(context, item, intent);
  else yield* performItemAction(context, item, intent);
}

function choices(context: ActionContext, intent: Configurable): Choice[] {
  if (intent.kind === "procedure") return intent.id === "rest" ? restChoices() : [];
  if (intent.kind === "check") return choicesForCheck(context, intent);
  const actor = context.creature(intent.actor);
  const targets = (intent.targets ?? []).flatMap((uuid) => context.find(uuid) ?? []);
  if (intent.kind === "maneuver")
    return measuredChoices(context.snapshot, actor, maneuverWith(intent.id).choices?.(actor, targets) ?? []);
  const item = requireItem(entriesOf(actor), intent.item);
  if (item.type === STATUS) return [];
  if (item.type === WEAPON) return measuredChoices(context.snapshot, actor, choicesForStrike(actor, item));
  if (item.type !== SKILL || itemActionsOf(item).length > 0) return choicesForItemActions(actor, item);
  const opposing = targets.some((target) => target !== actor) ? opposingChoices([actor, ...targets]) : [];
  return [...opposing, ...choicesForAttributeOrSkill({ roller: actor, of: item })];
}

/** The book has two thresholds: the last hit point, after which life points go, and the last life point. */
function vitals(fighter: Fighter): Vitals {
  const { hp, lp } = fighter.system;
  const fallen = FALLEN.find((state) => isIn(fighter, state));
  if (fallen) return { band: gamePhrase(`State.${fallen}`), tone: "bad", ...hp };
  if (lp.value <= 0) return { band: gamePhrase("Band.dying"), tone: "bad", ...hp };
  if (hp.value === 0) return { band: gamePhrase("Band.failing"), tone: "neutral", ...hp };
  if (lp.value < lp.max) return { band: gamePhrase("Band.battered"), tone: "neutral", ...hp };
  return { band: gamePhrase(hp.value < hp.max ? "Band.hurt" : "Band.unhurt"), tone: "good", ...hp };
}

function whyNotHold(fighter: Fighter, item: DarkFantasy["item"]): Phrase | null {
  if (item.type === BANE_OR_BOON) return null;
  const hasLevels = item.type === SKILL || item.type === CLASS;
  if (hasLevels && itemsOf(fighter, item.type).some(({ name }) => keyOf(name) === keyOf(item.name)))
    return gamePhrase("Refusal.AlreadyHas", { who: nameOf(fighter), entry: item.name });
  const rival = entriesOf(fighter).find(
    (held) =>
      (held.type === SPECIES && item.type === SPECIES) ||
      matchesAny(held, item.system.excludes) ||
      matchesAny(item, held.system.excludes),
  );
  return rival
    ? gamePhrase("Refusal.Excludes", {
        who: nameOf(fighter),
        entry: item.name,
        rival: nameOf(fighter, rival),
      })
    : null;
}

function listedEffects(fighter: Fighter): ListedEffect[] {
  const listed = fighter.effects
    .filter((effect) => !isCounter(effect))
    .filter(({ system }) => !UNLISTED.includes(system.state));
  return listed.map((effect) => {
    const { turns } = effect.system;
    return {
      effect,
      label: effectName(fighter, effect),
      time: countsRounds(effect)
        ? gamePhrase(turns > 1 ? "ForRounds" : "ThisRound", { rounds: turns })
        : undefined,
      left: countsRounds(effect) ? turns : undefined,
    };
  });
}

export const darkFantasyRules = withTime(
  withParty(
    withParts<DarkFantasy>({
      id: RULESET_ID,
      damageTypes: optionsOf("DamageType", [...DAMAGE_KINDS, DIRECT]),

      map: mapRules,
      parts: partRules,
      party: partyRules,
      time: timeRules,
      tactics,
      stepRule,
      use,
      check: rollFromSheet,
      checksOf,
      unskilledCheck: UNSKILLED,
      maneuver: takeManeuver,
      procedure: restTogether,
      changeTurn,
      leaveFight,
      release,
      harm,
      setState,
      applyEffect,
      syncDerivedState,

      roleOf({ type }) {
        if (type === BANE_OR_BOON) return "effect";
        return USABLE.some((usable) => usable === type) ? "ability" : "gear";
      },
      whyNotHold,
      asReceived,
      related: (fighter) =>
        [
          stateOn(fighter, "held")?.system.source ?? "",
          ...itemsOf(fighter, STATUS).map(({ system }) => system.lender),
        ].filter(Boolean),
      choices,
      vitals,
      listedEffects,
      tracker: trackerOf,
      actions: listedActions,
      isTurnSpent,
      defeat: (snapshot) => defeatIn(snapshot, tactics, DEFEATS),
    }),
  ),
);
