import type { Movement } from "../../../../engine/ai/movement";
import type { Battlefield } from "../../../../engine/core/map-data";
import { isOneOf } from "../../../../engine/core/text";
import { spaceOf } from "../../../../engine/map/battlefield";
import { movementSpentBy } from "../../../../engine/map/paths";
import { SPRINT_FACTOR, whyImmobile } from "../actions/moving";
import { turnOf } from "../fighters";
import { traitOf } from "../figures";
import { captivesOf } from "../holds";
import { costOf, terrainUnder } from "../map/terrain-checks";
import { paceOf, type Pace } from "../pace";
import type { Fighter, Snapshot, TurnState } from "../shapes";
import type { Cost } from "../terms";
import { fitsInTurn } from "../turns/economy";
import { MUDS } from "../world/terrain";

/** How many Secondaries it could still spend on moving, beside these other actions. */
function secondariesBeside(fighter: Fighter, turn: TurnState, others: readonly Cost[]): number {
  const moves: Cost[] = [];
  while (fitsInTurn(fighter, [...turn.spent, ...others, ...moves, "secondary"], turn.owesSecondary))
    moves.push("secondary");
  return moves.length;
}

/** A creature that can swim does so in mud. */
function paceOn(map: Battlefield, fighter: Fighter): Pace {
  const token = map.tokens.get(fighter.uuid);
  const isInMud = token && terrainUnder(map, spaceOf(token)).some(({ terrain }) => isOneOf(MUDS, terrain));
  const usual = paceOf(fighter);
  return isInMud && usual.way === "walk" ? paceOf(fighter, { speed: "swim" }) : usual;
}

export function movementOf(snapshot: Snapshot, fighter: Fighter, map: Battlefield): Movement | null {
  const [turn, token] = [turnOf(snapshot, fighter), map.tokens.get(fighter.uuid)];
  const { way, squares } = paceOn(map, fighter);
  if (!turn || !token || squares === 0 || whyImmobile(fighter) || captivesOf(snapshot, fighter).length > 0)
    return null;
  const paidFor = Math.max(0, turn.squares - movementSpentBy(snapshot, token)[1]);
  const hasPrimary = fitsInTurn(fighter, [...turn.spent, "primary"], turn.owesSecondary);
  const mayRun =
    turn.spent.length === 0 &&
    fitsInTurn(fighter, ["fullRound"], turn.owesSecondary) &&
    !traitOf(fighter, "noSprint");
  const sprint = mayRun ? squares * SPRINT_FACTOR : paidFor + squares * secondariesBeside(fighter, turn, []);
  if (sprint === 0) return null;
  return {
    way,
    budget: paidFor + squares * secondariesBeside(fighter, turn, hasPrimary ? ["primary"] : []),
    sprint,
    costAt: (space) => costOf(map, fighter, { from: space, to: space, way, length: 1, isDiagonal: false }),
    factor: 1,
    engagedFactor: 1,
    provokes: !traitOf(fighter, "evasive"),
  };
}
