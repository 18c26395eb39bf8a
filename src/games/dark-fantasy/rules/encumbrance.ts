import { inForce, speedUnder } from "../../../banes-and-boons/rules/in-force";
import { memoizedFor, memoizedWithEffects } from "../../../engine/core/memo";
import { totalOf, withoutZeros, type Modifier } from "../../../engine/core/modifiers";
import { nameOf } from "../../../engine/core/text";
import { ratingOf } from "./attributes";
import { mayHave } from "./bonus-sources";
import { baneModifiers, has, modifiersOf } from "./bonuses";
import { loadOf } from "./load";
import type { Fighter } from "./shapes";
import { gamePhrase, type Load } from "./terms";
import { wornBy } from "./worn";

type Penalties = Partial<Record<"initiative" | "attack" | "damage" | "skills", number>>;

const TRAINED: Partial<Record<Load, Penalties>> = {
  heavy: { initiative: -2 },
  veryHeavy: { initiative: -8, attack: -8, damage: -5, skills: -12 },
  heroic: { initiative: -12, attack: -10, damage: -8, skills: -20 },
};

const UNTRAINED: Partial<Record<Load, Penalties>> = {
  light: { attack: -2, skills: -3 },
  medium: { initiative: -2, attack: -3, skills: -5 },
  heavy: { initiative: -5, attack: -5, damage: -2, skills: -8 },
  veryHeavy: { initiative: -10, attack: -12, damage: -7, skills: -15 },
  heroic: { initiative: -15, attack: -12, damage: -10, skills: -25 },
};

const SPEED_LEFT: Record<Load, number> = {
  none: 1,
  light: 1,
  medium: 3 / 4,
  heavy: 1 / 2,
  veryHeavy: 1 / 3,
  heroic: 0,
};

export const isTrained = memoizedWithEffects((fighter: Fighter): boolean =>
  wornBy(fighter).every(({ system: { kind } }) => kind === "shield" || has(fighter, `${kind}ArmourUse`)),
);

export const loadModifiers = memoizedFor(
  "byEffects",
  (fighter: Fighter, figure: keyof Penalties): Modifier[] => {
    const [load, trained] = [loadOf(fighter), isTrained(fighter)];
    if (load === "none") return [];
    const label = gamePhrase(trained ? "Modifier.load" : "Modifier.untrainedLoad", {
      load: gamePhrase(`Load.${load}`),
    });
    const ofArmour = wornBy(fighter).map((armour) => ({
      label: nameOf(fighter, armour),
      value: armour.system.skillPenalty,
    }));
    return withoutZeros([
      ...(figure === "skills" ? ofArmour : []),
      { label, value: (trained ? TRAINED : UNTRAINED)[load]?.[figure] ?? 0 },
    ]);
  },
);

/** Someone under a heroic load can barely move, which is taken as a Speed of 1. */
export function speedOf(fighter: Fighter): number {
  const rating = Math.max(0, ratingOf(fighter, "speed"));
  const laden = Math.max(Math.min(rating, 1), Math.floor(rating * SPEED_LEFT[loadOf(fighter)]));
  return speedUnder(inForce(fighter), laden, totalOf(baneModifiers(fighter, "speed")));
}

/** Its Speed towards a foe, which a stance may hold down. */
export function advanceOf(fighter: Fighter): number {
  if (!mayHave(fighter, "mostAdvance")) return speedOf(fighter);
  const limits = modifiersOf(fighter, ["mostAdvance"]).map(({ value }) => value);
  return Math.min(speedOf(fighter), ...limits);
}
