// Our own rule, as the Core Set has none.
import { partOf, type Part } from "../../../engine/rules/parts/part";
import {
  figureAt,
  plusOne,
  poolAt,
  times,
  type SteppedFigure,
  type StepRule,
} from "../../../engine/rules/steps";
import type { FighterData } from "./shapes";
import type { Stat } from "./stats";

const POINTS_GROWTH = 1.2;

/** Attack and damage are typed on each weapon, so a step gives the creature one modifier that reaches them all. */
function modifierTo(stat: Stat): SteppedFigure {
  const isIt = (part: Part): boolean =>
    part.kind === "modifier" && part.when === "worn" && part.stat === stat;
  return {
    id: stat,
    read: ({ parts }: FighterData) => parts.find(isIt)?.value ?? 0,
    write({ parts }: FighterData, value) {
      const part = parts.find(isIt);
      if (part && value === 0) parts.splice(parts.indexOf(part), 1);
      else if (part) part.value = value;
      else if (value !== 0) parts.push(partOf({ kind: "modifier", when: "worn", stat, value }));
    },
    after: plusOne(),
  };
}

export const stepRule: StepRule = {
  figures: [
    modifierTo("attack"),
    modifierTo("damage"),
    ...["armourClass", "reflexClass"].map((figure) => figureAt(`typed.${figure}`, plusOne(0))),
    ...["hp", "lp"].map((pool) => poolAt(pool, times(POINTS_GROWTH))),
  ],
  threatFactor: 1.13,
};
