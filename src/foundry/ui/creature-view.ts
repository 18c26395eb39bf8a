// What sheets and tracker rows both show of a creature.

import type { Creature } from "../../engine/core/snapshot";
import { phrase } from "../../engine/core/text";
import type { Identity } from "../../engine/referee/record";
import { remainingTime } from "../../engine/rules/effects";
import type { Tone } from "../../engine/rules/report";
import type { TrackerRow } from "../../engine/rules/views";
import type { Ruleset } from "../../engine/ruleset";
import { knowsNumbersOf } from "../world/identity";
import { localize } from "../world/wording";

export interface EffectView {
  uuid: string;
  img: string | undefined;
  label: string;
  time: string;
  /** The turns or rounds that it has left, counting one that is its last. */
  left: number | undefined;
}

export interface VitalsView {
  band: string;
  tone: Tone;
  /** Null for a user who may know only the band. */
  numbers: { value: number; max: number } | null;
}

export function effectViews(rules: Ruleset, creature: Creature): EffectView[] {
  return rules.listedEffects(creature).map(({ effect: { uuid, img, system }, label, time, left }) => ({
    uuid,
    img,
    label: localize(label),
    time: system.until === "removal" ? "" : localize(time ?? remainingTime(system)),
    left: left ?? (system.until === "turnEnd" ? Math.max(1, system.turns) : undefined),
  }));
}

export function vitalsView(rules: Ruleset, creature: Creature, identity: Identity): VitalsView {
  const { value, max, band, tone } = rules.vitals(creature);
  return { band: localize(band), tone, numbers: knowsNumbersOf(identity) ? { value, max } : null };
}

export function actionViews(actions: TrackerRow["actions"]): object[] {
  return actions.map(({ label, isLeft }) => ({
    label: localize(label),
    isLeft,
    hint: localize(phrase(isLeft ? "Tracker.Left" : "Tracker.Spent", { action: label })),
  }));
}
