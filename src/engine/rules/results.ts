import { dequal } from "dequal";
import { QUICK_ROW, type Snapshot } from "../core/snapshot";
import type { Text } from "../core/text";
import type { AttackMade, Report } from "./report";
import type { RulesetViews, Vitals } from "./views";

/** What an action came to for one creature. It heads the card, and floats over the token. */
export interface Result extends Partial<Omit<AttackMade, "target">> {
  who: string;
  damage: number;
  healing: number;
  /** How it is now, if it has fallen or come closer to death. */
  fall?: Text;
}

export type VitalsByCreature = Map<string, Vitals>;

export function vitalsIn(rules: Pick<RulesetViews, "vitals">, { creatures }: Snapshot): VitalsByCreature {
  const withHealth = creatures.filter(({ type }) => type !== QUICK_ROW);
  return new Map(withHealth.map((creature) => [creature.uuid, rules.vitals(creature)]));
}

export function resultsOf(
  { attacks, damage }: Report,
  before: VitalsByCreature,
  after: VitalsByCreature,
): Result[] {
  const results = new Map<string, Result>();
  const resultFor = (who: string): Result => {
    const result = results.get(who) ?? { who, damage: 0, healing: 0 };
    results.set(who, result);
    return result;
  };

  // Of several attacks on one creature, a hit counts for more than a miss.
  for (const { target, ...attack } of attacks)
    if (!resultFor(target).isHit) Object.assign(resultFor(target), attack);
  for (const { target, amount } of damage) resultFor(target).damage += amount;
  for (const [who, now] of after) {
    const was = before.get(who) ?? now;
    // A change of shape brings other Hit Points, and heals nothing.
    if (now.value > was.value && now.max === was.max) resultFor(who).healing = now.value - was.value;
    if (now.tone === "bad" && now.value <= was.value && !dequal(now.band, was.band))
      resultFor(who).fall = now.band;
  }
  return [...results.values()];
}
