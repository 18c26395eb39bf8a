import { isQuickRow } from "../fighters";
import type { Fighter, FighterData } from "../shapes";

const RALLY_TN = 10;
const POINTS_PER_RALLY_STEP = 7;
const FINAL_CHANCE_TN = 7;

type Health = FighterData["hp"];

export type Band = "fine" | "fatigued" | "unconscious" | "finalChance";

export function deathThreshold({ max }: Health): number {
  return -Math.ceil(max / 2);
}

/** What a Health means for a creature that has just been damaged to it. */
export function bandOf(health: Health): Band {
  if (health.value <= deathThreshold(health)) return "finalChance";
  if (health.value <= 0) return "unconscious";
  return health.value * 4 <= health.max ? "fatigued" : "fine";
}

export function rallyTn({ value }: Health): number {
  return RALLY_TN + Math.floor(Math.max(0, -value) / POINTS_PER_RALLY_STEP);
}

export function finalChanceTn(health: Health): number {
  return FINAL_CHANCE_TN + deathThreshold(health) - health.value;
}

export function isDead(fighter: Fighter): boolean {
  if (isQuickRow(fighter)) return fighter.combatant?.defeated === true;
  return fighter.effects.some(({ system }) => system.state === "dead");
}

/** Unconscious from its Health, which a Rally ends. */
export function isDown({ system }: Fighter): boolean {
  return system.hp.value <= 0 && !system.isRallied;
}
