// Fights between packed actors, as the forecast and the benchmark take them.

import { copyOf } from "../../src/engine/core/changes/paths";
import { documentsOf } from "../../tools/packs/build";
import { AdventuraTable } from "./adventura";
import { DarkFantasyTable } from "./dark-fantasy";
import { DarkWoodsTable } from "./dark-woods";

const GAMES = {
  "dark-woods": { Table: DarkWoodsTable, packs: ["characters", "creatures"] },
  adventura: { Table: AdventuraTable, packs: ["sample-heroes", "sample-creatures", "bestiary"] },
  "dark-fantasy": {
    Table: DarkFantasyTable,
    packs: ["ready-made-characters", "sample-creatures", "bestiary"],
  },
};

const actors = new Map();

export function packedActors(ruleset) {
  if (!actors.has(ruleset))
    actors.set(
      ruleset,
      GAMES[ruleset].packs.map((pack) => documentsOf(`${ruleset}-${pack}`)),
    );
  const [heroes, ...packs] = actors.get(ruleset);
  return { heroes, creatures: packs.flat() };
}

/** A table at which a fight has not begun. Its creatures are named P0, P1 and so on, and O0, O1 and so on. */
export function lineUp(ruleset, party, opposition) {
  const packed = Object.values(packedActors(ruleset)).flat();
  const sides = [
    ...party.map((name, index) => [name, `P${index}`]),
    ...opposition.map((name, index) => [name, `O${index}`]),
  ];
  const table = new GAMES[ruleset].Table(sides.map(([, name]) => ({ name })));
  for (const [index, [packedName, name]] of sides.entries()) {
    const creature = table.snapshot.creatures[index];
    const { type, system, items } = copyOf(packed.find((actor) => actor.name === packedName));
    const hasBasics = items.some((item) => item.system.category === "basic");
    const basics = hasBasics ? [] : creature.items.filter((item) => item.system.category === "basic");
    const isParty = name.startsWith("P");
    Object.assign(creature, {
      type,
      packedName,
      system: { ...creature.system, ...system },
      // Foundry gives a Dark Woods actor its basic actions as it is created.
      items: [...items, ...basics].map((item, place) => ({
        ...item,
        uuid: `${creature.uuid}.Item.i${place}`,
      })),
      side: isParty ? "party" : "opposition",
      seat: isParty ? name : "gm",
    });
    if (ruleset === "adventura") creature.combatant.system.adventura.role = isParty ? "pc" : "npc";
  }
  table.snapshot.idSeed = "";
  return table;
}
