import type { IntentOf } from "../core/intents";
import { activeCreature, isActive, type Snapshot } from "../core/snapshot";
import { seededDice, Simulation } from "./simulation";
import type { SimulatedRules } from "./tactics";

/**
 * Passes the turn to a creature in the snapshot, and gives the intent that does so. If its turn is not sure to come
 * next, as when initiative is rolled first, nothing changes and there is none.
 */
export function passTurnTo(
  rules: SimulatedRules,
  snapshot: Snapshot,
  uuid: string,
): IntentOf<"turn"> | undefined {
  const { encounter } = snapshot;
  const active = activeCreature(snapshot);
  if (!encounter || !active || active.uuid === uuid) return undefined;

  const simulation = new Simulation(rules, snapshot, seededDice(1));
  const turn = { kind: "turn", encounter: encounter.uuid, turn: encounter.system.turn } as const;
  const ways: IntentOf<"turn">[] = [
    { ...turn, step: "next", actor: active.uuid },
    { ...turn, step: "pick", actor: uuid },
  ];
  for (const intent of ways) {
    const lines = simulation.tryIntent(intent)?.lines ?? [];
    const isRolledFor = lines.some((line) => line.kind === "roll" && line.isInitiative);
    if (isActive(snapshot, { uuid }) && !isRolledFor) return intent;
    simulation.reset();
  }
  return undefined;
}
