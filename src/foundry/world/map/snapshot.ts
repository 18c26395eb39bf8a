import type { Snapshot } from "../../../engine/core/snapshot";
import type { GameModule } from "../../base/games";
import { SYSTEM_ID } from "../../base/system";
import type { ActionLocation } from "../location";
import { actorAt } from "../lookup";
import { battlefieldOf } from "./battlefield";
import { zoneDataOf } from "./regions";

export function measuresOnMap(): boolean {
  return game.settings.get(SYSTEM_ID, "mapRules");
}

/** The action's own scene comes first. */
export function scenesAt({ scene, tokens }: ActionLocation): Scene.Implementation[] {
  return [...new Set([scene, ...[...tokens.values()].map(({ parent }) => parent)])].flatMap(
    (found) => found ?? [],
  );
}

/** Those whose zones lie about, and who so matter to an action that does not name them. */
export function zoneMakersAt(location: ActionLocation): Actor.Implementation[] {
  const regions = measuresOnMap() ? scenesAt(location).flatMap((scene) => scene.regions.contents) : [];
  return regions.flatMap((region) => actorAt(zoneDataOf(region)?.source ?? "") ?? []);
}

/** For an action that may affect anyone on its scene, as an area does. */
export function everyoneAt({ scene }: ActionLocation): Actor.Implementation[] {
  return scene && measuresOnMap() ? scene.tokens.contents.flatMap(({ actor }) => actor ?? []) : [];
}

export function mapsAt(gameDef: GameModule, location: ActionLocation): Pick<Snapshot, "map" | "otherMaps"> {
  if (!measuresOnMap()) return {};
  const chosen = new Map(location.tokens);
  const [map, ...otherMaps] = scenesAt(location).map((scene) => battlefieldOf(gameDef, scene, chosen));
  return { map, otherMaps };
}
