import { powerRating } from "../../../../banes-and-boons/rules/rating";
import { numberIn } from "../../../../engine/core/intents";
import { clamp } from "../../../../engine/core/numbers";
import { nameOf, type Phrase } from "../../../../engine/core/text";
import { holderOf } from "../../../../engine/rules/parts/holders";
import { spendLimits } from "../../../../engine/rules/parts/limits";
import { setRestApart } from "../../../../engine/rules/party/stacks";
import { effectNamed } from "../effects";
import { traitOf } from "../figures";
import { vocabulary } from "../parts/holders";
import {
  POWER,
  type ActionContext,
  type Fighter,
  type Inflicted,
  type Options,
  type Power,
  type Snapshot,
} from "../shapes";
import { gamePhrase } from "../terms";

const MOST_GRANTED_USES = 7;

/** A Zone or a Trap heals long after its use is spent, so it never scales. */
export function scalesWithUses({ system }: Power): boolean {
  return system.isGranted && system.healing !== "" && system.zoneRounds === 0 && system.area !== "trap";
}

/** Between Full Rests. Null for one that never runs out. */
export function usesOf(power: Power): number | null {
  const { uses } = power.system;
  return scalesWithUses(power) ? Math.min(uses ?? Infinity, MOST_GRANTED_USES) : uses;
}

export function usesLeft(power: Power): number | null {
  const uses = usesOf(power);
  return uses === null ? null : Math.max(0, uses - power.system.usesSpent);
}

/** Only Granted Healing can spend several uses at once. */
export function usesAsked(power: Power, { choices }: Options): number {
  return scalesWithUses(power) ? clamp(numberIn(choices, "uses") ?? 1, 1, MOST_GRANTED_USES) : 1;
}

/** What some uses add to a period's total, which is the base for its first use and half as much for each other. */
export function grantedHealing(base: number, earlier: number, uses: number): number {
  const totalAfter = (count: number): number =>
    count === 0 ? 0 : Math.floor((base * (Math.min(count, MOST_GRANTED_USES) + 1)) / 2);
  return totalAfter(earlier + uses) - totalAfter(earlier);
}

export function spendUse(context: ActionContext, holder: Fighter, power: Power, count = 1): void {
  if (usesOf(power) !== null) countUses(context, holder, power, count);
  spendLimits(context, holderOf(vocabulary, holder, power));
}

function countUses(context: ActionContext, holder: Fighter, power: Power, count: number): void {
  setRestApart(context, holder, power);
  context.ledger.edit(power, { system: { usesSpent: power.system.usesSpent + count } });
  context.report.secretChange(
    holder,
    gamePhrase("Change.UsesLeft", { power: nameOf(holder, power), left: usesLeft(power) ?? 0 }),
  );
}

/** The Bane that keeps a creature from a Power that is not Personal. */
export function whyBarred(user: Fighter, power: Power): Phrase | null {
  if (power.type !== POWER || power.system.range === "personal") return null;
  const bar = traitOf(user, "sealed") ?? traitOf(user, "personalPowersOnly");
  return bar ? gamePhrase("Refusal.PersonalOnly", { who: nameOf(user), effect: bar.label }) : null;
}

/** The Power Rating with these of its effects: all of them for the total, or one for that effect's own. */
export function ratingOf(
  snapshot: Pick<Snapshot, "options">,
  { system }: Pick<Power, "system">,
  power: number,
  effects: readonly Inflicted[] = system.effects,
): number {
  const baseModifiers = effects.map(
    ({ key, baseModifier }) => effectNamed(snapshot, key)?.definition.baseModifier ?? baseModifier,
  );
  return powerRating({ level: system.level, power, isZone: system.zoneRounds > 0 }, baseModifiers);
}
