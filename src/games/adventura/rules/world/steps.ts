import { catchFall, endFall, fall, flyingStop, startFall } from "./gravity";
import { beginHazard, faceHazard, recoverFromHazard } from "./hazards";
import { dazzle, giveEffect, rollAmount } from "./inflicting";
import type { WorldStep } from "./step";
import { rollCheck, rollTask } from "./tasks";

/** What the GM screen can do to the selected tokens. */
export const WORLD_STEPS = {
  rollCheck,
  rollTask,
  rollAmount,
  giveEffect,
  dazzle,
  beginHazard,
  faceHazard,
  recoverFromHazard,
  fall,
  startFall,
  endFall,
  flyingStop,
  catchFall,
} satisfies Record<string, WorldStep>;

export type WorldStepId = keyof typeof WORLD_STEPS;
