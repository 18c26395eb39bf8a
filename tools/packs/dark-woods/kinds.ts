import { RULESET_ID } from "../../../src/games/dark-woods/rules/terms";
import { journalKind } from "../journal";
import type { GamePacks } from "../pack";
import { characters, creatures } from "./actors";
import { environments, items, states, templates } from "./items";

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
  },
};
