import { totalOf } from "../../../../engine/core/modifiers";
import { isActive } from "../../../../engine/core/snapshot";
import { isOneOf } from "../../../../engine/core/text";
import { placed } from "../../../../engine/map/battlefield";
import { movementSpentBy } from "../../../../engine/map/paths";
import { ActionContext as Context } from "../../../../engine/rules/action-context";
import { withAttacksFirst, type Listing } from "../../../../engine/rules/listing";
import { whyImmobile } from "../actions/moving";
import { turnOf } from "../fighters";
import { canAct } from "../figures";
import type { ListedAction } from "../../../../engine/rules/actions";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { CHECKS, gamePhrase, SKILLS, statName, type CheckStat } from "../terms";
import { tileModifiers } from "../tiles";
import { whyCannotPay } from "../turns/economy";
import { listedManeuvers } from "./maneuvers";
import { listedPowers } from "./powers";

function listedCheck(snapshot: Snapshot, fighter: Fighter, stat: CheckStat): Listing {
  return {
    kind: "check",
    id: stat,
    label: statName(stat),
    group: isOneOf(SKILLS, stat) ? gamePhrase("Listed.Skills") : gamePhrase("Listed.Checks"),
    targets: "none",
    bonus: totalOf(tileModifiers(snapshot, fighter, stat)),
    whyNot: null,
  };
}

export function listedActions(context: ActionContext, fighter: Fighter): ListedAction[] {
  const listings = [
    ...listedPowers(context, fighter),
    ...listedManeuvers(context, fighter),
    ...CHECKS.map((stat) => listedCheck(context.snapshot, fighter, stat)),
  ];
  return withAttacksFirst(listings, gamePhrase("Listed.Attacks"));
}

function hasSquaresLeft(snapshot: Snapshot, fighter: Fighter, paidFor: number): boolean {
  const token = placed(snapshot, fighter)?.token;
  if (!token || whyImmobile(fighter)) return false;
  const [, spent] = movementSpentBy(snapshot, token);
  return spent < paidFor;
}

export function isTurnSpent(snapshot: Snapshot, fighter: Fighter): boolean {
  const turn = turnOf(snapshot, fighter);
  if (!turn || !isActive(snapshot, fighter)) return false;
  if (!canAct(fighter)) return true;

  const canPay = !whyCannotPay(snapshot, fighter, "primary") || !whyCannotPay(snapshot, fighter, "secondary");
  if (canPay || hasSquaresLeft(snapshot, fighter, turn.squares)) return false;
  // Only a Power that is a Nonaction can be left.
  return listedPowers(new Context(snapshot), fighter).every(({ whyNot }) => whyNot !== null);
}
