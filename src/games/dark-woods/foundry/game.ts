import { entryOf, snapshotOf } from "../../../foundry/documents/snapshot";
import type { Game, Point, Tool } from "../../../foundry/games";
import { iconPath } from "../../../foundry/system";
import { darkWoodsRules } from "../rules/ruleset";
import {
  CHARACTER,
  CREATURE,
  ENCOUNTER,
  ENVIRONMENT,
  PARTY,
  type EnvironmentItem,
  type Table,
} from "../rules/shapes";
import { stateName } from "../rules/states";
import { STATES, STATS, tell } from "../rules/terms";
import { setUpEncounter } from "./encounter-setup";
import { placeParty, placePlan } from "./encounters/place";
import { planEncounter } from "./encounters/plan-sheet";
import { addEnvironment, configureEnvironment, environmentOf } from "./environment";
import { openImporter } from "./importer/importer-window";
import { combatantFields, encounterFields } from "./models/encounter";
import { tableOptions } from "./options";
import { openParty, openWindowsOnCue } from "./party/opening";
import { ITEM_MODELS, register } from "./register";

const TOOLS: Tool[] = [
  { directory: "Actor", label: tell("Tool.Party"), icon: "fa-people-group", isForGm: false, open: openParty },
  {
    directory: "Actor",
    label: tell("Tool.Plan"),
    icon: "fa-scale-balanced",
    isForGm: true,
    open: planEncounter,
  },
  {
    directory: "Actor",
    label: tell("Tool.Import"),
    icon: "fa-paste",
    isForGm: true,
    open: () => openImporter(),
  },
  {
    directory: "Scene",
    label: tell("Tool.Environment"),
    icon: "fa-tree",
    isForGm: true,
    open: configureEnvironment,
  },
];

async function dropOnMap(document: Actor.Implementation | Item.Implementation, point: Point): Promise<void> {
  if (document instanceof Actor) await (document.type === PARTY ? placeParty : placePlan)(document, point);
  if (document.type === ENVIRONMENT)
    await addEnvironment(entryOf<EnvironmentItem>(document).system.environment);
}

export const darkWoods: Game = {
  rules: darkWoodsRules,
  name: tell("Name"),
  actorTypes: [CHARACTER, CREATURE],
  groupTypes: [PARTY, ENCOUNTER],
  partyType: PARTY,
  itemTypes: Object.keys(ITEM_MODELS),
  // A token with no icon for its health is healthy.
  statuses: STATES.filter((state) => state !== "healthy").map((state) => ({
    state,
    name: stateName(state),
    img: iconPath(`dark-woods/states/${state}`),
    isOverlay: state === "dead" || state === "dying",
    isSettable: true,
  })),
  defeatedState: "dead",
  stats: STATS.map((id) => ({ id, label: tell(`Stat.${id}`) })),
  encounterFields,
  combatantFields,
  options: tableOptions,
  sceneData: (scene) => ({ environment: environmentOf(scene) }),
  isHomeToBanes: false,
  tools: TOOLS,
  dropOnMap,
  configureEncounter: (combat) => setUpEncounter(combat, snapshotOf(darkWoods, [], combat) as Table),
  register,
  start: openWindowsOnCue,
};
