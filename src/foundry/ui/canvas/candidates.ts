import { withUsualChoices } from "../../../engine/ai/odds";
import { seededDice, Simulation } from "../../../engine/ai/simulation";
import { targetsOf, type IntentOf } from "../../../engine/core/intents";
import { tokenPair } from "../../../engine/map/battlefield";
import { distanceOf } from "../../../engine/map/measuring";
import type { ListedAction } from "../../../engine/rules/actions";
import { gameOf, requireGameOf } from "../../base/games";
import { mentionsAny } from "../../cards/unseen";
import { previewFor } from "../../world/map/preview";

/** A token that an action could be used on. */
export interface Candidate {
  token: Token.Implementation;
  creature: string;
  isInRange: boolean;
  isEnemy: boolean;
  isDown: boolean;
  distance: number;
}

export function intentFor(
  actor: string,
  { kind, id }: ListedAction,
  target: string,
): IntentOf<"use" | "maneuver"> {
  return kind === "use"
    ? { kind, actor, item: id, targets: [target] }
    : { kind: "maneuver", actor, id, targets: [target] };
}

/** The rules are asked, so range, reach and walls count just as they will when the action is taken. */
function isInRange(simulation: Simulation, intent: IntentOf<"use" | "maneuver">): boolean {
  const overruled = simulation.tryIntent(withUsualChoices(simulation, intent), true)?.overruled;
  simulation.reset();
  return overruled !== undefined && !overruled.some((reason) => mentionsAny(reason, targetsOf(intent)));
}

/** Those that this user can see, the likeliest first. */
export function candidatesFor(
  actor: Actor.Implementation,
  action: ListedAction,
  isArea: boolean,
): Candidate[] {
  const gameDef = requireGameOf(actor);
  const context = previewFor(actor);
  const user = context.creature(actor.uuid);
  const simulation = new Simulation(gameDef.rules, context.snapshot, seededDice(1));

  const candidates = (canvas.tokens?.placeables ?? []).flatMap((token): Candidate[] => {
    const other = token.visible ? token.actor : null;
    if (!other || gameOf(other) !== gameDef || (other === actor && action.targets === "other")) return [];
    // With measuring off, a bystander is not in the snapshot, and nothing is out of range.
    const creature = context.find(other.uuid);
    const pair = tokenPair(context.snapshot, user, other);
    return [
      {
        token,
        creature: other.uuid,
        isInRange: isArea || !creature || isInRange(simulation, intentFor(actor.uuid, action, other.uuid)),
        isEnemy: creature?.side !== user.side,
        isDown: creature !== undefined && gameDef.rules.tactics.isDown(creature),
        distance: pair ? distanceOf(pair) : 0,
      },
    ];
  });

  const isHostile = action.isAttack || action.targets === "other";
  const rankOf = ({ isInRange, isEnemy, isDown }: Candidate): number =>
    4 * Number(!isInRange) + 2 * Number(isEnemy !== isHostile) + Number(isDown && isHostile);
  return candidates.sort((one, other) => rankOf(one) - rankOf(other) || one.distance - other.distance);
}
