import { Planner } from "../../engine/ai/proposals";
import { seededDice, Simulation } from "../../engine/ai/simulation";
import { activeCreature } from "../../engine/core/snapshot";
import { gameOfEncounter } from "../base/games";
import { locate } from "./location";
import { actorAt, combatantOf } from "./lookup";
import { everyoneAt, mapsAt, zoneMakersAt } from "./map/snapshot";
import { snapshotOf } from "./snapshot";

/** The planner of a creature that is acting, or that its seat may pick to act. Undefined for any other. */
export function plannerFor(combat: Combat.Implementation, uuid: string): Planner | undefined {
  const [actor, gameDef] = [actorAt(uuid), gameOfEncounter(combat)];
  if (!actor || !gameDef) return undefined;
  const location = locate([actor], {
    combat,
    scene: (combatantOf(combat, actor)?.token ?? actor.token)?.parent,
  });
  const others = [...zoneMakersAt(location), ...everyoneAt(location)];
  const snapshot = { ...snapshotOf(gameDef, others, location), ...mapsAt(gameDef, location) };
  if (!combat.marker.active) {
    const pick = {
      kind: "turn",
      encounter: combat.uuid,
      turn: combat.marker.turn,
      step: "pick",
      actor: uuid,
    } as const;
    new Simulation(gameDef.rules, snapshot, seededDice(1)).tryIntent(pick);
  }
  return activeCreature(snapshot)?.uuid === uuid ? new Planner(gameDef.rules, snapshot, uuid) : undefined;
}
