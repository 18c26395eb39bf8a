// Who has hold of whom, by wrestling or with a net.

import { endCounter } from "../../../banes-and-boons/counters";
import { counterOf } from "../../../banes-and-boons/in-force";
import type { Counter } from "../../../banes-and-boons/shapes";
import type { Fight, Fighter, Table } from "./shapes";

export const STAGES = ["grabbed", "held", "pinned"] as const;
export type Stage = (typeof STAGES)[number];

export const NET_TAG = "net";

export interface Hold {
  stage: Stage;
  counter: Counter;
}

/** The tightest hold on a creature. */
export function holdOn(captive: Fighter): Hold | undefined {
  return STAGES.flatMap((stage) => {
    const counter = counterOf(captive, stage);
    return counter ? [{ stage, counter }] : [];
  }).at(-1);
}

export function captivesOf(table: Table, captor: Fighter): Fighter[] {
  return table.creatures.filter((other) => holdOn(other)?.counter.system.source === captor.uuid);
}

export function isWrestling(table: Table, fighter: Fighter): boolean {
  const isWrestled = (captive: Fighter): boolean =>
    holdOn(captive)?.counter.system.tags.includes(NET_TAG) === false;
  return isWrestled(fighter) || captivesOf(table, fighter).some(isWrestled);
}

/** A wrestler who can no longer act lets go. A net stays where it is. */
export function letGo(fight: Fight, captor: Fighter): void {
  for (const captive of fight.snapshot.creatures) {
    for (const counter of STAGES.flatMap((stage) => counterOf(captive, stage) ?? [])) {
      const { source, tags } = counter.system;
      if (source === captor.uuid && !tags.includes(NET_TAG)) endCounter(fight, captive, counter);
    }
  }
}
