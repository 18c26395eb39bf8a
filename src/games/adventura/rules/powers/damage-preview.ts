import type { Formula } from "../../../../engine/core/formula";
import { totalOf, withoutZeros, type Modifier } from "../../../../engine/core/modifiers";
import { unlessRefused } from "../../../../engine/rules/rehearsal";
import type { Fighter } from "../shapes";
import { damageModifiers, fixedPartsOf, readAmount } from "./amounts";

export interface DamagePreview extends Formula {
  /** What `flat` is made of. */
  parts: Modifier[];
}

/** Typed Damage with its user's figures put in. Null if there is none, or if it cannot be read. */
export function damagePreview(user: Fighter, typed: string): DamagePreview | null {
  if (!typed) return null;
  const preview = unlessRefused(() => {
    const amount = readAmount(typed);
    const parts = withoutZeros([...fixedPartsOf(amount, user), ...damageModifiers(user)]);
    return { dice: amount.dice, flat: totalOf(parts), parts };
  });
  return preview ?? null;
}
