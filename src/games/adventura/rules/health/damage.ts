import { endOn, type HealthChanges } from "../../../../banes-and-boons/rules/time";
import { totalOf, type Modifier } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { damageAfterDefences } from "../../../../engine/rules/parts/defences";
import type { Element } from "../../../../engine/rules/parts/part";
import { elementName } from "../../../../engine/rules/parts/vocabulary";
import { keepsFocus, rollAgainst } from "../checks";
import { loseFocus } from "../effects";
import {
  addMark,
  areAllies,
  countMarks,
  editFighter,
  editTurn,
  isPower,
  isQuickRow,
  turnOf,
} from "../fighters";
import { activesOf, modifiersOf, traitOf } from "../figures";
import { holdersOf } from "../parts/holders";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { bandOf, finalChanceTn, isDead, isDown } from "./bands";
import { setDead, setHealth } from "./derived-state";

export const DAMAGED = "damaged";

/** In the order in which they apply. */
export const MITIGATIONS = ["absorption", "resistance", "reflection"] as const;
type Mitigation = (typeof MITIGATIONS)[number];

export type DamageResult = Record<Mitigation | "taken", number>;

export interface Cause {
  source?: Fighter;
  type?: Element;
  ignoresMitigation?: boolean;
}

export function mitigationOf(fighter: Fighter, form: Mitigation): number {
  if (traitOf(fighter, "noMitigation")) return 0;
  const fromConstitution = form === "resistance" ? Math.max(0, fighter.system.attributes.constitution) : 0;
  const total = Math.max(0, fighter.system[form] + fromConstitution + totalOf(modifiersOf(fighter, [form])));
  return traitOf(fighter, "halfMitigation") ? Math.floor(total / 2) : total;
}

function mitigate(
  context: ActionContext,
  target: Fighter,
  amount: number,
  { ignoresMitigation }: Cause,
): DamageResult {
  const result = { absorption: 0, resistance: 0, reflection: 0, taken: amount };
  for (const form of ignoresMitigation ? [] : MITIGATIONS) {
    result[form] = Math.min(result.taken, mitigationOf(target, form));
    result.taken -= result[form];
    if (result[form] > 0)
      context.report.secretChange(target, gamePhrase(`Change.Mitigated.${form}`, { amount: result[form] }));
  }
  return result;
}

/** A Bane that Health gives counts once with its counter, and one that another Bane brings adds nothing. */
export function disruptionTn(fighter: Fighter, powerLevel: number, damage: number): number {
  const baseModifiers = new Map<string, number>();
  for (const { definition, isImplied, counter } of activesOf(fighter)) {
    const isBrought = isImplied && counter !== null;
    if (definition.kind === "bane" && !isBrought)
      baseModifiers.set(definition.key, definition.baseModifier ?? 0);
  }
  return powerLevel + Math.floor(damage / 4) + sum([...baseModifiers.values()]);
}

function* rollChecksAfterDamage(context: ActionContext, roller: Fighter, taken: number): Resolving {
  const { hp, sustaining } = roller.system;
  const who = nameOf(roller);
  const held = roller.items.filter(isPower).find(({ uuid }) => uuid === sustaining);
  if (held) {
    const check = {
      id: context.nextLabel(`disruption:${roller.uuid}`),
      roller,
      label: gamePhrase("Roll.Disruption", { who }),
    };
    if (!(yield* keepsFocus(context, check, disruptionTn(roller, held.system.level, taken))))
      loseFocus(context, roller);
  }

  if (bandOf(hp) !== "finalChance") return;
  const check = {
    id: context.nextLabel(`finalChance:${roller.uuid}`),
    roller,
    label: gamePhrase("Roll.FinalChance", { who }),
  };
  const { isSuccess } = yield* rollAgainst(context, { ...check, stat: "focus" }, finalChanceTn(hp));
  if (!isSuccess) setDead(context, roller, true);
}

function creditDefeat(context: ActionContext, victor: Fighter | undefined, fallen: Fighter): void {
  const turn = victor && !areAllies(victor, fallen) && turnOf(context.snapshot, victor);
  if (turn) editTurn(context, victor, { defeated: turn.defeated + 1 });
}

/** One source of Damage, from its mitigation to a Final Chance. */
export function* dealDamage(
  context: ActionContext,
  target: Fighter,
  amount: number,
  cause: Cause = {},
): Resolving<DamageResult> {
  const { source, type } = cause;
  const threat = type && { keys: [type], label: elementName(type) };
  const felt = threat ? damageAfterDefences(context, holdersOf(target), amount, threat) : amount;
  const result = mitigate(context, target, felt, cause);
  const { taken, absorption, reflection } = result;
  const who = nameOf(target);
  context.report.change(gamePhrase("Change.Takes", { who, amount: taken }));
  context.report.damage.push({ target: target.uuid, amount: taken });
  if (source && taken > 0) endOn(context, source, "endsOnDamage");
  if (taken > 0 && countMarks(context.snapshot, target, "thisRound", DAMAGED) === 0)
    addMark(context, target, "thisRound", DAMAGED);
  if (isQuickRow(target) || isDead(target)) return result;

  const wasDown = isDown(target);
  const { hp, retaliation, retaliationScore } = target.system;
  if (taken > 0)
    editFighter(context, target, {
      isRallied: false,
      retaliation: Math.min(retaliationScore, retaliation + taken),
    });
  setHealth(context, target, hp.value - taken + absorption);
  if (isDown(target) && !wasDown) {
    context.report.change(gamePhrase("Change.Falls", { who }));
    creditDefeat(context, source, target);
  }
  if (taken > 0) yield* rollChecksAfterDamage(context, target, taken);
  if (source && reflection > 0) yield* dealDamage(context, source, reflection, { ignoresMitigation: true });
  return result;
}

/** Adds exactly this much Health, with no modifiers. */
export function restore(context: ActionContext, target: Fighter, amount: number): void {
  const who = nameOf(target);
  if (isDead(target)) return context.report.note(gamePhrase("Note.BeyondHealing", { who }));
  const wasDown = isDown(target);
  context.report.change(gamePhrase("Change.Recovers", { who, amount }));
  setHealth(context, target, target.system.hp.value + amount);
  if (wasDown && !isDown(target)) context.report.change(gamePhrase("Change.Wakes", { who }));
}

/** Charged and Drained count for whoever is healed, and again for someone who heals with a Power. */
export function healingModifiers(target: Fighter, healer?: Fighter): Modifier[] {
  return [...(healer ? modifiersOf(healer, ["healing"]) : []), ...modifiersOf(target, ["healing"])];
}

/** Healing that comes from no Power. */
export function heal(context: ActionContext, target: Fighter, amount: number): void {
  const modifiers = healingModifiers(target);
  const total = Math.max(0, amount + totalOf(modifiers));
  const label = gamePhrase("Roll.Healing");
  if (modifiers.length > 0)
    context.report.roll({ label, dice: [], modifiers: [{ label, value: amount }, ...modifiers], total });
  restore(context, target, total);
}

/** How the effects that work each turn harm and heal their bearer. */
export function healthChangesOf(context: ActionContext, bearer: Fighter): HealthChanges {
  return {
    hurt: (amount) => dealDamage(context, bearer, amount, { ignoresMitigation: true }),
    heal: (amount) => heal(context, bearer, amount),
  };
}
