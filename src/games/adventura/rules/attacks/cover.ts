import type { Vision } from "../terms";

export const COVERS = ["none", "light", "moderate", "total"] as const;
export type Cover = (typeof COVERS)[number];

/** Null where there can be no attack. */
export const COVER_MODIFIERS: Record<Cover, number | null> = {
  none: 0,
  light: -1,
  moderate: -3,
  total: null,
};

interface Obscuring {
  /** Between adjacent squares, where that is less. */
  adjacent?: Cover;
  near: Cover;
  far?: { from: number; cover: Cover };
}

/** The Cover that weather and brush give. */
export const CONDITIONS = {
  lightRain: { near: "none" },
  moderateRain: { near: "light" },
  heavyRain: { near: "moderate" },
  lowFog: { near: "none", far: { from: 10, cover: "light" } },
  moderateFog: { near: "light", far: { from: 10, cover: "moderate" } },
  heavyFog: { near: "moderate", far: { from: 10, cover: "total" } },
  lightSnow: { near: "none" },
  moderateSnow: { near: "light" },
  heavySnow: { near: "moderate" },
  lightSandstorm: { near: "none", far: { from: 7, cover: "light" } },
  moderateSandstorm: { near: "light", far: { from: 7, cover: "moderate" } },
  heavySandstorm: { near: "moderate", far: { from: 7, cover: "total" } },
  lightBrush: { near: "light", far: { from: 10, cover: "moderate" } },
  moderateBrush: { adjacent: "light", near: "moderate", far: { from: 10, cover: "total" } },
  heavyBrush: { adjacent: "moderate", near: "total" },
} satisfies Record<string, Obscuring>;
export type Condition = keyof typeof CONDITIONS;

export const LIGHTS = ["bright", "lowLight", "darkness"] as const;
export type Light = (typeof LIGHTS)[number];

export function coverFromCondition(condition: Condition, distance: number): Cover {
  const { adjacent, near, far }: Obscuring = CONDITIONS[condition];
  if (far && distance >= far.from) return far.cover;
  return distance <= 1 ? (adjacent ?? near) : near;
}

/** Each half of the listed range past the first two is a grade more. */
export function coverFromRange(distance: number, range: number): Cover {
  if (distance <= range) return "none";
  if (distance <= range * 1.5) return "light";
  return distance <= range * 2 ? "moderate" : "total";
}

/** Cover is a grade, so several kinds never add up. */
export function heaviest(covers: readonly Cover[]): Cover {
  return COVERS.findLast((cover) => covers.includes(cover)) ?? "none";
}

/** Heat, Sonic and Aura vision do without light. */
export function lightPenalties(
  light: Light,
  vision: Record<Vision, boolean>,
): { attack: number; perception: number } {
  const none = { attack: 0, perception: 0 };
  if (light === "bright") {
    if (vision.bright) return none;
    return vision.lowLight ? { attack: -2, perception: -14 } : { attack: -1, perception: -7 };
  }
  if (vision.heat || vision.sonic || vision.aura) return none;
  return light === "lowLight" ? { attack: -1, perception: -7 } : { attack: -3, perception: -14 };
}
