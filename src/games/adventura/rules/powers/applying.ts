import { forcesMovement } from "../../../../banes-and-boons/rules/catalog/catalog";
import { define } from "../../../../banes-and-boons/rules/catalog/entry";
import { UNNAMED_TAG } from "../../../../banes-and-boons/rules/counters";
import { totalOf } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import { Refusal } from "../../../../engine/core/refusal";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import type { PartRules } from "../../../../engine/rules/parts/part-rules";
import { ignoresMitigation } from "../attacks/attack";
import { effectNamed, giveBaneOrBoon } from "../effects";
import { figuresOf, powerOf } from "../figures";
import { dealDamage, healingModifiers, restore } from "../health/damage";
import { forceMove, type CrossZones } from "../map/forced-moves";
import { partRulesWith } from "../parts/rules";
import {
  POWER,
  type ActionContext,
  type Adventura,
  type Fighter,
  type Inflicted,
  type Options,
  type Power,
} from "../shapes";
import { gamePhrase } from "../terms";
import {
  addAmounts,
  fixedPartsOf,
  readAmount,
  reportAmount,
  rollDamage,
  SharedRoll,
  type DamageMode,
} from "./amounts";
import { grantedHealing, ratingOf, scalesWithUses, usesAsked } from "./uses";

/** One use of a weapon or a Power. */
export interface Use {
  user: Fighter;
  power: Power;
  options: Options;
  /** Begins the labels of its dice, where one action has several uses in it. */
  prefix: string;
  damage: SharedRoll | null;
  healing: SharedRoll | null;
  crossZones: CrossZones;
  parts: PartRules<Adventura>;
}

/** Its formulas are read now, so that a bad one is refused on a miss too. */
export function useOf(
  user: Fighter,
  power: Power,
  options: Options,
  crossZones: CrossZones,
  prefix = "",
): Use {
  const rollOf = (id: string, typed: string, extra = ""): SharedRoll | null => {
    if (!typed && !extra) return null;
    return new SharedRoll(
      prefix + id,
      typed && extra ? addAmounts(readAmount(typed), readAmount(extra)) : readAmount(typed || extra),
    );
  };
  const { damage, healing } = power.system;
  return {
    user,
    power,
    options,
    prefix,
    crossZones,
    parts: partRulesWith(crossZones),
    damage: rollOf("damage", damage, options.extraDamage),
    healing: rollOf("healing", healing),
  };
}

function tagsOf({ power }: Use): string[] {
  return power.system.needsFocus ? [power.uuid] : [];
}

function* inflictOne(context: ActionContext, use: Use, bearer: Fighter, inflicted: Inflicted): Resolving {
  const { user, power } = use;
  const effect = effectNamed(context.snapshot, inflicted.key);
  if (!effect) throw new Refusal(gamePhrase("Refusal.LostEffect", { power: nameOf(user, power) }));
  if (forcesMovement(effect.definition)) {
    const way = effect.definition.traits.includes("forcedAway") ? "away" : "near";
    return yield* forceMove(
      context,
      bearer,
      { way, squares: inflicted.rounds ?? 1, source: user.uuid },
      use.crossZones,
    );
  }
  const rating = ratingOf(context.snapshot, power, powerOf(user), [inflicted]);
  yield* giveBaneOrBoon(context, bearer, effect, {
    rounds: inflicted.rounds,
    source: user.uuid,
    figures: figuresOf(user),
    rating,
    tags: tagsOf(use),
  });
}

export function* inflictEffects(
  context: ActionContext,
  use: Use,
  bearer: Fighter,
  on: Inflicted["on"],
): Resolving {
  for (const inflicted of use.power.system.effects)
    if (inflicted.on === on) yield* inflictOne(context, use, bearer, inflicted);
}

/** Unnamed bonuses go by their Power's name, so that two from one Power do not add up. */
function* grantBonuses(context: ActionContext, use: Use, bearer: Fighter): Resolving {
  const {
    user,
    power: { name, img, system },
  } = use;
  if (system.grants.length === 0) return;
  const kind = sum(system.grants.map(({ value }) => value)) < 0 ? "bane" : "boon";
  const definition = define(`${UNNAMED_TAG} ${name.toLowerCase()}`, kind, { scaled: system.grants });
  const terms = {
    rounds: system.grantRounds,
    source: user.uuid,
    figures: figuresOf(user),
    tags: [UNNAMED_TAG, ...tagsOf(use)],
  };
  yield* giveBaneOrBoon(context, bearer, { definition, name, img, description: "" }, terms);
}

function* giveHealing(
  context: ActionContext,
  { user, power, options }: Use,
  roll: SharedRoll,
  patient: Fighter,
): Resolving {
  const dice = yield* roll.dice();
  const parts = fixedPartsOf(roll.amount, user);
  const base = sum(dice) + totalOf(parts);
  const earlier = scalesWithUses(power) ? power.system.usesSpent : 0;
  const uses = usesAsked(power, options);
  const scaled = {
    label: gamePhrase("Modifier.Uses", { uses, earlier }),
    value: grantedHealing(base, earlier, uses) - base,
  };
  const modifiers = [...parts, scaled, ...healingModifiers(patient, power.type === POWER ? user : undefined)];
  restore(context, patient, reportAmount(context, gamePhrase("Roll.Healing"), dice, modifiers));
}

/** Nothing happens for a Power that deals no Damage. */
export function* dealPowerDamage(
  context: ActionContext,
  { user, power, damage }: Use,
  victim: Fighter,
  mode: DamageMode,
  share = 1,
): Resolving {
  if (!damage) return;
  const { keywords, damageType } = power.system;
  const cause = {
    source: victim === user ? undefined : user,
    type: damageType || undefined,
    ignoresMitigation: ignoresMitigation(keywords),
  };
  yield* dealDamage(
    context,
    victim,
    Math.floor(share * (yield* rollDamage(context, user, damage, mode))),
    cause,
  );
}

/** All that a weapon or a Power does to someone whom it reaches. One that harms and heals heals its user. */
export function* applyPowerTo(
  context: ActionContext,
  use: Use,
  victim: Fighter,
  mode: DamageMode,
): Resolving {
  const { user, power, healing } = use;
  yield* dealPowerDamage(context, use, victim, mode);
  if (healing) yield* giveHealing(context, use, healing, power.system.damage ? user : victim);
  yield* inflictEffects(context, use, victim, "target");
  yield* grantBonuses(context, use, victim);
}
