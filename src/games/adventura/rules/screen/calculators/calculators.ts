import type { Calculator } from "../calculator";
import { falling, stoppingFalls } from "./falls";
import { conjuring, terrain } from "./ground";
import { amount, check, rating } from "./powers";
import { light, vision, weather } from "./surroundings";
import { breath, exposure, foraging, wants } from "./survival";
import { sundering, traps } from "./things";
import { effort, jumping, overland, swimming, tracking, trails } from "./travel";

export const CALCULATORS: Record<"fight" | "ground" | "survival" | "travel", Calculator[]> = {
  fight: [check, amount, falling, stoppingFalls, rating, sundering],
  ground: [terrain, weather, light, vision, conjuring, traps],
  survival: [exposure, wants, breath, foraging],
  travel: [overland, swimming, effort, jumping, tracking, trails],
};
