// Who has hold of whom, by wrestling or with a net.

import { endCounter } from "../../../banes-and-boons/rules/counters";
import { counterOf } from "../../../banes-and-boons/rules/in-force";
import type { Counter } from "../../../banes-and-boons/rules/shapes";
import type { ActionContext, Fighter, Snapshot } from "./shapes";

export const STAGES = ["grabbed", "held", "pinned"] as const;
export type HoldStage = (typeof STAGES)[number];

export const NET_TAG = "net";

export interface Hold {
  stage: HoldStage;
  counter: Counter;
}

/** The tightest hold on a creature. */
export function holdOn(captive: Fighter): Hold | undefined {
  let tightest: Hold | undefined;
  for (const stage of STAGES) {
    const counter = counterOf(captive, stage);
    if (counter) tightest = { stage, counter };
  }
  return tightest;
}

export function captivesOf(snapshot: Snapshot, captor: Fighter): Fighter[] {
  return snapshot.creatures.filter((other) => holdOn(other)?.counter.system.source === captor.uuid);
}

/** A hold that takes its Source's own hands. A net does not, nor does one that a Power gives for some Rounds. */
function isGrip({ system }: Counter): boolean {
  return system.rounds === null && !system.tags.includes(NET_TAG);
}

export function isGripping(captor: Fighter, captive: Fighter): boolean {
  const counter = holdOn(captive)?.counter;
  return counter?.system.source === captor.uuid && isGrip(counter);
}

export function isWrestling(
  snapshot: Snapshot,
  fighter: Fighter,
  captives: readonly Fighter[] = snapshot.creatures,
): boolean {
  const hold = holdOn(fighter);
  return (
    (hold !== undefined && isGrip(hold.counter)) || captives.some((captive) => isGripping(fighter, captive))
  );
}

export function release(context: ActionContext, captive: Fighter, captor: string): void {
  for (const counter of STAGES.flatMap((stage) => counterOf(captive, stage) ?? [])) {
    if (counter.system.source === captor && isGrip(counter)) endCounter(context, captive, counter);
  }
}

/** A wrestler who can no longer act, or reach, lets go. */
export function letGo(context: ActionContext, captor: Fighter, captives = context.snapshot.creatures): void {
  for (const captive of captives) release(context, captive, captor.uuid);
}
