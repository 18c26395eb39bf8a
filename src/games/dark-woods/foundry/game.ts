import { snapshotOf } from "../../../foundry/documents/snapshot";
import type { Game } from "../../../foundry/games";
import { registerSheet } from "../../../foundry/sheets/document-sheet";
import { iconPath } from "../../../foundry/system";
import { darkWoodsRules } from "../rules/ruleset";
import { ABILITY, ARMOR, CHARACTER, CREATURE, EFFECT, type Table } from "../rules/shapes";
import { stateName } from "../rules/states";
import { STATES, STATS, tell } from "../rules/terms";
import { setUpEncounter } from "./encounter-setup";
import { CharacterModel, CreatureModel } from "./models/actors";
import { combatantFields, encounterFields } from "./models/encounter";
import { AbilityModel, ArmorModel, EffectModel } from "./models/items";
import { registerOptions, tableOptions } from "./options";
import { FighterSheet } from "./sheets/fighter-sheet";
import { AbilitySheet, ArmorSheet, EffectSheet } from "./sheets/item-sheets";

declare module "../../../foundry/configuration" {
  interface ActorModels {
    [CHARACTER]: typeof CharacterModel;
    [CREATURE]: typeof CreatureModel;
  }
  interface ItemModels {
    [ABILITY]: typeof AbilityModel;
    [ARMOR]: typeof ArmorModel;
    [EFFECT]: typeof EffectModel;
  }
}

function register(): void {
  Object.assign(CONFIG.Actor.dataModels, { [CHARACTER]: CharacterModel, [CREATURE]: CreatureModel });
  Object.assign(CONFIG.Item.dataModels, {
    [ABILITY]: AbilityModel,
    [ARMOR]: ArmorModel,
    [EFFECT]: EffectModel,
  });
  const attributes = { bar: ["hp"], value: ["actionPoints"] };
  Object.assign(CONFIG.Actor.trackableAttributes, { [CHARACTER]: attributes, [CREATURE]: attributes });

  registerSheet(Actor, FighterSheet, [CHARACTER, CREATURE]);
  registerSheet(Item, AbilitySheet, [ABILITY]);
  registerSheet(Item, ArmorSheet, [ARMOR]);
  registerSheet(Item, EffectSheet, [EFFECT]);
  registerOptions();
}

export const darkWoods: Game = {
  rules: darkWoodsRules,
  name: tell("Name"),
  actorTypes: [CHARACTER, CREATURE],
  itemTypes: [ABILITY, ARMOR, EFFECT],
  // A token with no icon for its health is healthy.
  statuses: STATES.filter((state) => state !== "healthy").map((state) => ({
    state,
    name: stateName(state),
    img: iconPath(`dark-woods/states/${state}`),
    isOverlay: state === "dead" || state === "dying",
  })),
  defeatedState: "dead",
  stats: STATS.map((id) => ({ id, label: tell(`Stat.${id}`) })),
  encounterFields,
  combatantFields,
  options: tableOptions,
  configureEncounter: (combat) => setUpEncounter(combat, snapshotOf(darkWoods, [], combat) as Table),
  register,
};
