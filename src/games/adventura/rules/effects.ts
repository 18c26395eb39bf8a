import { CATALOG, catalogEffect, type Key } from "../../../banes-and-boons/rules/catalog/catalog";
import {
  bleedingCountersOf,
  endCounter,
  inflict,
  type EffectTerms,
} from "../../../banes-and-boons/rules/counters";
import { counterOf, countersOf, modifiersFrom } from "../../../banes-and-boons/rules/in-force";
import { powerRating } from "../../../banes-and-boons/rules/rating";
import type { Described } from "../../../banes-and-boons/rules/shapes";
import { totalOf, type Bonus } from "../../../engine/core/modifiers";
import type { Resolving } from "../../../engine/core/resolving";
import type { Effect } from "../../../engine/core/snapshot";
import { nameOf } from "../../../engine/core/text";
import { EFFECT_TYPE, effectData } from "../../../engine/rules/effects";
import { endZones, zonesWhere } from "../../../engine/rules/zones";
import { editFighter, isPower } from "./fighters";
import { activesOf, figuresOf, traitOf } from "./figures";
import { letGo } from "./holds";
import { changeMorale } from "./morale";
import { holdersOf } from "./parts/holders";
import type { ActionContext, Fighter, Snapshot } from "./shapes";
import { gamePhrase, RULESET_ID, type Posture } from "./terms";

/** The world's own effect of a key, or else the listed one. */
export function effectNamed({ options }: Pick<Snapshot, "options">, key: string): Described | undefined {
  if (Object.hasOwn(options.ownEffects, key)) return options.ownEffects[key];
  return CATALOG.has(key) ? catalogEffect(key as Key) : undefined;
}

/** Ends the Power that a creature was keeping its Focus on, and all that it gave. */
export function loseFocus(context: ActionContext, fighter: Fighter): void {
  const { sustaining } = fighter.system;
  if (!sustaining) return;
  editFighter(context, fighter, { sustaining: "" });
  context.report.change(gamePhrase("Change.LosesFocus", { who: nameOf(fighter) }));
  endZones(
    context,
    zonesWhere(context.snapshot, ({ system }) => system.item === sustaining),
  );
  for (const bearer of context.snapshot.creatures) {
    for (const counter of countersOf(bearer).filter(({ system }) => system.tags.includes(sustaining)))
      endCounter(context, bearer, counter);
  }
}

/** A Power needs no more Focus once nothing that it gave is left. A Zone keeps it for as long as it lasts. */
export function endUnusedFocus(context: ActionContext, fighter: Fighter): void {
  const { sustaining } = fighter.system;
  const held = fighter.items.filter(isPower).find(({ uuid }) => uuid === sustaining);
  if (!held || held.system.zoneRounds > 0) return;
  const givesAny = held.system.effects.length + held.system.grants.length > 0;
  const isBorne = context.snapshot.creatures.some((bearer) =>
    countersOf(bearer).some(({ system }) => system.tags.includes(sustaining)),
  );
  if (givesAny && !isBorne) editFighter(context, fighter, { sustaining: "" });
}

/** Someone who can no longer act keeps hold of neither a Power nor a captive. */
export function releaseFocusAndHolds(context: ActionContext, fighter: Fighter): void {
  loseFocus(context, fighter);
  letGo(context, fighter);
}

/** Puts a Bane or a Boon on a creature, and applies its immediate results, such as lost Morale. */
export function* giveBaneOrBoon(
  context: ActionContext,
  bearer: Fighter,
  effect: Described,
  terms: EffectTerms,
): Resolving {
  const counter = inflict(context, bearer, effect, terms, holdersOf(bearer));
  if (!counter) return;
  const brought = activesOf(bearer).filter((active) => active.counter === counter);
  yield* changeMorale(context, bearer, totalOf(modifiersFrom(brought, ["moraleOnGain"])));
  if (traitOf(bearer, "noActions")) releaseFocusAndHolds(context, bearer);
}

/** Gives an effect from the catalog. Its rating is that of a 1st-level Power of the Source's. */
export function giveCatalogEffect(
  context: ActionContext,
  bearer: Fighter,
  key: Key,
  { by, ...terms }: Partial<EffectTerms> & { by?: Fighter } = {},
): Resolving {
  const effect = catalogEffect(key);
  const figures = by && figuresOf(by);
  const rating = figures && powerRating({ level: 1, power: figures.power }, [effect.definition.baseModifier]);
  return giveBaneOrBoon(context, bearer, effect, {
    rounds: null,
    source: by?.uuid,
    figures,
    rating,
    ...terms,
  });
}

export function hasEffect(fighter: Fighter, key: Key): boolean {
  return activesOf(fighter).some(({ definition }) => definition.key === key);
}

export function removeEffect(context: ActionContext, bearer: Fighter, key: Key): void {
  const counter = counterOf(bearer, key);
  if (counter) endCounter(context, bearer, counter);
}

export function stopBleeding(context: ActionContext, bearer: Fighter): void {
  for (const wound of bleedingCountersOf(bearer)) endCounter(context, bearer, wound);
}

/** Fatigued, or Exhausted for someone who is Fatigued already. */
export function addFatigue(context: ActionContext, fighter: Fighter, rounds: number | null): Resolving {
  return giveCatalogEffect(
    context,
    fighter,
    hasEffect(fighter, "fatigued") || hasEffect(fighter, "exhausted") ? "exhausted" : "fatigued",
    { rounds },
  );
}

export function posturesOf(fighter: Fighter, ...states: Posture[]): Effect[] {
  return fighter.effects.filter(({ system }) => states.some((state) => system.state === state));
}

export function takePosture(
  context: ActionContext,
  fighter: Fighter,
  state: Posture,
  details: { bonuses?: Bonus[]; source?: string; tags?: string[]; name?: string },
): void {
  const { name = "", ...data } = details;
  for (const earlier of posturesOf(fighter, state)) context.ledger.delete(fighter, earlier);
  const system = effectData(RULESET_ID, { state, until: "encounterEnd", ...data });
  context.ledger.create(fighter, "ActiveEffect", { name, type: EFFECT_TYPE, system });
}
