import { isOneOf } from "../../../engine/text";
import type { Game, Status } from "../../../foundry/games";
import { registerSheet } from "../../../foundry/sheets/document-sheet";
import { typeIconPath } from "../../../foundry/system";
import { BLANK_ITEMS } from "../rules/blanks";
import { optionsOf } from "../rules/choices";
import { darkFantasyRules } from "../rules/ruleset";
import { CHARACTER, CREATURE, type ItemType } from "../rules/shapes";
import { STATS } from "../rules/stats";
import { CONDITIONS, RULESET_ID, STATES, tell } from "../rules/terms";
import { makeRandomNpc } from "./building/windows";
import { combatantFields, encounterFields, entryModel, FighterModel, type EntryModel } from "./models/models";
import { CharacterSheet } from "./sheets/character-sheet";
import { CreatureSheet } from "./sheets/creature-sheet";
import { EntrySheet } from "./sheets/entry-sheet";

declare module "../../../foundry/configuration" {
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
  registerSheet(Actor, CharacterSheet, [CHARACTER]);
  registerSheet(Actor, CreatureSheet, [CREATURE]);
  registerSheet(Item, EntrySheet, ITEM_TYPES);
}

function statusOf(state: string): Status {
  return {
    state,
    img: typeIconPath(`${RULESET_ID}-${state}`),
    name: tell(`State.${state}`),
    isOverlay: ["unconscious", "coma", "dead"].includes(state),
    isSettable: isOneOf(CONDITIONS, state),
  };
}

export const darkFantasy: Game = {
  rules: darkFantasyRules,
  name: tell("Name"),
  actorTypes: ACTOR_TYPES,
  groupTypes: [],
  itemTypes: ITEM_TYPES,
  statuses: STATES.map(statusOf),
  defeatedState: "dead",
  stats: optionsOf("Stat", STATS),
  encounterFields,
  combatantFields,
  options: () => ({}),
  sceneData: () => ({}),
  isHomeToBanes: false,
  tools: [
    {
      directory: "Actor",
      label: tell("Sheet.RandomNpc"),
      icon: "fa-dice",
      isForGm: true,
      open: makeRandomNpc,
    },
  ],
  register,
};
