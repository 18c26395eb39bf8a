import type { GameModule, Tool } from "../../../foundry/base/games";
import { requireLoaded } from "../../../foundry/base/lazy-loading";
import { iconPath } from "../../../foundry/base/system";
import { entryOf, snapshotOfFight } from "../../../foundry/world/snapshot";
import { labelDiceByTarget } from "../rules/migrations";
import { darkWoodsRules } from "../rules/ruleset";
import {
  CHARACTER,
  CREATURE,
  ENCOUNTER,
  ENVIRONMENT,
  PARTY,
  type EnvironmentItem,
  type Snapshot,
} from "../rules/shapes";
import { gamePhrase, RULESET_ID, STATES } from "../rules/terms";
import { setUpEncounter } from "./encounter-setup";
import { addEnvironment, configureEnvironment, environmentOf } from "./environment";
import { filters } from "./filters";
import { darkWoodsGame } from "./lookup";
import { combatantFields, encounterFields } from "./models/encounter";
import { optionalRules } from "./options";
import { partyAdditions, showEventsOnChanges } from "./party/additions";
import { ITEM_MODELS, register } from "./register";

const TOOLS: Tool[] = [
  {
    directory: "Scene",
    label: gamePhrase("Tool.Environment"),
    icon: "fa-tree",
    isForGm: true,
    open: configureEnvironment,
  },
];

async function dropOnMap(item: Item.Implementation): Promise<void> {
  if (item.type === ENVIRONMENT) await addEnvironment(entryOf<EnvironmentItem>(item).system.environment);
}

export const darkWoods: GameModule = {
  id: RULESET_ID,
  name: gamePhrase("Name"),
  pitch: gamePhrase("Pitch"),
  actorTypes: [CHARACTER, CREATURE],
  creatureType: CREATURE,
  groupTypes: [PARTY, ENCOUNTER],
  partyType: PARTY,
  party: partyAdditions,
  planType: ENCOUNTER,
  builder: async () => (await requireLoaded(import("./encounter-builder"))).additions,
  itemTypes: Object.keys(ITEM_MODELS),
  // A token with no icon for its health is healthy.
  statuses: STATES.filter((state) => state !== "healthy").map((state) => ({
    state,
    name: gamePhrase(`State.${state}`),
    img: iconPath(`dark-woods/states/${state}`),
    isOverlay: state === "dead" || state === "dying",
    isSettable: true,
  })),
  defeatedState: "dead",
  healthPools: [{ path: "system.hp", label: gamePhrase("HitPoints") }],
  scale: { distance: 2, units: "m" },
  terrains: [{ id: "difficult", label: gamePhrase("Map.Terrain") }],
  encounterFields,
  combatantFields,
  register,
  rules: darkWoodsRules,
  labelDiceByTarget,
  options: optionalRules,
  sceneData: (scene) => ({ environment: environmentOf(scene) }),
  tools: TOOLS,
  importer: async () => (await requireLoaded(import("./importer"))).importer,
  dropOnMap,
  configureEncounter: (combat) =>
    setUpEncounter(combat, snapshotOfFight(darkWoodsGame(), combat) as Snapshot),
  start: showEventsOnChanges,
  filters,
};
