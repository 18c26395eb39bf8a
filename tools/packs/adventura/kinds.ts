import { ENCOUNTER, HERO, NPC } from "../../../src/games/adventura/rules/shapes";
import { stepRule } from "../../../src/games/adventura/rules/step-rule";
import { RULESET_ID } from "../../../src/games/adventura/rules/terms";
import { encounterTableKind } from "../adventures/encounter-tables";
import { adventureKind } from "../adventures/kind";
import { treasureTableKind } from "../adventures/treasure-tables";
import { bestiaryKind } from "../bestiary/pack";
import type { GamePacks } from "../pack";
import { actions } from "./actions";
import { fighterKind } from "./actors";
import { convertedEntry } from "./converted";
import { items } from "./items";

export const adventuraPacks: GamePacks = {
  id: RULESET_ID,
  title: "Adventura",
  kinds: {
    action: { documentName: "Item", build: actions },
    item: { documentName: "Item", build: items },
    creature: fighterKind(NPC),
    bestiary: bestiaryKind(convertedEntry, fighterKind(NPC)),
    hero: fighterKind(HERO),
    encounterTable: encounterTableKind("bestiary"),
    treasureTable: treasureTableKind,
    adventure: adventureKind({
      id: RULESET_ID,
      planType: ENCOUNTER,
      stepRule,
      scale: { distance: 1, units: "sq" },
    }),
  },
};
