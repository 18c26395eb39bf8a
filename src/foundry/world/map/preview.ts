import type { Battlefield } from "../../../engine/core/map-data";
import type { Snapshot } from "../../../engine/core/snapshot";
import { ActionContext } from "../../../engine/rules/action-context";
import { requireGameOf } from "../../base/games";
import { passTurnIfNext } from "../acting";
import { locate } from "../location";
import { pickedTokens } from "../selection";
import { snapshotOf } from "../snapshot";
import { everyoneAt, mapsAt, zoneMakersAt } from "./snapshot";

/** A drag asks many times a second, and little changes in this long. */
const CACHE_MS = 300;

let last: { key: string; time: number; snapshot: Snapshot } | undefined;

/** A player's previews are worked out on a map from which all that they cannot see is gone. */
function asSeen(map: Battlefield): Battlefield {
  if (game.user.isGM) return map;
  const seen = canvas.tokens?.placeables.filter(({ visible, document }) => visible && !document.hidden) ?? [];
  const uuids = new Set(seen.map(({ document }) => document.uuid));
  return {
    ...map,
    tokens: new Map([...map.tokens].filter(([, { uuid }]) => uuids.has(uuid))),
    zones: map.zones.filter(({ system }) => !system.isSecret),
  };
}

function read(actor: Actor.Implementation, token?: TokenDocument.Implementation): Snapshot {
  const gameDef = requireGameOf(actor);
  const location = locate([actor], { named: token ? [token] : pickedTokens(), scene: canvas.scene });
  const others = [...zoneMakersAt(location), ...(token ? [] : everyoneAt(location))];
  const { map, otherMaps } = mapsAt(gameDef, location);
  const snapshot = {
    ...snapshotOf(gameDef, [actor, ...others], location),
    map: map && asSeen(map),
    otherMaps,
  };
  if (!token) passTurnIfNext(actor, snapshot);
  return snapshot;
}

/** For rules that only look: the scene that this user is viewing, around an actor. */
export function previewFor(actor: Actor.Implementation, token?: TokenDocument.Implementation): ActionContext {
  const key = [actor.uuid, token?.uuid, canvas.scene?.uuid].join();
  if (last?.key !== key || Date.now() - last.time > CACHE_MS)
    last = { key, time: Date.now(), snapshot: read(actor, token) };
  return new ActionContext(last.snapshot);
}

export function forgetPreview(): void {
  last = undefined;
}
