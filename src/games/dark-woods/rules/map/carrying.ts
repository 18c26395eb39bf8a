// What a token's move means for those who ride it or are worn by it, and for one that was being carried.
import { nameOf } from "../../../../engine/core/text";
import { distanceOf } from "../../../../engine/map/measuring";
import { abilitiesOf, keywordsOf } from "../abilities/ability";
import { endMerge, mergedWith } from "../merging";
import { mountOf, ridersOf } from "../riding/riders";
import { isSeated, leaveMount, putOn, seatRiders } from "../riding/seats";
import type { ActionContext, Fighter } from "../shapes";
import { gamePhrase } from "../terms";
import { turnOf } from "../turns/turn-state";
import { pairOf } from "./reach";

function canBeWorn(fighter: Fighter): boolean {
  return abilitiesOf(fighter).some((ability) =>
    keywordsOf(ability).consequences.some(({ kind }) => kind === "merge"),
  );
}

/** Outside a fight it says nothing, or every step of a journey would have a card. */
function tellOfCarrying(context: ActionContext, carrier: Fighter, carried: readonly Fighter[]): void {
  if (carried.length === 0 || !turnOf(context.snapshot, carrier)) return;
  const others = carried.map((fighter) => nameOf(fighter));
  context.report.change(gamePhrase("Riding.Carries", { who: nameOf(carrier), others }));
}

function keepOrEndMerge(context: ActionContext, mover: Fighter): void {
  const other = mergedWith(context.snapshot, mover);
  const pair = other && pairOf(context.snapshot, mover, other);
  if (!pair || distanceOf(pair) <= 1) return;
  if (canBeWorn(mover)) {
    endMerge(context, mover);
    context.report.change(gamePhrase("Change.Parts", { who: nameOf(mover), wearer: nameOf(other) }));
  } else {
    putOn(context, other, mover);
    tellOfCarrying(context, mover, [other]);
  }
}

/** Call it once a fighter's token is where it ends. */
export function afterMoving(context: ActionContext, mover: Fighter): void {
  const { snapshot } = context;
  const mount = mountOf(snapshot, mover);
  if (mount && !isSeated(snapshot, mover, mount)) leaveMount(context, mover);
  const riders = ridersOf(snapshot, mover);
  seatRiders(context, mover);
  tellOfCarrying(context, mover, riders);
  for (const fighter of [mover, ...riders]) keepOrEndMerge(context, fighter);
}
