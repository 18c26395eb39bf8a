import { totalOf } from "../../../../engine/core/modifiers";
import type { Resolving } from "../../../../engine/core/resolving";
import { isActive } from "../../../../engine/core/snapshot";
import { ActionContext as Context } from "../../../../engine/rules/action-context";
import type { ListedAction } from "../../../../engine/rules/actions";
import { amountOf, withAttacksFirst, type Listing } from "../../../../engine/rules/listing";
import { refusalOf, unlessRefused } from "../../../../engine/rules/rehearsal";
import { abilitiesWith } from "../abilities/ability";
import { attributesOf, readPower } from "../attributes";
import { banesAndBoonsOn } from "../banes-and-boons";
import { isHanging } from "../jumping";
import { maneuver, MANEUVERS, RECOVERY_PRICE, type Maneuver } from "../maneuvers";
import { leapOf } from "../map/speed";
import { isAvailable } from "../overview";
import { mountsFor } from "../riding/mounting";
import { isRiding } from "../riding/riders";
import type { ActionContext, Fighter, Snapshot } from "../shapes";
import { checkModifiers, NAMED_CHECKS } from "../sheet-rolls";
import { isIn } from "../states";
import { gamePhrase } from "../terms";
import { takeAction, turnOf, whyCannot } from "../turns/turn-state";
import { beginTurnIfWaiting } from "../turns/turns";
import { listedAbilities } from "./abilities";

export function appliesNow(fighter: Fighter, id: Maneuver): boolean {
  if (id === "standUp") return isIn(fighter, "prone");
  if (id === "dropProne") return !isIn(fighter, "prone");
  if (id === "pullUp" || id === "letGo") return isHanging(fighter);
  if (id === "jump") return !isHanging(fighter);
  if (id === "leap") return leapOf(fighter) > 0 && !isHanging(fighter);
  if (id === "getOn") return !isRiding(fighter);
  if (id === "getOff") return isRiding(fighter);
  return id !== "recover" || fighter.system.actionPoints >= RECOVERY_PRICE;
}

function* rehearseFreeAction(context: ActionContext, fighter: Fighter): Resolving {
  yield* beginTurnIfWaiting(context, fighter);
  takeAction(context, fighter, "free");
}

function listedManeuver(context: ActionContext, fighter: Fighter, id: Maneuver): Listing {
  // The dialog asks how far a jump goes. Any length will do to learn whether one is allowed.
  const intent = { kind: "maneuver" as const, actor: fighter.uuid, id, choices: { gap: 1, meters: 1 } };
  const isAimed = id === "getOn";
  return {
    kind: "maneuver",
    id,
    label: gamePhrase(`Maneuver.${id}`),
    group: gamePhrase("Listed.Maneuvers"),
    targets: isAimed ? "other" : "none",
    whyNot: refusalOf(context, (trial) =>
      isAimed ? rehearseFreeAction(trial, fighter) : maneuver(trial, intent),
    ),
  };
}

function listedChecks(context: ActionContext, fighter: Fighter): Listing[] {
  const common = {
    kind: "check",
    group: gamePhrase("Listed.Checks"),
    targets: "none",
    whyNot: null,
  } as const;
  const onEveryCheck = banesAndBoonsOn(fighter, "check");
  const checks = NAMED_CHECKS.map(({ id, label }) => {
    const own = checkModifiers(context, fighter, { kind: "check", actor: fighter.uuid, stat: id });
    return { ...common, id, label, bonus: totalOf([...own, ...onEveryCheck]) };
  });

  const amount = unlessRefused(() => {
    const { dice, pips } = readPower(attributesOf(fighter).power);
    return amountOf({ dice: [{ count: dice, faces: 6 }], flat: pips });
  });
  return [...checks, { ...common, id: "power", label: gamePhrase("Attribute.power"), amount }];
}

export function listedActions(context: ActionContext, fighter: Fighter): ListedAction[] {
  const hasMount = mountsFor(context.snapshot, fighter).length > 0;
  const maneuvers = MANEUVERS.filter((id) => appliesNow(fighter, id) && (id !== "getOn" || hasMount));
  const listings = [
    ...listedAbilities(context, fighter),
    ...maneuvers.map((id) => listedManeuver(context, fighter, id)),
    ...listedChecks(context, fighter),
  ];
  return withAttacksFirst(listings, gamePhrase("Listed.Attacks"));
}

/** Its button is on the card of a hit, and goes when the turn ends. */
function canStillSmite(snapshot: Snapshot, fighter: Fighter): boolean {
  const hasHit = turnOf(snapshot, fighter)?.attacks.some(({ hit }) => hit) === true;
  if (!hasHit || whyCannot(snapshot, fighter, "free")) return false;
  return abilitiesWith(fighter, "smites").some((ability) => isAvailable(snapshot, fighter, ability));
}

/** Dropping prone is always left, and is no reason to wait. Standing up is one. */
export function isTurnSpent(snapshot: Snapshot, fighter: Fighter): boolean {
  if (!turnOf(snapshot, fighter) || !isActive(snapshot, fighter)) return false;
  if (!whyCannot(snapshot, fighter, "move") || canStillSmite(snapshot, fighter)) return false;

  const context = new Context(snapshot);
  const left = [...listedAbilities(context, fighter), listedManeuver(context, fighter, "standUp")];
  return left.every(({ whyNot }) => whyNot !== null);
}
