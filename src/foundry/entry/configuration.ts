import type { CarriedLight } from "../world/carried-light";
import type { CardModel } from "../cards/cards";
import type { TimedEffectModel } from "../world/effect-model";
import type { TriviumCombat } from "./combat";

/** Each game and effect module adds its own types to these. */
/* eslint-disable @typescript-eslint/no-empty-object-type */
export interface ActorModels {}
export interface ItemModels {}
export interface EffectModels {
  timed: typeof TimedEffectModel;
}

export interface SceneFlags {}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: { trivium: { favourites: string[] } };
    Scene: { trivium: SceneFlags };
    User: { trivium: { standingAnswers: Record<string, string>; hasLaunched: boolean } };
    Token: { trivium: { broughtBy: string; stride: (string | number)[]; carriedLight: CarriedLight | null } };
  }

  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Combat: typeof TriviumCombat;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: TriviumCombat<SubType>;
  }

  interface DataModelConfig {
    Actor: ActorModels;
    Item: ItemModels;
    ActiveEffect: EffectModels;
    ChatMessage: { outcome: typeof CardModel };
  }
}
