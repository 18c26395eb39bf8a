import { nameOf, type Text } from "../../../engine/core/text";
import { whyOutOfReach } from "../../../engine/map/reach";
import { abilitiesOf, keywordsOf } from "./abilities/ability";
import type { Use } from "./abilities/use-of";
import { pairOf } from "./map/reach";
import { addMark, markOn } from "./marks";
import type { ActionContext, Fighter, Snapshot } from "./shapes";
import { isGone } from "./states";
import { gamePhrase } from "./terms";

/** Its minute is taken as the rest of the encounter. */
export function raiseAura(context: ActionContext, { user, ability, keywords: { aura = 0 } }: Use): void {
  if (!markOn(user, "aura"))
    addMark(context, user, "aura", ability, { source: user.uuid, until: "encounterEnd" });
  context.report.change(gamePhrase("Change.RaisesAura", { who: nameOf(user), meters: aura }));
}

function guards(snapshot: Snapshot, guardian: Fighter, ally: Fighter): boolean {
  const pair = pairOf(snapshot, guardian, ally);
  if (!pair || isGone(guardian)) return false;
  const meters = Math.max(0, ...abilitiesOf(guardian).map((ability) => keywordsOf(ability).aura ?? 0));
  const spaces = Math.max(1, Math.floor(meters / pair.map.scale));
  return meters > 0 && whyOutOfReach(pair, ally, { spaces, passage: "shot" }, "m") === null;
}

/** The name of an ally's aura that a fighter stands in, if there is one. */
export function auraOver(snapshot: Snapshot, fighter: Fighter): Text | undefined {
  for (const other of snapshot.creatures) {
    const aura = other !== fighter && other.side === fighter.side && markOn(other, "aura");
    if (aura && guards(snapshot, other, fighter)) return nameOf(other, aura);
  }
  return undefined;
}
