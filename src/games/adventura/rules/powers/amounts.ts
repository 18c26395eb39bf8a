import { rollFormula } from "../../../../engine/core/formula";
import { formulaReader, type FormulaWithVariables } from "../../../../engine/core/formula-variables";
import { requireWithin } from "../../../../engine/core/limits";
import { totalOf, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { sum } from "../../../../engine/core/numbers";
import type { Resolving } from "../../../../engine/core/resolving";
import { phrase, type Text } from "../../../../engine/core/text";
import { modifiersOf, powerOf } from "../figures";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase, statName } from "../terms";

/** The figures that a formula may name, in the game's own notation. */
const VARIABLES: Record<string, (user: Fighter) => Modifier> = {
  power: (user) => ({ label: statName("power"), value: powerOf(user) }),
  cl: ({ system }) => ({ label: gamePhrase("Field.level"), value: system.level }),
  primary: ({ system }) => ({ label: gamePhrase("Field.primary"), value: system.attributes.primary }),
  str: ({ system }) => ({ label: statName("strength"), value: system.attributes.strength }),
  dex: ({ system }) => ({ label: statName("dexterity"), value: system.attributes.dexterity }),
  con: ({ system }) => ({ label: statName("constitution"), value: system.attributes.constitution }),
  wis: ({ system }) => ({ label: statName("wisdom"), value: system.attributes.wisdom }),
};

/** Reads Damage or Healing: dice, whole numbers and figures of the user, such as `2d6 + POWER - 1`. */
export const readAmount = formulaReader({
  names: Object.keys(VARIABLES),
  whyUnreadable: (typed) => gamePhrase("Refusal.BadAmount", { typed }),
});

export function addAmounts(one: FormulaWithVariables, other: FormulaWithVariables): FormulaWithVariables {
  const dice = [...one.dice, ...other.dice];
  requireWithin("dice", sum(dice.map(({ count }) => count)));
  return { dice, flat: one.flat + other.flat, variables: [...one.variables, ...other.variables] };
}

export function fixedPartsOf({ flat, variables }: FormulaWithVariables, user: Fighter): Modifier[] {
  const parts: Modifier[] = [{ label: phrase("Card.Bonus"), value: flat }];
  for (const { name, factor } of variables) {
    const figure = VARIABLES[name]?.(user);
    if (figure) parts.push({ label: figure.label, value: figure.value * factor });
  }
  return parts;
}

/** Reports an amount, which is never below 0. */
export function reportAmount(context: ActionContext, label: Text, dice: number[], parts: Modifier[]): number {
  const raw = sum(dice) + totalOf(parts);
  const modifiers = withoutZeros([
    ...parts,
    { label: gamePhrase("Modifier.NeverNegative"), value: Math.max(0, -raw) },
  ]);
  return context.report.roll({ label, dice, modifiers, total: Math.max(0, raw), isAmount: true }).total;
}

/** An amount whose dice are rolled once, however many it falls on. */
export class SharedRoll {
  #dice: number[] | undefined;

  constructor(
    private readonly id: string,
    readonly amount: FormulaWithVariables,
  ) {}

  *dice(): Resolving<number[]> {
    return (this.#dice ??= yield* rollFormula(this.id, this.amount));
  }
}

export function damageModifiers(user: Fighter): Modifier[] {
  return [
    ...modifiersOf(user, ["damage"]),
    { label: gamePhrase("Field.retaliation"), value: Math.floor(user.system.retaliation / 2) },
  ];
}

export type DamageMode = "rolled" | "critical" | "merciful";

/** A critical takes the highest faces, or adds CL where there are none. Charged and Retaliation come after. */
export function* rollDamage(
  context: ActionContext,
  user: Fighter,
  roll: SharedRoll,
  mode: DamageMode,
): Resolving<number> {
  const { amount } = roll;
  const fixed = ({ count, faces }: FormulaWithVariables["dice"][number]): number[] =>
    Array<number>(count).fill(mode === "critical" ? faces : 1);
  const dice = mode === "rolled" ? yield* roll.dice() : amount.dice.flatMap(fixed);
  const isFlatCritical = mode === "critical" && dice.length === 0;
  return reportAmount(context, gamePhrase(`Roll.Damage.${mode}`), dice, [
    ...fixedPartsOf(amount, user),
    { label: gamePhrase("Field.level"), value: isFlatCritical ? user.system.level : 0 },
    ...damageModifiers(user),
  ]);
}
