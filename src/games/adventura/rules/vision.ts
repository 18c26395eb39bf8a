import type { Vision } from "./terms";

const BASE_RANGES: Partial<Record<Vision, number>> = { heat: 21, sonic: 7 };

/** In squares. Null for a kind of vision that reaches as far as the light does. */
export function sightRange(vision: Vision, level: number): number | null {
  const base = BASE_RANGES[vision];
  return base === undefined ? null : base + level;
}
