// A party after a fight, in any game: the members P0 and P1, and the foes O0 and O1, who have fallen, and O2, who has not.

import { seededDice } from "../../src/engine/ai/simulation";
import { applyTo } from "../../src/engine/core/changes/change";
import { purseOf } from "../../src/engine/rules/party/coin";
import { quantityOf, thingsOf } from "../../src/engine/rules/party/things";
import { documentsOf } from "../../tools/packs/build";
import { lineUp, packedActors } from "./line-ups";
import { NamedTable } from "./named-table";

export const PURSES = { P0: 50, P1: 0, O0: 301, O1: 100, O2: 7 };
export const PARTY = "Actor.party";

const GEAR_PACKS = { "dark-woods": "gear", adventura: "sample-items", "dark-fantasy": "gear" };

function setPurse(table, name, sum) {
  const { party } = table.ruleset;
  const { changes } = table.run(function* (context) {
    const creature = context.creature(table.get(name).uuid);
    party.changePurse(context, creature, sum - party.purseOf(creature));
    yield* [];
  });
  applyTo(table.snapshot, changes);
}

/** P0 has 3 candles, and O0 has 5. The foes are ready-made heroes, since those carry things. */
export function partyTable(ruleset) {
  const names = packedActors(ruleset).heroes.map(({ name }) => name);
  const { ruleset: rules, snapshot } = lineUp(ruleset, names.slice(0, 2), [names[2], names[3], names[0]]);
  const table = new NamedTable(rules, snapshot, { roll: seededDice(1) });
  snapshot.party = {
    uuid: PARTY,
    name: "The party",
    type: "party",
    items: [],
    system: {
      ...snapshot.party?.system,
      members: table.uuids(["P0", "P1"]).map((uuid) => ({ uuid, isPresent: true, isRunByGm: false })),
      purse: 0,
      loot: { isOpen: false, foes: [], claims: [] },
    },
  };
  for (const [name, sum] of Object.entries(PURSES)) setPurse(table, name, sum);
  for (const name of ["O0", "O1"]) table.harm(name, 1_000);

  const stack = documentsOf(`${ruleset}-${GEAR_PACKS[ruleset]}`).find(
    (item) => table.ruleset.party.isThing(item) && "quantity" in item.system,
  );
  for (const [name, quantity] of [
    ["P0", 3],
    ["O0", 5],
  ]) {
    const { uuid, items } = table.get(name);
    items.push({
      ...structuredClone(stack),
      name: "Candle",
      uuid: `${uuid}.Item.candle`,
      system: { ...structuredClone(stack.system), quantity },
    });
  }
  return table;
}

/** How many there are of each thing, by name, and all coin. */
export function totalsOf(rules, { creatures, party }) {
  const totals = { coin: 0 };
  for (const owner of [...creatures, party]) {
    totals.coin += purseOf(rules, owner);
    for (const item of thingsOf(rules, owner))
      totals[item.name] = (totals[item.name] ?? 0) + quantityOf(item);
  }
  return totals;
}
