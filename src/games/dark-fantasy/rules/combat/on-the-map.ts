import { numberIn, type Choices } from "../../../../engine/core/intents";
import { recordOf } from "../../../../engine/core/records";
import { rosterOf } from "../../../../engine/core/snapshot";
import { nameOf } from "../../../../engine/core/text";
import { placed, tokenPair } from "../../../../engine/map/battlefield";
import { headingBetween, reversed } from "../../../../engine/map/headings";
import { distanceOf, inUnits } from "../../../../engine/map/measuring";
import { whyOutOfReach } from "../../../../engine/map/reach";
import { blockedCorners, isWithinReach } from "../../../../engine/map/walls";
import { pushToken } from "../../../../engine/rules/forced-movement";
import { toggleIn, withMapDefault } from "../../../../engine/rules/map-choices";
import type { Choice } from "../../../../engine/rules/views";
import { isHelpless } from "../fighters";
import { isCharging } from "../map/charging";
import { pointsMoved } from "../map/speed";
import type { ActionContext, Fighter, Snapshot, Weapon } from "../shapes";
import { gamePhrase } from "../terms";
import { meleeReach } from "./reach";
import { MOST_COVER, strikeWith, type Strike } from "./strike";
import { mainWeapon } from "./weapons";

const COVER_A_CORNER = 25;
const TOGGLES = ["flanking", "intoMelee", "charge"];
const MEASURED = [...TOGGLES, "range", "cover", "ownMovement", "targetMovement"];

function isEngagedByAlly(snapshot: Snapshot, attacker: Fighter, target: Fighter): boolean {
  return rosterOf(snapshot).some((ally) => {
    const pair =
      ally.side === attacker.side &&
      ally !== attacker &&
      ally !== target &&
      tokenPair(snapshot, ally, target);
    return pair && isWithinReach(pair, meleeReach(pair.map, mainWeapon(ally))) && !isHelpless(ally);
  });
}

export function requireMeleeReach(
  context: ActionContext,
  attacker: Fighter,
  weapon: Weapon,
  target: Fighter,
): void {
  const pair = tokenPair(context.snapshot, attacker, target);
  const reason =
    pair && whyOutOfReach(pair, target, { spaces: meleeReach(pair.map, weapon), passage: "blow" }, "ft");
  if (reason) context.objection(reason);
}

/** The dialog of an attacker on the map answers yes or no, even for a target that is not on it. */
function withPlainToggles(chosen: Choices): Choices {
  const declined = TOGGLES.filter((id) => chosen[id] === "no");
  return declined.length > 0 ? { ...chosen, ...recordOf(declined, () => false) } : chosen;
}

/**
 * Fills in what the map shows, where the attacker has not chosen. A throwing weapon is thrown if its target
 * is out of reach.
 */
export function strikeAt(
  context: ActionContext,
  attacker: Fighter,
  weapon: Weapon,
  target: Fighter,
  chosen: Choices = {},
): Strike {
  const snapshot = context.snapshot;
  const pair = tokenPair(snapshot, attacker, target);
  if (!pair) return strikeWith(attacker, weapon, withPlainToggles(chosen));
  const spaces = distanceOf(pair);
  const isInHand = weapon.system.kind === "thrown" && spaces <= meleeReach(pair.map, weapon);
  const range = numberIn(chosen, "range") ?? (isInHand ? 0 : Math.round(inUnits(pair.map, spaces)));
  const strike = strikeWith(attacker, weapon, { ...chosen, range });

  if (strike.isRanged || weapon.system.reach.trim()) {
    const reason = whyOutOfReach(pair, target, { spaces: Infinity, passage: "shot" }, "ft");
    if (reason) context.objection(reason);
  } else if (!chosen.receivesCharge) requireMeleeReach(context, attacker, weapon, target);

  const isEngaged = isEngagedByAlly(snapshot, attacker, target);
  const canCharge = !strike.isRanged && !chosen.receivesCharge && spaces <= meleeReach(pair.map, weapon);
  const pointsOf = (id: string, fighter: Fighter): number =>
    numberIn(chosen, id) ?? (strike.isRanged ? pointsMoved(snapshot, fighter) : 0);
  const choices = {
    ...strike.choices,
    cover: numberIn(chosen, "cover") ?? Math.min(MOST_COVER, blockedCorners(pair, "shot") * COVER_A_CORNER),
    flanking: toggleIn(chosen, "flanking", () => isEngaged && !strike.isRanged),
    intoMelee: toggleIn(chosen, "intoMelee", () => isEngaged && spaces > 1),
    charge: toggleIn(chosen, "charge", () => canCharge && isCharging(snapshot, attacker, pair)),
    ownMovement: pointsOf("ownMovement", attacker),
    targetMovement: pointsOf("targetMovement", target),
  };
  return { ...strike, choices };
}

export function measuredChoices(snapshot: Snapshot, actor: Fighter, choices: Choice[]): Choice[] {
  if (!placed(snapshot, actor)) return choices;
  return choices.map((choice) => (MEASURED.includes(choice.id) ? withMapDefault(choice) : choice));
}

export function forceMove(
  context: ActionContext,
  attacker: Fighter,
  target: Fighter,
  feet: number,
  isPull = false,
): void {
  const [pair, where] = [tokenPair(context.snapshot, attacker, target), placed(context.snapshot, target)];
  if (!pair || !where)
    return context.report.change(
      gamePhrase(isPull ? "Change.Pulled" : "Change.Pushed", { who: nameOf(target), feet }),
    );
  const away = headingBetween(pair.from, pair.to);
  pushToken(context, target, where, isPull ? reversed(away) : away, feet, "ft");
}
