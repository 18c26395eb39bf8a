import type { MapRules } from "../../../../engine/rules/map-rules";
import { itemsOf } from "../fighters";
import { WEAPON, type DarkFantasy } from "../shapes";
import { areaOf } from "./areas";
import { move, movePreview } from "./moving";

export const mapRules: MapRules<DarkFantasy> = {
  aim(context, intent) {
    const user = context.creature(intent.actor);
    const weapon = itemsOf(user, WEAPON).find(({ uuid }) => uuid === intent.item);
    return weapon ? areaOf(context, user, weapon, intent.aim) : null;
  },
  movePreview,
  move,
};
