import {
  giveBaneOutsideAdventura,
  hasBaneOrBoon,
  leaveCounter,
} from "../../../../banes-and-boons/rules/parts";
import { ELEMENTS, type Part } from "../../../../engine/rules/parts/part";
import type { Landing, PartRules } from "../../../../engine/rules/parts/part-rules";
import { dealAndIgnite } from "../attacks/oil";
import { rollPlainDamage } from "../attacks/plain-damage";
import { hitPointsOf, toughnessOf } from "../attributes";
import { heal } from "../hit-points";
import type { Duration } from "../keywords/keywords";
import { forceMove } from "../map/pushing";
import type { ActionContext, DarkWoods } from "../shapes";
import { inflictState } from "../state-changes";
import { isIn } from "../states";
import { isOneOf, STATES } from "../terms";
import { takeAction } from "../turns/turn-state";
import { holdersOf, vocabulary } from "./holders";

function durationOf({ until, turns }: Part): Duration {
  return ({ turns, fight: "permanently", removal: "untimed" } as const)[until];
}

function leaveEffect(context: ActionContext, landing: Landing<DarkWoods>): void {
  const { part, source, target } = landing;
  if (part.kind !== "state") return leaveCounter(context, landing);
  if (!isOneOf(STATES, part.state)) return giveBaneOutsideAdventura(partRules, context, landing);
  inflictState(context, target, part.state, durationOf(part), { anchor: source, source });
}

export const partRules: PartRules<DarkWoods> = {
  vocabulary,
  holdersOf,
  isIn: (fighter, state) => (isOneOf(STATES, state) ? isIn(fighter, state) : hasBaneOrBoon(fighter, state)),
  isHurt: (fighter) => hitPointsOf(fighter) < toughnessOf(fighter),
  damage: (context, { part: { damageType }, target }, amount) =>
    dealAndIgnite(context, target, amount, isOneOf(ELEMENTS, damageType) ? damageType : undefined),
  heal,
  leaveEffect,
  move: (context, { part, source, target }) =>
    forceMove(context, source, target, part.value, part.kind === "pull" ? "toward" : "away"),
  rollDamage: rollPlainDamage,
  payForGear: (context, user) => takeAction(context, user, "standard"),
};
