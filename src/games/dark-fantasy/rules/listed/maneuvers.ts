// The manoeuvres, as the action bar lists them.
import { totalOf } from "../../../../engine/core/modifiers";
import type { Resolving } from "../../../../engine/core/resolving";
import type { Listing } from "../../../../engine/rules/listing";
import { refusalOf } from "../../../../engine/rules/rehearsal";
import { strikeWith, untargetedParts } from "../combat/strike";
import { requireReadyToAttack } from "../combat/use-weapon";
import { bareHands } from "../combat/weapons";
import { goesLast } from "../maneuvers/grappling";
import { MANEUVERS, takeManeuver } from "../maneuvers/maneuvers";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { requireAble, spendAction } from "../turns/order";

/** These take hours or a shop, and stay on the sheet. */
const BETWEEN_FIGHTS = ["rest", "pay", "study"];
const ON_ANOTHER = ["grab", "disarm", "challenge", "giveRetest"];

/** The steps of a manoeuvre that are the same whoever its target is. */
function* rehearse(context: ActionContext, actor: Fighter, id: string): Resolving {
  if (id === "treat") {
    requireAble(context, actor);
    spendAction(context, actor);
  } else if (id === "draw") requireAble(context, actor);
  else if (id === "grab" || id === "disarm") {
    requireReadyToAttack(context, actor);
    const isPutOff = id === "grab" && (yield* goesLast(context, actor));
    if (!isPutOff) spendAction(context, actor);
  } else if (!ON_ANOTHER.includes(id)) {
    // The dialog asks what is declared. Any words will do to learn whether that is allowed.
    yield* takeManeuver(context, { kind: "maneuver", actor: actor.uuid, id, choices: { declared: id } });
  }
}

function targetsFor(id: string): Listing["targets"] {
  if (id === "treat") return "anyone";
  return ON_ANOTHER.includes(id) ? "other" : "none";
}

function listedManeuver(context: ActionContext, actor: Fighter, id: string): Listing {
  const parts = id === "grab" ? untargetedParts(context.snapshot, strikeWith(actor, bareHands())) : undefined;
  return {
    kind: "maneuver",
    id,
    label: gamePhrase(`Maneuver.${id}.Name`),
    group: gamePhrase("Listed.Maneuvers"),
    targets: targetsFor(id),
    bonus: parts && totalOf(parts),
    whyNot: refusalOf(context, (trial) => rehearse(trial, actor, id)),
  };
}

export function listedManeuvers(context: ActionContext, actor: Fighter): Listing[] {
  return [...MANEUVERS]
    .filter(
      ([id, maneuver]) => !BETWEEN_FIGHTS.includes(id) && (maneuver.isOffered?.(context, actor) ?? true),
    )
    .map(([id]) => listedManeuver(context, actor, id));
}
