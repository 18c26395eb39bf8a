import { powerRating } from "../../../../banes-and-boons/rating";
import { nameOf, type Phrase } from "../../../../engine/text";
import { effectNamed } from "../effects";
import { traitOf } from "../figures";
import { POWER, type Fight, type Fighter, type Inflicted, type Power, type Table } from "../shapes";
import { tell } from "../terms";

/** Null for one that never runs out. */
export function usesLeft({ system: { uses, usesSpent } }: Power): number | null {
  return uses === null ? null : Math.max(0, uses - usesSpent);
}

export function spendUse(fight: Fight, holder: Fighter, power: Power): void {
  const left = usesLeft(power);
  if (left === null) return;
  fight.ledger.edit(power, { system: { usesSpent: power.system.usesSpent + 1 } });
  fight.report.secretChange(
    holder,
    tell("Change.UsesLeft", { power: nameOf(holder, power), left: left - 1 }),
  );
}

/** The Bane that keeps a creature from a Power that is not Personal. */
export function whyBarred(user: Fighter, power: Power): Phrase | null {
  if (power.type !== POWER || power.system.range === "personal") return null;
  const bar = traitOf(user, "sealed") ?? traitOf(user, "personalPowersOnly");
  return bar ? tell("Refusal.PersonalOnly", { who: nameOf(user), effect: bar.label }) : null;
}

/** The Power Rating with these of its effects: all of them for the total, or one for that effect's own. */
export function ratingOf(
  table: Pick<Table, "options">,
  { system }: Pick<Power, "system">,
  power: number,
  effects: readonly Inflicted[] = system.effects,
): number {
  const baseModifiers = effects.map(
    ({ key, baseModifier }) => effectNamed(table, key)?.definition.baseModifier ?? baseModifier,
  );
  return powerRating({ level: system.level, power, isZone: system.zoneRounds > 0 }, baseModifiers);
}
