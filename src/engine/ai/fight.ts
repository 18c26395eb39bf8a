// A whole fight, with the policy playing both sides.
import { copyOf } from "../core/changes/paths";
import type { Intent } from "../core/intents";
import { requireWithin } from "../core/limits";
import type { Battlefield, MapToken } from "../core/map-data";
import { Refusal } from "../core/refusal";
import {
  activeCreature,
  QUICK_ROW,
  rosterOf,
  type Creature,
  type Encounter,
  type Side,
  type Snapshot,
} from "../core/snapshot";
import { phrase } from "../core/text";
import { openField } from "./open-field";
import { Policy } from "./policy";
import { playWithReactions, type Observer } from "./reacting";
import { seededDice, Simulation } from "./simulation";
import type { Tactics } from "./tactics";

/** A fight that goes on for longer is a draw. */
export const MOST_ROUNDS = 100;
/** More turns than one creature can have in a round. It stops a fight in which the rounds stand still. */
const MOST_TURNS = 25;
/** More plans than any turn has room for. */
export const MOST_PLANS = 8;

/** Plays one creature's turn, short of ending it. */
export type TurnPlayer = (creature: Creature, play: (intent: Intent) => boolean) => void;

export type FightSnapshot = Snapshot & { encounter: Encounter };

/**
 * A copy without the rows that have no figures and those who are not in the encounter. Everyone in it knows of
 * everyone else. Unless all stand on one square grid, they are put on an open field.
 */
export function copyToSimulate(snapshot: Snapshot, tactics: Tactics): FightSnapshot {
  const { map, otherMaps: _, time: _time, encounter, ...rest } = snapshot;
  const creatures = fightersIn(snapshot);
  requireWithin("forecastCombatants", creatures.length);
  if (!encounter) throw new Refusal(phrase("Refusal.MissingEncounter"));
  const copy = copyOf({ ...rest, encounter, creatures, idSeed: "" });
  if (tactics.isMapless?.(snapshot)) return copy;
  if (!isPlayableOn(map, creatures)) return { ...copy, map: openField(creatures, tactics) };
  const tokens = creatures.map(
    ({ uuid }) => [uuid, { ...(map.tokens.get(uuid) as MapToken), isHidden: false }] as const,
  );
  return { ...copy, map: { ...map, zones: copyOf(map.zones), tokens: new Map(tokens) } };
}

function fightersIn(snapshot: Snapshot): Creature[] {
  return rosterOf(snapshot).filter(({ type }) => type !== QUICK_ROW);
}

/** False for a fight that is simulated without its own map. */
export function isSimulatedOnMap(snapshot: Snapshot, tactics: Tactics): boolean {
  return !tactics.isMapless?.(snapshot) && isPlayableOn(snapshot.map, fightersIn(snapshot));
}

function isPlayableOn(map: Battlefield | undefined, creatures: readonly Creature[]): map is Battlefield {
  return (
    map?.grid === "square" &&
    new Set(creatures.map(({ uuid }) => map.tokens.get(uuid)?.level)).size === 1 &&
    creatures.every(({ uuid }) => map.tokens.has(uuid))
  );
}

/** A policy for many fights from one start. */
export function policyForFights(simulation: Simulation): Policy {
  const { rules, snapshot } = simulation;
  return new Policy(
    simulation,
    new Simulation(rules, copyOf({ ...snapshot, map: undefined }), seededDice(1)),
  );
}

export function turnPlayerOf(policy: Policy): TurnPlayer {
  const { tactics } = policy.simulation.rules;
  const playBest = (creature: Creature, play: (intent: Intent) => boolean): boolean => {
    for (const plan of policy.ideas(creature)) {
      if (!plan.walk ? plan.action && play(plan.action) : policy.allows(plan, false) && play(plan.walk)) {
        if (plan.walk && plan.action && !tactics.isHelpless(creature)) play(plan.action);
        return true;
      }
    }
    return false;
  };
  return (creature, play) => {
    for (let plans = 0; plans < MOST_PLANS; plans++)
      if (tactics.isHelpless(creature) || !playBest(creature, play)) return;
  };
}

/** As at the table, the dead are in nobody's way. */
function markDead(simulation: Simulation): void {
  const { rules, snapshot } = simulation;
  for (const creature of snapshot.creatures) {
    const token = snapshot.map?.tokens.get(creature.uuid);
    if (token && !token.isFallen && rules.tactics.isDead(creature))
      simulation.suppose(token, { isFallen: true });
  }
}

/** Plays on from wherever the simulation stands until a side is down. The dice decide all that happens. */
export function playFight(simulation: Simulation, playTurn: TurnPlayer, observe?: Observer): void {
  const {
    rules: { tactics },
    snapshot,
  } = simulation;
  const { encounter, creatures } = snapshot as FightSnapshot;
  const stands = (side: Side): boolean =>
    creatures.some((creature) => tactics.sideOf(creature) === side && !tactics.isDown(creature));
  const isUndecided = (): boolean => stands("party") && stands("opposition");
  const play = (intent: Intent): boolean => playWithReactions(simulation, intent, observe);
  const changeTurn = (step: "start" | "next"): boolean =>
    play({ kind: "turn", encounter: encounter.uuid, turn: encounter.system.turn, step });

  const firstRound = Math.max(1, encounter.round);
  if (encounter.round === 0) changeTurn("start");
  let turnsLeft = MOST_ROUNDS * MOST_TURNS * creatures.length;
  while (isUndecided() && encounter.round - firstRound < MOST_ROUNDS && turnsLeft-- > 0) {
    const active = activeCreature(snapshot);
    if (active) playTurn(active, play);
    markDead(simulation);
    if (isUndecided()) changeTurn("next");
  }
}
