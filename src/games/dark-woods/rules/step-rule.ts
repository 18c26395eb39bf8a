// Our own rule. A step is worth about the 10 Character Points that part the book's easier, fair and harder fights.
import { figureAt, plusOne, times, type SteppedFigure, type StepRule } from "../../../engine/rules/steps";
import { MOST_PIPS, readPower, writePower } from "./attributes";
import type { FighterData } from "./shapes";
import { DEFENSES } from "./terms";

const PIPS_A_DIE = MOST_PIPS + 1;
const GROWTH = 1.1;

const powerInPips: SteppedFigure = {
  id: "attributes.power",
  read({ attributes }: FighterData) {
    const { dice, pips } = readPower(attributes.power);
    return dice * PIPS_A_DIE + pips;
  },
  write({ attributes }: FighterData, pips) {
    attributes.power = writePower({ dice: Math.floor(pips / PIPS_A_DIE), pips: pips % PIPS_A_DIE });
  },
  after: times(GROWTH),
};

export const stepRule: StepRule = {
  figures: [
    ...DEFENSES.map((defense) => figureAt(`attributes.${defense}`, plusOne(0))),
    figureAt("attributes.coordination", plusOne()),
    // Hit Points follow Toughness by themselves.
    figureAt("attributes.toughness", times(GROWTH)),
    powerInPips,
  ],
  threatFactor: 1.2,
};
