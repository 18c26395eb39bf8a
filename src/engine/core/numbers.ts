import { LIMITS } from "./limits";
import { Refusal } from "./refusal";
import { phrase, tidy, type Text } from "./text";

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export interface NumberRule {
  field: Text;
  min?: number | undefined;
  max?: number | undefined;
}

/** Reads a whole number as a person types it, or refuses with a message that names the field. */
export function readWholeNumber(typed: string, rule: NumberRule): number {
  const { field, min = -LIMITS.wholeNumber, max = LIMITS.wholeNumber } = rule;
  const text = tidy(typed).replace(/^= ?/, "");
  if (!/^[+-]? ?\d+$/.test(text)) throw new Refusal(phrase("Refusal.NotANumber", { field, typed }));

  const value = Number(text.replace(" ", ""));
  if (value < min || value > max) throw new Refusal(phrase("Refusal.OutOfRange", { field, min, max }));
  return value;
}

/** Reads a number that need not be whole, written with a point, a comma or as a fraction. */
export function readDecimal(typed: string, rule: NumberRule): number {
  const { field, min = -LIMITS.wholeNumber, max = LIMITS.wholeNumber } = rule;
  const text = tidy(typed).replace(/^½$/, "1/2").replace(/ ?½$/, ".5");
  // A comma before three digits may as well mark thousands, so it is not guessed at.
  const [, figure, divisor = "1"] =
    /^([+-]?(?:\d+|\d*\.\d+|\d+,\d\d?))(?: ?\/ ?([1-9]\d*))?$/.exec(text) ?? [];
  if (!figure) throw new Refusal(phrase("Refusal.NotADecimal", { field, typed }));

  const value = Number(figure.replace(",", ".")) / Number(divisor);
  if (value < min || value > max) throw new Refusal(phrase("Refusal.OutOfRange", { field, min, max }));
  return value;
}

export interface TallyRule extends NumberRule {
  /** A loss may be more than is left, as damage is. It then stops at the least value. */
  isPool?: boolean;
}

/** Reads a number that goes up and down in play: a sign means a change, and `=-5` sets a negative value. */
export function readTally(typed: string, current: number | null, rule: TallyRule): number {
  const { field, min = -LIMITS.wholeNumber, max = LIMITS.wholeNumber, isPool } = rule;
  const text = tidy(typed);
  // A negative value is shown with its sign, and must not be taken off itself.
  if (!/^[+-]/.test(text) || text === String(current)) return readWholeNumber(typed, rule);

  const changed = (current ?? 0) + readWholeNumber(typed, { field });
  const value = isPool ? Math.max(changed, min) : changed;
  if (value < min || value > max)
    throw new Refusal(phrase("Refusal.ChangeOutOfRange", { field, value, min, max }));
  return value;
}
