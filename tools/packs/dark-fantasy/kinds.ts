import {
  BACKGROUND,
  CLASS,
  COMBO,
  ENCOUNTER,
  FEATURE,
  GEAR,
  SKILL,
  SPECIES,
  STATUS,
  SUITE,
  TITLE,
  TRAIT,
  WEAPON,
} from "../../../src/games/dark-fantasy/rules/shapes";
import { stepRule } from "../../../src/games/dark-fantasy/rules/step-rule";
import { RULESET_ID } from "../../../src/games/dark-fantasy/rules/terms";
import { encounterTableKind } from "../adventures/encounter-tables";
import { adventureKind } from "../adventures/kind";
import { treasureTableKind } from "../adventures/treasure-tables";
import { bestiaryKind } from "../bestiary/pack";
import { journalKind } from "../journal";
import type { GamePacks } from "../pack";
import { tableKind } from "../tables";
import { characterKind } from "./characters";
import { convertedEntry } from "./converted";
import { creatureKind } from "./creatures";
import { entryKind } from "./entries";

export const darkFantasyPacks: GamePacks = {
  id: RULESET_ID,
  title: "Dark Fantasy Core Set",
  kinds: {
    species: entryKind(SPECIES),
    class: entryKind(CLASS),
    background: entryKind(BACKGROUND),
    trait: entryKind(TRAIT),
    feature: entryKind(FEATURE),
    status: entryKind(STATUS),
    title: entryKind(TITLE),
    table: tableKind(RULESET_ID),

    skill: entryKind(SKILL),
    suite: entryKind(SUITE),
    combo: entryKind(COMBO),
    weapon: entryKind(WEAPON),
    gear: entryKind(GEAR),
    creature: creatureKind,
    bestiary: bestiaryKind(convertedEntry, creatureKind),
    character: characterKind,
    journal: journalKind,
    encounterTable: encounterTableKind("bestiary"),
    treasureTable: treasureTableKind,
    adventure: adventureKind({
      id: RULESET_ID,
      planType: ENCOUNTER,
      stepRule,
      scale: { distance: 5, units: "ft" },
    }),
  },
};
