import type { GameModule, Status } from "../../../foundry/base/games";
import { requireLoaded } from "../../../foundry/base/lazy-loading";
import { typeIconPath } from "../../../foundry/base/system";
import { actorAt } from "../../../foundry/world/lookup";
import { quickRowAt } from "../../../foundry/world/quick-rows";
import { blankFighter } from "../rules/blanks";
import { labelDiceByTarget } from "../rules/migrations";
import { adventuraRules } from "../rules/ruleset";
import { ACTION, COMPANION, ENCOUNTER, GEAR, HERO, NPC, PARTY, POWER, WEAPON } from "../rules/shapes";
import { gamePhrase, MARKERS, POSTURES, RULESET_ID, TERRAINS } from "../rules/terms";
import { filters } from "./filters";
import { combatantFields, FighterModel } from "./models/actors";
import { ActionModel, GearModel, PowerModel, WeaponModel } from "./models/items";
import { diagonals, optionalRules, registerOptions } from "./options";
import { registerSheets } from "./sheets/register";
import { configureSurroundings, surroundingsOf } from "./surroundings";
import { trackerSlots } from "./tracker/slots";

declare module "../../../foundry/entry/configuration" {
  interface ActorModels {
    [HERO]: typeof FighterModel;
    [NPC]: typeof FighterModel;
    [COMPANION]: typeof FighterModel;
  }
  interface ItemModels {
    [WEAPON]: typeof WeaponModel;
    [POWER]: typeof PowerModel;
    [GEAR]: typeof GearModel;
    [ACTION]: typeof ActionModel;
  }
}

const ACTOR_TYPES = [HERO, NPC, COMPANION];
const ITEM_MODELS = { [WEAPON]: WeaponModel, [POWER]: PowerModel, [GEAR]: GearModel, [ACTION]: ActionModel };

function register(): void {
  for (const type of ACTOR_TYPES) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: FighterModel });
    Object.assign(CONFIG.Actor.trackableAttributes, {
      [type]: { bar: ["hp"], value: ["morale", "retaliation"] },
    });
  }
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  registerSheets();
  registerOptions();
}

function statusOf(state: string): Status {
  const img = typeIconPath(`${RULESET_ID}-${state}`);
  return {
    state,
    img,
    name: gamePhrase(`State.${state}`),
    isOverlay: state === "dead" || state === "down",
    isSettable: state === "dead" || state === "unaware",
  };
}

export const adventura: GameModule = {
  id: RULESET_ID,
  name: gamePhrase("Name"),
  pitch: gamePhrase("Pitch"),
  actorTypes: ACTOR_TYPES,
  creatureType: NPC,
  groupTypes: [PARTY, ENCOUNTER],
  partyType: PARTY,
  planType: ENCOUNTER,
  itemTypes: Object.keys(ITEM_MODELS),
  statuses: [...MARKERS, ...POSTURES].map(statusOf),
  defeatedState: "dead",
  healthPools: [{ path: "system.hp", label: gamePhrase("Sheet.Health") }],
  scale: { distance: 1, units: "sq" },
  terrains: TERRAINS.map((id) => ({ id, label: gamePhrase(`Screen.Terrain.${id}`) })),
  encounterFields: () => ({}),
  combatantFields,
  register,
  rules: adventuraRules,
  labelDiceByTarget: (record) =>
    labelDiceByTarget(record, (uuid) => (actorAt(uuid) ?? quickRowAt(uuid))?.name ?? ""),
  options: optionalRules,
  sceneData: surroundingsOf,
  diagonals,
  quickRow: blankFighter,
  tracker: trackerSlots,
  tools: [
    {
      directory: "Actor",
      label: gamePhrase("Screen.Title"),
      icon: "fa-book-open",
      isForGm: true,
      open: async () => (await requireLoaded(import("./screen/screen-window"))).openScreen(),
    },
    {
      directory: "Scene",
      label: gamePhrase("Scene.Tool"),
      icon: "fa-cloud-moon",
      isForGm: true,
      open: configureSurroundings,
    },
  ],
  importer: async () => ({
    notation: (await requireLoaded(import("../rules/stat-blocks/notation"))).notation,
    example: gamePhrase("Import.Example"),
  }),
  filters,
};
