import type { Ground, Zone, ZoneData } from "../core/map-data";
import { mapsOf, type Snapshot } from "../core/snapshot";
import { phrase } from "../core/text";
import type { ActionContext } from "./action-context";

// Creates and ends the Regions that abilities leave on the map.

export const ZONE_TYPE = "zone";

export function createZone(context: ActionContext, name: string, ground: Ground, system: ZoneData): void {
  const { map } = context.snapshot;
  if (!map || ground.outlines.length === 0) return;
  const zone: Omit<Zone, "uuid"> = { name, type: ZONE_TYPE, system, ground };
  context.ledger.create(map, "Region", zone);
  context.report.change(phrase("Map.ZoneLaid", { zone: { who: system.source, possession: name } }));
}

export function endZones(context: ActionContext, zones: readonly Zone[]): void {
  for (const map of mapsOf(context.snapshot)) {
    for (const zone of map.zones.filter((laid) => zones.includes(laid))) {
      context.ledger.delete(map, zone);
      if (!zone.system.isSecret)
        context.report.change(
          phrase("Map.ZoneEnds", { zone: { who: zone.system.source, possession: zone.name } }),
        );
    }
  }
}

export function zonesWhere(snapshot: Snapshot, matches: (zone: Zone) => boolean): Zone[] {
  return mapsOf(snapshot).flatMap(({ zones }) => zones.filter(matches));
}
