import { endOn } from "../../../../banes-and-boons/rules/time";
import { withKeptDice } from "../../../../engine/core/kept-dice";
import type { Modifier } from "../../../../engine/core/modifiers";
import type { Resolving } from "../../../../engine/core/resolving";
import { nameOf } from "../../../../engine/core/text";
import { afterAttack } from "../../../../engine/rules/parts/triggers";
import { attack } from "../attacks/attack";
import type { Strike } from "../attacks/strike";
import { keepsFocus } from "../checks";
import { accuracyOf, powerOf, traitOf } from "../figures";
import { requireRange, requireReach } from "../map/attack-details";
import { POWER, type ActionContext, type Fighter, type Power } from "../shapes";
import { gamePhrase, type Defense } from "../terms";
import { applyPowerTo, dealPowerDamage, type Use } from "./applying";

const MERCIFUL_TN = 10;

export function mercifulTn(attackBonus: number): number {
  return MERCIFUL_TN + attackBonus;
}

export function defensesOf({ system: { defense } }: Power): Defense[] {
  if (defense === "choice") return ["dodge", "toughness"];
  return defense ? [defense] : [];
}

export function strikeOf(
  { user, power, options }: Pick<Use, "user" | "power" | "options">,
  modifiers: Modifier[] = [],
): Strike {
  const { range, distance, keywords, attackBonus, area, zoneRounds } = power.system;
  return {
    user,
    options,
    keywords,
    isPower: power.type === POWER,
    range: range === "ranged" ? distance : null,
    isSpread: area !== "" || zoneRounds > 0,
    defenses: defensesOf(power),
    modifiers: [{ label: nameOf(user, power), value: attackBonus }, ...modifiers],
  };
}

function* passesMercifulCheck(context: ActionContext, { user, power, options }: Use): Resolving<boolean> {
  if (options.choices?.merciful !== true) return false;
  const tn = mercifulTn(power.type === POWER ? powerOf(user) : accuracyOf(user));
  return yield* keepsFocus(context, { id: "merciful", roller: user, label: gamePhrase("Roll.Merciful") }, tn);
}

/** Copies of one creature share its actor's name, whatever their tokens are called. */
function labelsFor({ options, prefix }: Use, { uuid, name }: Fighter): { id: string; diceId: string } {
  const id = `${prefix}attack:${uuid}`;
  return { id, diceId: options.choices?.byType === true ? `${prefix}attack:type:${name}` : id };
}

/** An area passes by someone who is Phased Out. An attack on them alone is refused for their Total Cover. */
function isPassedBy(context: ActionContext, { user, power }: Use, target: Fighter): boolean {
  const phased = target !== user && (traitOf(target, "untouchable") ?? traitOf(user, "untouchable"));
  if (!phased) return false;
  const { area, zoneRounds, defense } = power.system;
  const isSpread = area !== "" || zoneRounds > 0;
  const values = { who: nameOf(target), effect: phased.label };
  if (isSpread) context.report.note(gamePhrase("Note.OutOfReach", values));
  else if (!defense) context.objection(gamePhrase("Note.OutOfReach", values));
  return isSpread;
}

function requireWithinRange(context: ActionContext, { user, power: { system } }: Use, target: Fighter): void {
  if (system.range === "ranged") requireRange(context, user, target, system.distance);
  else requireReach(context, user, target);
}

function* performOnEach(
  context: ActionContext,
  use: Use,
  targets: readonly Fighter[],
  modifiers?: Modifier[],
): Resolving {
  const strike = strikeOf(use, modifiers);
  const isAttack = strike.defenses.length > 0;
  const isMerciful = isAttack && (yield* passesMercifulCheck(context, use));

  for (const target of targets) {
    context.report.heading(target);
    if (isPassedBy(context, use, target)) continue;
    if (!isAttack) {
      if (!strike.isSpread && target !== use.user) requireWithinRange(context, use, target);
      yield* applyPowerTo(context, use, target, "rolled");
      continue;
    }
    const { victim, isCritical } = yield* attack(
      context,
      strike,
      target,
      labelsFor(use, target),
      use.crossZones,
    );
    const usual = isCritical ? "critical" : "rolled";
    if (victim) yield* applyPowerTo(context, use, victim, isMerciful ? "merciful" : usual);
    const hit = isCritical ? "critical" : "hit";
    yield* afterAttack(use.parts, context, {
      attacker: use.user,
      items: [use.power],
      target: victim ?? target,
      result: victim ? hit : "miss",
      isMelee: use.power.system.range === "melee",
      dealHalf: () => dealPowerDamage(context, use, target, isMerciful ? "merciful" : "rolled", 0.5),
    });
  }

  context.report.heading(use.user);
  if (isAttack && targets.length > 0) endOn(context, use.user, "endsOnAttack");
}

/** Rolls against each target, if it is an attack, and lands on those that it reaches. */
export function perform(
  context: ActionContext,
  use: Use,
  targets: readonly Fighter[],
  modifiers?: Modifier[],
): Resolving {
  const resolving = performOnEach(context, use, targets, modifiers);
  return use.options.choices?.byType === true ? withKeptDice({}, resolving) : resolving;
}
