import { applyOutsideAdventura } from "../../../banes-and-boons/rules/dropping";
import { BANE_OR_BOON } from "../../../banes-and-boons/rules/shapes";
import { HARM_FACTORS, type IntentOf } from "../../../engine/core/intents";
import { Refusal } from "../../../engine/core/refusal";
import type { Resolving } from "../../../engine/core/resolving";
import { nameOf, phrase } from "../../../engine/core/text";
import { EFFECT_TYPE, effectData } from "../../../engine/rules/effects";
import { ELEMENTS } from "../../../engine/rules/parts/part";
import { dealAndIgnite } from "./attacks/oil";
import { healthOf, hitPointsFor, type Health } from "./attributes";
import { dropDead, heal, setHitPoints, syncDerivedState } from "./hit-points";
import { holdersOf } from "./parts/holders";
import { EFFECT, type ActionContext, type DarkWoodsItem, type Fighter } from "./shapes";
import { addState, endEarlierDistraction, removeState, reportGain } from "./state-changes";
import { isHealth, stateName, usualDuration } from "./states";
import { gamePhrase, isOneOf, RULESET_ID, STATES, type State } from "./terms";

/** The band that a fighter moves to when its own is switched off. */
const HEALTH_WITHOUT: Record<Health, Health> = { healthy: "injured", injured: "healthy", dying: "injured" };

export function* harm(
  context: ActionContext,
  target: Fighter,
  { amount, mode, damageType }: IntentOf<"harm">,
): Resolving {
  if (mode === "healing") return heal(context, target, amount);
  const type = isOneOf(ELEMENTS, damageType) ? damageType : undefined;
  yield* dealAndIgnite(context, target, Math.floor(amount * HARM_FACTORS[mode]), type);
}

/** Health is never set apart from Hit Points: they move to the nearest figure in the band. */
function setHealth(context: ActionContext, fighter: Fighter, health: Health): void {
  const now = healthOf(fighter);
  if (now === health)
    return context.report.note(
      gamePhrase("Change.Gains", { who: nameOf(fighter), state: stateName(health) }),
    );
  setHitPoints(context, fighter, now === "dying" && health === "injured" ? 1 : hitPointsFor(fighter, health));
}

function afterGaining(context: ActionContext, fighter: Fighter, state: State | ""): void {
  if (state === "dead") dropDead(context, fighter);
}

/** No ability is behind a state that is set by hand, so its turns are the bearer's own. */
export function setState(context: ActionContext, { actor, state, active }: IntentOf<"state">): void {
  if (!isOneOf(STATES, state)) throw new Refusal(phrase("Refusal.Malformed"));
  const fighter = context.creature(actor);
  context.report.title = stateName(state);
  if (isHealth(state)) return setHealth(context, fighter, active ? state : HEALTH_WITHOUT[state]);

  if (active) {
    addState(context, fighter, state, usualDuration(state), { anchor: fighter });
    afterGaining(context, fighter, state);
  } else {
    removeState(context, fighter, state);
    syncDerivedState(context, fighter);
  }
}

export function applyEffect(
  context: ActionContext,
  target: Fighter,
  item: DarkWoodsItem,
  intent: IntentOf<"drop">,
): void {
  if (item.type === BANE_OR_BOON)
    return applyOutsideAdventura(context, target, item, intent, { holders: holdersOf(target) });
  if (item.type !== EFFECT) throw new Refusal(phrase("Refusal.MissingItem"));
  const { until, turns, bonuses } = item.system;
  if (isHealth(item.system.state)) setHealth(context, target, item.system.state);
  const state = isHealth(item.system.state) ? "" : item.system.state;
  if (state !== item.system.state && bonuses.length === 0) return;

  if (state && bonuses.length === 0) {
    const duration = ({ turnEnd: turns, encounterEnd: "permanently", removal: "untimed" } as const)[until];
    addState(context, target, state, duration, { anchor: target });
  } else {
    const system = effectData(RULESET_ID, {
      state,
      bonuses,
      until,
      anchor: target.uuid,
      turns: until === "turnEnd" ? turns : 0,
    });
    endEarlierDistraction(context, target, state);
    context.ledger.create(target, "ActiveEffect", {
      name: item.name,
      img: item.img,
      type: EFFECT_TYPE,
      system,
    });
    reportGain(context, target, nameOf(target, item), system);
  }
  afterGaining(context, target, state);
}
