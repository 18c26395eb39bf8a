import { isOneOf } from "../../../engine/core/text";
import type { GameModule, Status } from "../../../foundry/base/games";
import { requireLoaded } from "../../../foundry/base/lazy-loading";
import { typeIconPath } from "../../../foundry/base/system";
import { BLANK_ITEMS } from "../rules/blanks";
import { DIFFICULT } from "../rules/map/speed";
import { darkFantasyRules } from "../rules/ruleset";
import { CHARACTER, CREATURE, ENCOUNTER, PARTY, type ItemType } from "../rules/shapes";
import { statName } from "../rules/stats";
import { CONDITIONS, gamePhrase, RULESET_ID, STATES } from "../rules/terms";
import { filters } from "./filters";
import { combatantFields, encounterFields, entryModel, FighterModel, type EntryModel } from "./models/models";
import { houseRules, registerOptions } from "./options";
import { registerSheets } from "./sheets/register";
import { followUndoneStudies } from "./undone-studies";

declare module "../../../foundry/entry/configuration" {
  interface ActorModels {
    [CHARACTER]: typeof FighterModel;
    [CREATURE]: typeof FighterModel;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface ItemModels extends Record<ItemType, typeof EntryModel> {}
}

const ACTOR_TYPES = [CHARACTER, CREATURE];
const ITEM_TYPES = Object.keys(BLANK_ITEMS) as ItemType[];

function register(): void {
  for (const type of ACTOR_TYPES) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: FighterModel });
    Object.assign(CONFIG.Actor.trackableAttributes, {
      [type]: { bar: ["hp", "lp"], value: ["shock", "wounds", "fatigue"] },
    });
  }
  for (const type of ITEM_TYPES) Object.assign(CONFIG.Item.dataModels, { [type]: entryModel(type) });
  registerSheets();
  registerOptions();
  followUndoneStudies();
}

function statusOf(state: string): Status {
  return {
    state,
    img: typeIconPath(`${RULESET_ID}-${state}`),
    name: gamePhrase(`State.${state}`),
    isOverlay: ["unconscious", "coma", "dead"].includes(state),
    isSettable: isOneOf(CONDITIONS, state),
  };
}

export const darkFantasy: GameModule = {
  id: RULESET_ID,
  name: gamePhrase("Name"),
  pitch: gamePhrase("Pitch"),
  actorTypes: ACTOR_TYPES,
  creatureType: CREATURE,
  groupTypes: [PARTY, ENCOUNTER],
  partyType: PARTY,
  planType: ENCOUNTER,
  itemTypes: ITEM_TYPES,
  statuses: STATES.map(statusOf),
  defeatedState: "dead",
  healthPools: [
    { path: "system.hp", label: statName("hitPoints") },
    { path: "system.lp", label: statName("lifePoints") },
  ],
  scale: { distance: 5, units: "ft" },
  terrains: [{ id: DIFFICULT, label: gamePhrase("Map.Difficult") }],
  encounterFields,
  combatantFields,
  register,
  rules: darkFantasyRules,
  options: houseRules,
  sceneData: () => ({}),
  tools: [
    {
      directory: "Actor",
      label: gamePhrase("Sheet.RandomNpc"),
      icon: "fa-dice",
      isForGm: true,
      open: async () => (await requireLoaded(import("./building/windows"))).makeRandomNpc(),
    },
  ],
  importer: async () => ({
    notation: (await requireLoaded(import("../rules/stat-blocks/notation"))).notation,
    example: gamePhrase("Import.Example"),
  }),
  filters,
};
