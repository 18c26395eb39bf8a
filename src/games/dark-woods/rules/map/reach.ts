import type { Phrase } from "../../../../engine/core/text";
import { tokenPair, placed, type TokenPair, type Placed } from "../../../../engine/map/battlefield";
import { isBehindCreature } from "../../../../engine/map/flanking";
import { whyOutOfReach, type Reach } from "../../../../engine/map/reach";
import { blockedCorners } from "../../../../engine/map/walls";
import { abilitiesOf, hasTrait, keywordsOf } from "../abilities/ability";
import type { Attack } from "../attacks/planning";
import { attributesOf } from "../attributes";
import type { Keywords } from "../keywords/keywords";
import type { Fighter, Snapshot } from "../shapes";

const REACH_IN_METERS = 2;

/** Reach always passes over one whole space. */
const LEAST_REACH = 2;

export function isMapless({ encounter }: Snapshot): boolean {
  return encounter?.system.darkWoods.hasNoMap === true;
}

export function placeOf(snapshot: Snapshot, fighter: Fighter): Placed | undefined {
  return snapshot.map && !isMapless(snapshot) ? placed(snapshot, fighter) : undefined;
}

export function pairOf(snapshot: Snapshot, one: Fighter, other: Fighter): TokenPair | undefined {
  return snapshot.map && !isMapless(snapshot) ? tokenPair(snapshot, one, other) : undefined;
}

export function meleeReach({ scale }: { scale: number }, { traits }: Keywords): number {
  return traits.includes("reach") ? Math.max(LEAST_REACH, Math.floor(REACH_IN_METERS / scale)) : 1;
}

/** With the longest of its melee attacks. */
export function reachOf(map: { scale: number }, fighter: Fighter): number {
  const melee = abilitiesOf(fighter)
    .map(keywordsOf)
    .filter(({ attack }) => attack?.ranges.includes("melee"));
  return Math.max(1, ...melee.map((keywords) => meleeReach(map, keywords)));
}

function reachFor({ map }: TokenPair, { use: { user, ability, keywords }, range }: Attack): Reach {
  const isPolearm = ability.system.category === "weapon" && keywords.traits.includes("reach");
  if (range === "melee") return { spaces: meleeReach(map, keywords), passage: isPolearm ? "thrust" : "blow" };
  const meters = keywords.traits.includes("shortRange") ? attributesOf(user).coordination : Infinity;
  return { spaces: Math.max(1, Math.floor(meters / map.scale)), passage: "shot" };
}

/** An area has a range of its own, and is measured from its center. */
function lineOf(snapshot: Snapshot, { use, target }: Attack): TokenPair | undefined {
  const { targets } = use.keywords;
  const isArea = targets === "nearArea" || targets === "farArea" || use.keywords.strip !== undefined;
  return isArea || target === use.user ? undefined : pairOf(snapshot, use.user, target);
}

export function whyOutOfRange(snapshot: Snapshot, attack: Attack): Phrase | null {
  const pair = lineOf(snapshot, attack);
  return pair ? whyOutOfReach(pair, attack.target, reachFor(pair, attack), "m") : null;
}

/** A wall that hides a part of the target, or any creature in front of a small one. */
export function hasCoverOnMap(snapshot: Snapshot, attack: Attack): boolean {
  const pair = lineOf(snapshot, attack);
  if (!pair) return false;
  return (
    blockedCorners(pair, "shot") > 0 || (hasTrait(attack.target, "hidesBehind") && isBehindCreature(pair))
  );
}
