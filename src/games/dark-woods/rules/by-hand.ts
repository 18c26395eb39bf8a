import { applyAsGuest } from "../../../banes-and-boons/dropping";
import { BANE_OR_BOON } from "../../../banes-and-boons/shapes";
import { EFFECT_TYPE, effectData } from "../../../engine/effects";
import { HARM_FACTORS, type IntentOf } from "../../../engine/intents";
import { Refusal } from "../../../engine/refusal";
import { nameOf, say } from "../../../engine/text";
import { healthOf, hitPointsFor, type Health } from "./attributes";
import { dealDamage, dropDead, heal, setHitPoints, settle } from "./hit-points";
import { EFFECT, type DarkWoodsItem, type Fight, type Fighter } from "./shapes";
import { addState, makeWayFor, removeState, reportGain } from "./state-changes";
import { isHealth, stateName, usualDuration } from "./states";
import { DAMAGE_TYPES, isOneOf, RULESET_ID, STATES, tell, type State } from "./terms";

/** The band that a fighter moves to when its own is switched off. */
const HEALTH_WITHOUT: Record<Health, Health> = { healthy: "injured", injured: "healthy", dying: "injured" };

export function harm(fight: Fight, target: Fighter, { amount, mode, damageType }: IntentOf<"harm">): void {
  if (mode === "healing") return heal(fight, target, amount);
  const type = isOneOf(DAMAGE_TYPES, damageType) ? damageType : undefined;
  dealDamage(fight, target, Math.floor(amount * HARM_FACTORS[mode]), type);
}

/** Health is never set apart from Hit Points: they move to the nearest figure in the band. */
function setHealth(fight: Fight, fighter: Fighter, health: Health): void {
  const now = healthOf(fighter);
  if (now === health)
    return fight.report.note(tell("Change.Gains", { who: nameOf(fighter), state: stateName(health) }));
  setHitPoints(fight, fighter, now === "dying" && health === "injured" ? 1 : hitPointsFor(fighter, health));
}

function afterGaining(fight: Fight, fighter: Fighter, state: State | ""): void {
  if (state === "dead") dropDead(fight, fighter);
}

/** No ability is behind a state that is set by hand, so its turns are the bearer's own. */
export function setState(fight: Fight, { actor, state, active }: IntentOf<"state">): void {
  if (!isOneOf(STATES, state)) throw new Refusal(say("Refusal.Malformed"));
  const fighter = fight.creature(actor);
  fight.report.title = stateName(state);
  if (isHealth(state)) return setHealth(fight, fighter, active ? state : HEALTH_WITHOUT[state]);

  if (active) {
    addState(fight, fighter, state, usualDuration(state), { anchor: fighter });
    afterGaining(fight, fighter, state);
  } else {
    removeState(fight, fighter, state);
    settle(fight, fighter);
  }
}

export function applyEffect(
  fight: Fight,
  target: Fighter,
  item: DarkWoodsItem,
  intent: IntentOf<"drop">,
): void {
  if (item.type === BANE_OR_BOON) return applyAsGuest(fight, target, item, intent);
  if (item.type !== EFFECT) throw new Refusal(say("Refusal.MissingItem"));
  const { until, turns, bonuses } = item.system;
  if (isHealth(item.system.state)) setHealth(fight, target, item.system.state);
  const state = isHealth(item.system.state) ? "" : item.system.state;
  if (state !== item.system.state && bonuses.length === 0) return;

  if (state && bonuses.length === 0) {
    const duration = ({ turnEnd: turns, encounterEnd: "permanently", removal: "untimed" } as const)[until];
    addState(fight, target, state, duration, { anchor: target });
  } else {
    const system = effectData(RULESET_ID, {
      state,
      bonuses,
      until,
      anchor: target.uuid,
      turns: until === "turnEnd" ? turns : 0,
    });
    makeWayFor(fight, target, state);
    fight.ledger.create(target, "ActiveEffect", {
      name: item.name,
      img: item.img,
      type: EFFECT_TYPE,
      system,
    });
    reportGain(fight, target, nameOf(target, item), system);
  }
  afterGaining(fight, target, state);
}
