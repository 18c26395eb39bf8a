import { clamp } from "../../../engine/core/numbers";
import type { Effect } from "../../../engine/core/snapshot";
import { isOneOf, nameOf } from "../../../engine/core/text";
import { EFFECT_TYPE, effectData } from "../../../engine/rules/effects";
import { damageAfterDefences } from "../../../engine/rules/parts/defences";
import type { Element } from "../../../engine/rules/parts/part";
import { elementName } from "../../../engine/rules/parts/vocabulary";
import { formOf, healthOf, hitPointsOf, toughnessOf } from "./attributes";
import { sharerOf } from "./merging";
import { holdersOf } from "./parts/holders";
import { CREATURE, type ActionContext, type Fighter } from "./shapes";
import { effectsOf, isIn, stateName } from "./states";
import { BURNING_TYPES, gamePhrase, RULESET_ID } from "./terms";

/** Fixed, so that a marker which is taken off and put back by hand is still the one that Undo knows. */
const MARKER_IDS = { injured: "darkWoodsInjured", dying: "darkWoodsDying00" } as const;

const FORM_TAG = "form";

export function isFormMarker({ system }: Effect): boolean {
  return system.tags.includes(FORM_TAG);
}

/** Injured and dying follow from Hit Points. Their effects are only markers, which give the token an icon. */
function syncHealthMarkers(context: ActionContext, fighter: Fighter): void {
  const health = isIn(fighter, "dead") ? "dead" : healthOf(fighter);
  for (const state of ["injured", "dying"] as const) {
    const markers = effectsOf(fighter, state);
    if (state !== health) {
      for (const marker of markers) context.ledger.delete(fighter, marker);
    } else if (markers.length === 0) {
      const marker = { name: "", type: EFFECT_TYPE, system: effectData(RULESET_ID, { state }) };
      context.ledger.create(fighter, "ActiveEffect", marker, MARKER_IDS[state]);
    }
  }
}

/** A form has a marker too, which shows its picture. */
function syncFormMarker(context: ActionContext, fighter: Fighter): void {
  const form = formOf(fighter);
  const marker = fighter.effects.find(isFormMarker);
  if (marker?.system.source === form?.uuid) return;
  if (marker) context.ledger.delete(fighter, marker);
  if (!form) return;
  const system = effectData(RULESET_ID, { source: form.uuid, tags: [FORM_TAG] });
  context.ledger.create(fighter, "ActiveEffect", {
    name: form.name,
    img: form.img,
    type: EFFECT_TYPE,
    system,
  });
}

/** Returns a fighter to its natural form. The other keeps its Hit Points, and must be paid for again if it fell. */
export function leaveForm(context: ActionContext, fighter: Fighter): void {
  if (!fighter.system.form) return;
  const form = formOf(fighter);
  const hp = { value: hitPointsOf(fighter), max: toughnessOf(fighter) };
  if (form) context.ledger.edit(form, { system: { hp, isPaid: form.system.isPaid && hp.value > 0 } });
  context.ledger.edit(fighter, { system: { form: "", hp: fighter.system.naturalHp } });
  context.report.change(gamePhrase("Change.LeavesForm", { who: nameOf(fighter) }));
}

export function syncDerivedState(context: ActionContext, fighter: Fighter): void {
  if (!formOf(fighter) || hitPointsOf(fighter) === 0) leaveForm(context, fighter);
  syncFormMarker(context, fighter);
  context.ledger.edit(fighter, {
    system: { hp: { value: hitPointsOf(fighter), max: toughnessOf(fighter) } },
  });
  syncHealthMarkers(context, fighter);
  if (!fighter.combatant) return;

  const isDying = isIn(fighter, "dying");
  context.ledger.edit(fighter.combatant, {
    defeated: isIn(fighter, "dead") || (isDying && fighter.type === CREATURE),
  });
  if (!isDying) context.ledger.edit(fighter.combatant, { system: { darkWoods: { dyingResult: "" } } });
}

export function setHitPoints(context: ActionContext, fighter: Fighter, wanted: number): void {
  const toughness = toughnessOf(fighter);
  const before = hitPointsOf(fighter);
  const healthBefore = healthOf(fighter);
  const after = clamp(wanted, 0, toughness);
  context.ledger.edit(fighter, { system: { hp: { value: after, max: toughness } } });

  const who = nameOf(fighter);
  if (after !== before)
    context.report.secretChange(fighter, gamePhrase("Change.HitPoints", { who, before, after }));
  syncDerivedState(context, fighter);
  const health = healthOf(fighter);
  if (health !== healthBefore)
    context.report.change(gamePhrase("Change.Gains", { who, state: stateName(health) }));
}

function takeDamage(context: ActionContext, target: Fighter, amount: number, type?: Element): void {
  const values = { who: nameOf(target), amount };
  context.report.damage.push({ target: target.uuid, amount });
  if (type) {
    context.report.change(gamePhrase("Change.TakesTyped", { ...values, type: elementName(type) }));
    if (isOneOf(BURNING_TYPES, type))
      context.ledger.edit(target, { system: { burns: target.system.burns + amount } });
  } else {
    context.report.change(gamePhrase("Change.Takes", values));
  }
  setHitPoints(context, target, hitPointsOf(target) - amount);
}

/** Death takes the natural form, whichever one it finds a fighter in. */
export function dropDead(context: ActionContext, fighter: Fighter): void {
  leaveForm(context, fighter);
  setHitPoints(context, fighter, 0);
}

export function dealDamage(context: ActionContext, target: Fighter, dealt: number, type?: Element): void {
  const threat = type && { keys: [type], label: elementName(type) };
  const amount = threat ? damageAfterDefences(context, holdersOf(target), dealt, threat) : dealt;
  const sharer = sharerOf(context.snapshot, target);
  const shared = sharer ? Math.floor(amount / 2) : 0;
  takeDamage(context, target, amount - shared, type);
  if (sharer && shared > 0) takeDamage(context, sharer, shared, type);
}

export function heal(context: ActionContext, target: Fighter, amount: number): void {
  if (isIn(target, "dead"))
    return context.report.note(gamePhrase("Note.BeyondHealing", { who: nameOf(target) }));
  context.report.change(gamePhrase("Change.Recovers", { who: nameOf(target), amount }));
  setHitPoints(context, target, hitPointsOf(target) + amount);
}
