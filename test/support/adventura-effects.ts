// A fight in which Ann bears one effect, for the tests of what each does.

import { duel, power, weapon } from "./adventura";
import { FORCED } from "./adventura-cards";

const ITEMS = [
  weapon("Sword", { damage: "10", defense: "dodge" }),
  weapon("Bow", { damage: "10", defense: "dodge", range: "ranged", distance: 6 }),
  power("Bolt", { damage: "10" }),
  power("Cure", { defense: "", healing: "10" }),
  power("Ward", {
    range: "personal",
    defense: "",
    needsFocus: true,
    effects: [{ key: "evasive", rounds: 9 }],
  }),
];

/** Its Source is the Witch, and its Power Rating 12. Ann has the turn, and CL 0. */
export function bearing(key, ann = {}, choices = {}) {
  const witch = { name: "Witch", type: "NPC", power: 4, level: 3, primary: 2, items: ITEMS };
  const table = duel(
    { level: 0, items: ITEMS, ...ann },
    { items: ITEMS },
    { others: [witch, { name: "Bo" }] },
  );
  if (key) afflict(table, key, choices);
  return table;
}

export const afflict = (table, key, choices = {}) =>
  table.give("Ann", key, { from: "Witch", rating: 12, ...choices });

/** The Orc attacks Ann, out of turn. */
export const attacked = (table, faces, item = "Sword") =>
  table.willRoll(...faces).use("Orc", item, ["Ann"], {}, FORCED);

/** A New Round, in which Ann's turn is the first. */
export const nextTurn = (table, ...faces) => table.willRoll(...faces).turn("round");
