import { readFormula } from "../../../../engine/core/formula";
import { totalOf, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { clamp, sum } from "../../../../engine/core/numbers";
import { rollDice, type Resolving } from "../../../../engine/core/resolving";
import { nameOf, phrase, type Text } from "../../../../engine/core/text";
import { amountOf, type Amount } from "../../../../engine/rules/listing";
import { hasTrait, keywordsOf } from "../abilities/ability";
import { modifiersOf } from "../abilities/bonuses";
import { offerAbilitySpend, payAbilitySpend, possibleReactors, spendsOfKind } from "../abilities/spends";
import { attributesOf, hitPointsOf, readPower } from "../attributes";
import type { ActionContext, Snapshot } from "../shapes";
import { isIn, stateName } from "../states";
import { gamePhrase, RUNGS, type Rung } from "../terms";
import { improvingPassives } from "./modifiers";
import { nonrandomValue, rollPlainDamage } from "./plain-damage";
import type { Attack } from "./planning";

const FACTORS: Record<Rung, number> = { none: 0, half: 0.5, normal: 1, extra: 1.5, double: 2, triple: 3 };

/** A hit by this much is a critical, though only an optional rule doubles its damage. */
export const CRITICAL_MARGIN = 10;

/** A move along the Power ladder. */
interface Step {
  label: Text;
  rungs: number;
}

function rungsFromNormal(rung: Rung = "normal"): number {
  return RUNGS.indexOf(rung) - RUNGS.indexOf("normal");
}

function losesPower({ use: { user, ability } }: Attack): boolean {
  if (!isIn(user, "disarmed") || hasTrait(user, "keepsPower")) return false;
  return !(ability.system.category === "spell" && hasTrait(user, "keepsSpells"));
}

function powerSteps(snapshot: Snapshot, attack: Attack, bought: readonly Step[] = []): Step[] {
  const { user, ability, keywords } = attack.use;
  const steps: Step[] = [{ label: nameOf(user, ability), rungs: rungsFromNormal(keywords.power) }];
  for (const passive of improvingPassives(snapshot, attack)) {
    steps.push({ label: nameOf(user, passive), rungs: rungsFromNormal(keywordsOf(passive).power) });
  }
  steps.push(...bought);
  if (losesPower(attack)) steps.push({ label: stateName("disarmed"), rungs: -1 });
  return steps.filter(({ rungs }) => rungs !== 0);
}

function payForSmites(context: ActionContext, { use }: Attack, id: string): Step[] {
  return spendsOfKind(context, "smite", id).map((spend) => ({
    label: nameOf(use.user, payAbilitySpend(context, "smite", spend).ability),
    rungs: 1,
  }));
}

/** All the steps are added up before the result is clamped to the ladder. */
function rungAfter(steps: readonly Step[]): Rung {
  const place = RUNGS.indexOf("normal") + sum(steps.map(({ rungs }) => rungs));
  return RUNGS[clamp(place, 0, RUNGS.length - 1)] as Rung;
}

/** What an attack deals before anything is spent on it: its user's Power times `factor`, plus `bonus`. */
export interface ExpectedDamage {
  power: string;
  factor: number;
  bonus: number;
}

/** Null for an attack that rolls no Power. */
export function expectedDamage(snapshot: Snapshot, attack: Attack): ExpectedDamage | null {
  const { user, keywords } = attack.use;
  const factor = FACTORS[rungAfter(powerSteps(snapshot, attack))];
  if (factor === 0 || keywords.traits.includes("halvesHitPoints")) return null;
  return { power: attributesOf(user).power, factor, bonus: totalOf(modifiersOf(snapshot, user, ["damage"])) };
}

function* rollPowerDice(
  context: ActionContext,
  attack: Attack,
  id: string,
  count: number,
): Resolving<number[]> {
  if (context.snapshot.options.nonrandomDamage) return [];
  let dice = yield* rollDice(id, count, 6);
  for (const spend of spendsOfKind(context, "destiny", id)) {
    payAbilitySpend(context, "destiny", spend);
    dice = yield* rollDice(`${id}:${spend.by}`, count, 6);
  }
  const { user } = attack.use;
  if (count > 0) offerAbilitySpend(context, "destiny", id, possibleReactors(context, user), user);
  return dice;
}

function* rollExtraDamage(
  context: ActionContext,
  typed: string | undefined,
  id: string,
): Resolving<Modifier[]> {
  if (!typed) return [];
  const label = phrase("Card.ExtraDamage");
  const formula = readFormula(typed);
  if (formula.dice.length === 0) return [{ label, value: formula.flat }];
  return [{ label, value: yield* rollPlainDamage(context, formula, { id: `${id}:extra`, label }) }];
}

/** Takes half the target's Hit Points, up to twice the best that the user's Power could roll. */
function halfOfHitPoints({ use, target }: Attack): number {
  const { dice, pips } = readPower(attributesOf(use.user).power);
  return Math.min(Math.floor(hitPointsOf(target) / 2), 2 * (dice * 6 + pips));
}

function* powerRoll(
  context: ActionContext,
  attack: Attack,
  id: string,
  steps: Step[],
): Resolving<{ dice: number[]; modifiers: Modifier[] }> {
  const { use, target } = attack;
  const rung = rungAfter(steps);
  if (rung === "none") return { dice: [], modifiers: [] };

  const power = readPower(attributesOf(use.user).power);
  const dice = yield* rollPowerDice(context, attack, id, power.dice);
  const fixed = context.snapshot.options.nonrandomDamage
    ? nonrandomValue([{ count: power.dice, faces: 6 }])
    : 0;
  const base = sum(dice) + fixed + power.pips;
  const ladder = gamePhrase("Modifier.Rung", {
    rung: gamePhrase(`Rung.${rung}`),
    causes: steps.map(({ label }) => label),
  });
  const modifiers = [
    { label: gamePhrase("Modifier.Nonrandom"), value: fixed },
    { label: gamePhrase("Modifier.Pips"), value: power.pips },
    { label: ladder, value: Math.floor(base * FACTORS[rung]) - base },
    ...modifiersOf(context.snapshot, use.user, ["damage"], target),
  ];
  return { dice, modifiers };
}

/** What a plain hit would roll. Undefined for an attack whose damage is no roll of Power. */
export function damagePreview({ snapshot }: ActionContext, attack: Attack): Amount | undefined {
  const expected = expectedDamage(snapshot, attack);
  if (!expected || killsOnHit(attack)) return undefined;

  const power = readPower(expected.power);
  const dice = [{ count: power.dice, faces: 6 }];
  const formula = snapshot.options.nonrandomDamage
    ? { dice: [], flat: nonrandomValue(dice) + power.pips }
    : { dice, flat: power.pips };
  return amountOf(formula, expected.factor, expected.bonus);
}

export function killsOnHit({ use }: Attack): boolean {
  return use.keywords.consequences.some(
    (result) => result.when === "hit" && result.kind === "state" && result.state === "dead",
  );
}

/** The damage of an attack that beat its DC by `margin`, or null for an attack that deals none. */
export function* rollDamage(
  context: ActionContext,
  attack: Attack,
  id: string,
  margin: number,
): Resolving<number | null> {
  const { user, keywords, options } = attack.use;
  if (keywords.traits.includes("halvesHitPoints")) return halfOfHitPoints(attack);

  const steps = powerSteps(context.snapshot, attack, payForSmites(context, attack, id));
  if (rungAfter(steps) !== "triple") offerAbilitySpend(context, "smite", id, [user], attack.target);
  if (rungAfter(steps) === "none" && !options.extraDamage) return null;

  const { dice, modifiers } = yield* powerRoll(context, attack, id, steps);
  modifiers.push(...(yield* rollExtraDamage(context, options.extraDamage, id)));
  const dealt = (): number => sum(dice) + totalOf(modifiers);
  if (dealt() < 0) modifiers.push({ label: gamePhrase("Modifier.NeverNegative"), value: -dealt() });
  if (context.snapshot.options.criticalDamage && margin >= CRITICAL_MARGIN) {
    modifiers.push({ label: gamePhrase("Modifier.Critical"), value: dealt() });
    context.report.markCritical();
  }

  context.report.roll({
    label: gamePhrase("Roll.Damage"),
    dice,
    modifiers: withoutZeros(modifiers),
    total: dealt(),
    isAmount: true,
  });
  return dealt();
}
