// An action is judged as of when it was made, however much later it is answered, spent on or corrected.
import { copyOf } from "../core/changes/paths";
import type { Intent } from "../core/intents";
import { NO_MOVEMENT, type MapToken, type MovementSpent } from "../core/map-data";
import type { Encounter, Snapshot } from "../core/snapshot";

export interface Circumstances {
  encounter: Pick<Encounter, "uuid" | "round" | "system"> | null;
  /** Where each token on the action's scene stood, by its UUID. */
  places: Record<string, MapToken["at"]>;
  /** How far each had moved, if at all, since that can bear on an attack. A move keeps none. */
  strides?: Record<string, MovementSpent>;
}

/** Undefined for an intent that depends on neither whose turn it is nor where anyone stands. */
export function circumstancesOf({ encounter, map }: Snapshot, { kind }: Intent): Circumstances | undefined {
  if (!["use", "maneuver", "move", "walk"].includes(kind)) return undefined;
  const tokens = [...(map?.tokens.values() ?? [])];
  const strides = tokens
    .filter(({ stride }) => stride[0] !== "")
    .map(({ uuid, stride }) => [uuid, stride] as const);
  return copyOf({
    encounter: encounter && { uuid: encounter.uuid, round: encounter.round, system: encounter.system },
    places: Object.fromEntries(tokens.map(({ uuid, at }) => [uuid, at])),
    strides: kind === "move" || kind === "walk" ? undefined : Object.fromEntries(strides),
  });
}

export function restoreCircumstances(
  snapshot: Snapshot,
  { encounter, places, strides }: Circumstances,
): void {
  if (encounter && snapshot.encounter?.uuid === encounter.uuid)
    Object.assign(snapshot.encounter, copyOf(encounter));
  for (const token of snapshot.map?.tokens.values() ?? []) {
    token.at = places[token.uuid] ?? token.at;
    if (strides) token.stride = strides[token.uuid] ?? NO_MOVEMENT;
  }
}
