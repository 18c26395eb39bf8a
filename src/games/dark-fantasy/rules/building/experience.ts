import type { Fighter } from "../shapes";

/** The running totals at which levels 1 to 20 are reached. */
const CHART = [
  0, 1000, 2000, 4000, 6000, 9000, 12_000, 16_000, 20_000, 25_000, 30_000, 36_000, 42_000, 49_000, 56_000,
  64_000, 72_000, 81_000, 90_000, 100_000,
];
const CHART_END = Math.max(...CHART);
const EACH_LATER_LEVEL = 10_000;

function experienceFor(level: number): number {
  return CHART[Math.max(0, level - 1)] ?? CHART_END + (level - CHART.length) * EACH_LATER_LEVEL;
}

export function nextLevelAt({ system }: Fighter): number {
  return experienceFor(system.level + 1);
}

export function canLevelUp(fighter: Fighter): boolean {
  return fighter.system.experience >= nextLevelAt(fighter);
}

export function givesSavePoint(level: number): boolean {
  return level % 2 === 0;
}

export function givesAttributePoint(level: number): boolean {
  return level % 3 === 0;
}
