import { worldSetting } from "../../../foundry/base/settings";
import { SYSTEM_ID } from "../../../foundry/base/system";
import { USUAL_FEET_A_POINT } from "../rules/map/speed";
import type { HouseRules } from "../rules/shapes";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "trivium.darkFantasyFeetAPoint": number;
  }
}

export function registerOptions(): void {
  game.settings.register(SYSTEM_ID, "darkFantasyFeetAPoint", {
    ...worldSetting("DarkFantasy.Settings.FeetAPoint"),
    type: Number,
    default: USUAL_FEET_A_POINT,
  });
}

/** A blank box, or a figure that is not above 0, leaves the usual one. */
export function houseRules(): HouseRules {
  const feet = game.settings.get(SYSTEM_ID, "darkFantasyFeetAPoint");
  return { feetAPoint: feet > 0 ? feet : USUAL_FEET_A_POINT };
}
