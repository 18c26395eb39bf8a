import { Refusal } from "../../../../engine/core/refusal";
import { nameOf, phrase } from "../../../../engine/core/text";
import { choice } from "../choices";
import { inTheWayOf } from "../combat/hands";
import { idOf, itemsOf } from "../fighters";
import { WEAPON, type Fighter, type Weapon } from "../shapes";
import { gamePhrase } from "../terms";
import { requireAble } from "../turns/order";
import type { Maneuver } from "./maneuver";

function stowedWeapons(fighter: Fighter): Weapon[] {
  return itemsOf(fighter, WEAPON).filter(
    ({ system: { kind, equipped, quantity } }) =>
      !equipped && quantity > 0 && kind !== "natural" && kind !== "ammunition",
  );
}

/** The book gives drawing a weapon no cost. */
export const DRAWING: Maneuver = {
  isOffered: (_context, actor) => stowedWeapons(actor).length > 0,
  choices(actor) {
    const options = stowedWeapons(actor).map((weapon) => ({
      id: idOf(weapon),
      label: nameOf(actor, weapon),
    }));
    return [choice("weapon", { options, isRequired: true, barsBonus: true })];
  },
  perform(context, actor, { choices }) {
    const weapon = stowedWeapons(actor).find((stowed) => idOf(stowed) === choices?.weapon);
    if (!weapon) throw new Refusal(phrase("Refusal.Malformed"));
    requireAble(context, actor);
    for (const other of inTheWayOf(actor, weapon))
      context.ledger.edit(other, { system: { equipped: false } });
    context.ledger.edit(weapon, { system: { equipped: true } });
    context.report.change(gamePhrase("Change.Draws", { who: nameOf(actor), weapon: nameOf(actor, weapon) }));
  },
};
