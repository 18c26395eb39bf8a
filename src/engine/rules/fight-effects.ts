// Which effects and zones belong to a fight, and so can end with it.
import type { Zone } from "../core/map-data";
import { isUnderWay, mapsOf, splitUuid, type Creature, type Effect, type Snapshot } from "../core/snapshot";
import type { ActionContext } from "./action-context";

/** Marks each effect and zone that an action has made with the encounter that it was made in. */
export function markWithEncounter({ snapshot, ledger }: ActionContext): void {
  if (!snapshot.encounter || !isUnderWay(snapshot)) return;
  for (const change of ledger.changes) {
    if (change.kind === "create" && splitUuid(change.uuid).kind !== "Item")
      Object.assign(change.entry.system, { encounter: snapshot.encounter.uuid });
  }
}

function isOfOtherFight({ encounter }: Snapshot, { system }: Effect | Zone): boolean {
  return encounter?.others?.includes(system.encounter ?? "") === true;
}

/** For someone who takes part: all their effects, even those from before it, but not those of another fight. */
export function effectsOfFight(snapshot: Snapshot, { effects }: Creature): Effect[] {
  return effects.filter((effect) => !isOfOtherFight(snapshot, effect));
}

export function zonesOfFight(snapshot: Snapshot): Zone[] {
  return mapsOf(snapshot)
    .flatMap(({ zones }) => zones)
    .filter((zone) => !isOfOtherFight(snapshot, zone));
}

/** For someone who has no row in the tracker: only what the fight gave them. */
export function effectsGivenInFight({ encounter }: Snapshot, { effects }: Creature): Effect[] {
  return effects.filter(({ system }) => system.encounter === encounter?.uuid);
}
