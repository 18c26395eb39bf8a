import { ENCOUNTER } from "../../../src/games/dark-woods/rules/shapes";
import { stepRule } from "../../../src/games/dark-woods/rules/step-rule";
import { RULESET_ID } from "../../../src/games/dark-woods/rules/terms";
import { encounterTableKind } from "../adventures/encounter-tables";
import { adventureKind } from "../adventures/kind";
import { treasureTableKind } from "../adventures/treasure-tables";
import { journalKind } from "../journal";
import type { GamePacks, PackDocument } from "../pack";
import { characters, creatures } from "./actors";
import { environments, items, states, templates } from "./items";

function isBasicAction({ system = {} }: PackDocument): boolean {
  return "category" in system && system.category === "basic";
}

export const darkWoodsPacks: GamePacks = {
  id: RULESET_ID,
  title: "The Dark Woods",
  kinds: {
    item: { documentName: "Item", build: items },
    state: { documentName: "Item", build: states },
    environment: { documentName: "Item", build: environments },
    template: { documentName: "Item", build: templates },
    creature: { documentName: "Actor", hasThreats: true, build: creatures },
    character: { documentName: "Actor", build: characters },
    journal: journalKind,
    encounterTable: encounterTableKind("creatures"),
    treasureTable: treasureTableKind,
    adventure: adventureKind({
      id: RULESET_ID,
      planType: ENCOUNTER,
      stepRule,
      scale: { distance: 2, units: "m" },
      everyonesItems: (library) => library("item").filter(isBasicAction),
    }),
  },
};
