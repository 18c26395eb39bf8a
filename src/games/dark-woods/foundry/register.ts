import type { PlanModel } from "../../../foundry/world/plan-model";
import {
  ABILITY,
  ARMOR,
  CHARACTER,
  CREATURE,
  EFFECT,
  ENCOUNTER,
  ENVIRONMENT,
  FORM,
  PARTY,
  TEMPLATE,
} from "../rules/shapes";
import { CharacterModel, CreatureModel } from "./models/actors";
import { DarkWoodsPartyModel } from "./models/groups";
import {
  AbilityModel,
  ArmorModel,
  EffectModel,
  EnvironmentModel,
  FormModel,
  TemplateModel,
} from "./models/items";
import { registerOptions } from "./options";
import { registerSheets } from "./sheets/register";

const ACTOR_MODELS = {
  [CHARACTER]: CharacterModel,
  [CREATURE]: CreatureModel,
  [PARTY]: DarkWoodsPartyModel,
};

export const ITEM_MODELS = {
  [ABILITY]: AbilityModel,
  [ARMOR]: ArmorModel,
  [EFFECT]: EffectModel,
  [TEMPLATE]: TemplateModel,
  [FORM]: FormModel,
  [ENVIRONMENT]: EnvironmentModel,
};

declare module "../../../foundry/entry/configuration" {
  interface ActorModels {
    [CHARACTER]: typeof CharacterModel;
    [CREATURE]: typeof CreatureModel;
    [PARTY]: typeof DarkWoodsPartyModel;
    [ENCOUNTER]: typeof PlanModel;
  }
  interface ItemModels {
    [ABILITY]: typeof AbilityModel;
    [ARMOR]: typeof ArmorModel;
    [EFFECT]: typeof EffectModel;
    [TEMPLATE]: typeof TemplateModel;
    [FORM]: typeof FormModel;
    [ENVIRONMENT]: typeof EnvironmentModel;
  }
}

export function register(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  const attributes = { bar: ["hp"], value: ["actionPoints"] };
  Object.assign(CONFIG.Actor.trackableAttributes, { [CHARACTER]: attributes, [CREATURE]: attributes });
  registerSheets();
  registerOptions();
}
