// Getting on and off. The book names no cost, and lets a free action climb.
import type { IntentOf } from "../../../../engine/core/intents";
import { Refusal } from "../../../../engine/core/refusal";
import { nameOf, type Phrase } from "../../../../engine/core/text";
import { whyOutOfReach } from "../../../../engine/map/reach";
import { abilityWith, hasTrait, keywordsOf, rankOf } from "../abilities/ability";
import { attributesOf } from "../attributes";
import { isImmobilized } from "../grabs";
import { pairOf } from "../map/reach";
import { addMark, marksOn } from "../marks";
import type { Ability, ActionContext, Fighter, Snapshot } from "../shapes";
import { isGone, stateName } from "../states";
import { gamePhrase } from "../terms";
import { takeAction } from "../turns/turn-state";
import { isRiding, mountOf, ridersOf } from "./riders";
import { leaveMount, seatRiders } from "./seats";

export function mountsFor(snapshot: Snapshot, rider: Fighter): Fighter[] {
  return snapshot.creatures.filter(
    (other) => other !== rider && other.side === rider.side && hasTrait(other, "carries") && !isGone(other),
  );
}

function whyTooFar(snapshot: Snapshot, rider: Fighter, mount: Fighter): Phrase | null {
  const pair = pairOf(snapshot, rider, mount);
  return pair ? whyOutOfReach(pair, mount, { spaces: 1, passage: "blow" }, "m") : null;
}

/** With no target, the only one that is at hand. */
function chosenMount(context: ActionContext, rider: Fighter, [target]: readonly string[]): Fighter {
  if (target) return context.creature(target);
  const { snapshot } = context;
  const [only, another] = mountsFor(snapshot, rider).filter((mount) => !whyTooFar(snapshot, rider, mount));
  if (!only || another) throw new Refusal(gamePhrase("Riding.NoTarget"));
  return only;
}

function objectionsTo(snapshot: Snapshot, rider: Fighter, mount: Fighter, ability: Ability): Phrase[] {
  const values = { who: nameOf(rider), mount: nameOf(mount), seats: rankOf(ability) };
  const isTooStrong =
    keywordsOf(ability).traits.includes("needsWeakerRider") &&
    attributesOf(rider).strength >= attributesOf(mount).strength;
  return [
    mount.side !== rider.side && gamePhrase("Riding.Unwilling", values),
    ridersOf(snapshot, mount).length >= values.seats && gamePhrase("Riding.Full", values),
    isTooStrong && gamePhrase("Riding.TooStrong", values),
    isImmobilized(snapshot, rider) &&
      gamePhrase("Refusal.MustNotBe", { ...values, state: stateName("immobilized") }),
    whyTooFar(snapshot, rider, mount),
  ].filter((reason) => reason !== false && reason !== null);
}

export function getOn(context: ActionContext, rider: Fighter, { targets = [] }: IntentOf<"maneuver">): void {
  const { snapshot } = context;
  const mount = chosenMount(context, rider, targets);
  const values = { who: nameOf(rider), mount: nameOf(mount) };
  const ability = mount !== rider && !isGone(mount) && abilityWith(mount, "carries");
  if (!ability) throw new Refusal(gamePhrase("Riding.NoMount", values));
  if (mountOf(snapshot, rider)) throw new Refusal(gamePhrase("Riding.Already", values));
  if (mountOf(snapshot, mount) || ridersOf(snapshot, rider).length > 0)
    throw new Refusal(gamePhrase("Riding.Stacked"));
  takeAction(context, rider, "free");
  for (const reason of objectionsTo(snapshot, rider, mount, ability)) context.objection(reason);

  // One of a pair of effects may have been deleted by hand.
  leaveMount(context, rider);
  for (const mark of marksOn(mount, "carrying"))
    if (mark.system.source === rider.uuid) context.ledger.delete(mount, mark);
  addMark(context, rider, "riding", ability, { source: mount.uuid, until: "removal" });
  addMark(context, mount, "carrying", ability, { source: rider.uuid, until: "removal" });
  seatRiders(context, mount);
  const seats = { taken: ridersOf(snapshot, mount).length, seats: rankOf(ability) };
  context.report.change(gamePhrase("Riding.Mounts", { ...values, ...seats }));
}

export function getOff(context: ActionContext, rider: Fighter): void {
  if (!isRiding(rider)) throw new Refusal(gamePhrase("Riding.NotRiding", { who: nameOf(rider) }));
  takeAction(context, rider, "free");
  leaveMount(context, rider);
}
