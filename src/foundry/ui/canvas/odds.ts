import { oddsOf, withUsualChoices } from "../../../engine/ai/odds";
import { seededDice, Simulation } from "../../../engine/ai/simulation";
import { targetsOf, type IntentOf } from "../../../engine/core/intents";
import { requireGameOf } from "../../base/games";
import { SYSTEM_ID } from "../../base/system";
import { identify, knowsNumbersOf } from "../../world/identity";
import { previewFor } from "../../world/map/preview";
import { localize, percent } from "../../world/wording";

export function maySeeOdds(target: string): boolean {
  const identity = identify(target);
  return identity !== undefined && (knowsNumbersOf(identity) || game.settings.get(SYSTEM_ID, "revealOdds"));
}

/** What this user is shown of an ability's odds against a creature. Null if they may not know, or there are none. */
export function oddsView(actor: Actor.Implementation, intent: IntentOf<"use" | "maneuver">): object | null {
  const [target = ""] = targetsOf(intent);
  if (!actor.isOwner || !maySeeOdds(target)) return null;
  const simulation = new Simulation(requireGameOf(actor).rules, previewFor(actor).snapshot, seededDice(1));
  if (!simulation.snapshot.creatures.some((creature) => creature.uuid === target)) return null;
  const odds = oddsOf(simulation, withUsualChoices(simulation, intent));
  if (!odds || (odds.toHit === null && odds.damage === 0)) return null;
  return {
    toHit: percent(odds.toHit ?? 1),
    damage: odds.damage.toLocaleString(game.i18n.lang, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    }),
    toDrop: percent(odds.toDrop),
    objection: odds.objection && localize(odds.objection),
  };
}
