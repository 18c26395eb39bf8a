// Banes and Boons as the parts of abilities give them. Whatever else a part leaves is a counter too, so that every
// game shows it, counts it down and ends it alike.
import type { Resolving } from "../../engine/core/resolving";
import type { Creature, Shapes } from "../../engine/core/snapshot";
import type { ActionContext } from "../../engine/rules/action-context";
import type { Landing, PartRules } from "../../engine/rules/parts/part-rules";
import { atTurnStart, giveAmount } from "../../engine/rules/parts/triggers";
import type { StateOption } from "../../engine/rules/parts/vocabulary";
import {
  CATALOG,
  catalogEffect,
  catalogName,
  figuresNeededBy,
  forcesMovement,
  type Key,
} from "./catalog/catalog";
import { define } from "./catalog/entry";
import { endCounter, FIGHT_TAG, inflict, UNNAMED_TAG, type EffectTerms } from "./counters";
import { remindersOf } from "./dropping";
import { countersOf, inForce, NO_FIGURES } from "./in-force";
import { banesPhrase } from "./shapes";

/** Those that a part can give, less any for which the game has a state of the same name. */
export function baneOptions(own: readonly string[], hasFigures: boolean): StateOption[] {
  return [...CATALOG.values()]
    .filter((definition) => !own.includes(definition.key) && !forcesMovement(definition))
    .sort((one, other) => one.kind.localeCompare(other.kind) || one.key.localeCompare(other.key))
    .map((definition) => ({
      id: definition.key,
      label: catalogName(definition.key),
      group: banesPhrase(`Group.${definition.kind}`),
      isBane: definition.kind === "bane",
      needsStrength: !hasFigures && figuresNeededBy(definition).length > 0,
    }));
}

export function hasBaneOrBoon(bearer: Creature, key: string): boolean {
  return inForce(bearer).some(({ definition }) => definition.key === key || definition.family === key);
}

export function termsOfPart({ part: { until, turns }, source }: Landing): EffectTerms & { tags: string[] } {
  return {
    rounds: until === "turns" ? turns : null,
    source: source.uuid,
    tags: until === "fight" ? [FIGHT_TAG] : [],
  };
}

/** In a game whose creatures have no POWER, the part's own strength stands for each figure that the effect needs. */
export function giveBaneOutsideAdventura<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  landing: Landing<S>,
): void {
  const { part, target } = landing;
  if (!CATALOG.has(part.state)) return;
  const effect = catalogEffect(part.state as Key);
  const figures = { ...NO_FIGURES };
  for (const figure of figuresNeededBy(effect.definition)) figures[figure] = part.value;
  const isNew = inflict(
    context,
    target,
    effect,
    { ...termsOfPart(landing), figures },
    rules.holdersOf(target),
  );
  const parts = isNew ? remindersOf(effect.definition).map((key) => banesPhrase(key)) : [];
  if (parts.length > 0) context.report.note(banesPhrase("Note.Reminder", { parts }));
}

/** A timed modifier, or damage or healing for each turn. A second one from the same part replaces the first. */
export function leaveCounter(context: ActionContext, landing: Landing): void {
  const { part, holder, target } = landing;
  const { name, img } = holder.item ?? holder.owner;
  const isHarmful = part.kind === "damage" || part.value < 0;
  const key = [UNNAMED_TAG, name.toLowerCase(), holder.parts.indexOf(part)].join(" ");
  const terms = termsOfPart(landing);
  const gives =
    part.kind === "modifier" ? { bonuses: [{ stat: part.stat, value: part.value }] } : { parts: [part] };
  const effect = { definition: define(key, isHarmful ? "bane" : "boon", {}), name, img, description: "" };
  inflict(context, target, effect, { ...terms, ...gives, tags: [...terms.tags, UNNAMED_TAG] });
}

function* tickLastingParts<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  bearer: Creature<S>,
): Resolving {
  for (const counter of countersOf(bearer).filter(({ system }) => system.parts.length > 0)) {
    const { parts, rounds } = counter.system;
    const holder = { owner: bearer, item: counter, usage: "passive" as const, parts };
    for (const part of parts) {
      const id = context.nextLabel(`part:${counter.uuid}`);
      yield* giveAmount(rules, context, { part, holder, source: bearer, target: bearer, id });
    }
    if (rounds === 1) endCounter(context, bearer, counter);
    else if (rounds !== null) context.ledger.edit(counter, { system: { rounds: rounds - 1 } });
  }
}

/** What others' parts have left on a creature, and then its own. */
export function* startTurnParts<S extends Shapes>(
  rules: PartRules<S>,
  context: ActionContext<S>,
  bearer: Creature<S>,
): Resolving {
  if (bearer.effects.length > 0) yield* tickLastingParts(rules, context, bearer);
  yield* atTurnStart(rules, context, bearer);
}
