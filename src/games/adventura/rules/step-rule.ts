// Our own rule, as the GM screen has none.
import { figureAt, plusOne, poolAt, times, type StepRule } from "../../../engine/rules/steps";

const HEALTH_GROWTH = 1.15;

export const stepRule: StepRule = {
  figures: [
    ...["accuracy", "power", "dodge", "toughness", "resolve"].map((path) => figureAt(path, plusOne())),
    poolAt("hp", times(HEALTH_GROWTH)),
  ],
  threatFactor: 1.13,
};
