import { catalogName } from "../../../../../banes-and-boons/rules/catalog/catalog";
import { gamePhrase, type Hazard } from "../../terms";
import {
  breathSpan,
  dailyNeed,
  daysEndured,
  feltTemperature,
  minutesPerCheck,
  stagesOf,
  type Deprivation,
} from "../../world/environment";
import { escalatingTn } from "../../world/escalating";
import { ABUNDANCES, foragingTn, foragingYield } from "../../world/exploring";
import { HAZARD_WAYS } from "../../world/hazards";
import { keysOf } from "../../world/step";
import { TASKS } from "../../world/tasks";
import { calculator, type Result } from "../calculator";
import { oneOf, onlyFor, whole, wholeOrBlank } from "../fields";
import { resultButton, figure, inUnit, remark, taskButton, timeSpan, waysOf } from "../results";

const WANTS: Deprivation[] = ["hunger", "thirst", "sleep"];

function hazardResults(hazard: Hazard, check: number, period: { minutes?: number } = {}): Result[] {
  const stages = stagesOf(hazard).map((stage) =>
    stage === "death" ? gamePhrase("Screen.Death") : catalogName(stage),
  );
  return [
    figure(
      "tn",
      escalatingTn(hazard, check),
      resultButton("faceHazard", "faceHazard", { hazard }),
      resultButton("beginHazard", "beginHazard", { hazard, ...period }),
      resultButton("recover", "recoverFromHazard", { hazard }),
    ),
    waysOf(HAZARD_WAYS[hazard]),
    remark("stages", { stages }),
  ];
}

export const exposure = calculator(
  "exposure",
  { degrees: whole(42), humidity: wholeOrBlank(0, 100), check: whole(1, 1) },
  ({ degrees, humidity, check }) => {
    const felt = feltTemperature(degrees, humidity);
    const minutes = minutesPerCheck(felt);
    const feels = figure("felt", gamePhrase("Screen.Celsius", { degrees: felt }));
    if (minutes !== null)
      return [feels, figure("interval", timeSpan(minutes)), ...hazardResults("exposure", check, { minutes })];
    return [
      feels,
      remark("noHazard", {}, resultButton("recover", "recoverFromHazard", { hazard: "exposure" })),
    ];
  },
);

export const breath = calculator(
  "breath",
  { constitution: whole(0), check: whole(1, 1) },
  ({ constitution, check }) => [
    figure("breath", inUnit("minutes", breathSpan(constitution))),
    figure(
      "beforeChecks",
      inUnit("rounds", breathSpan(constitution)),
      resultButton("drown", "giveEffect", { key: "drowning" }),
    ),
    figure("tn", escalatingTn("drowning", check)),
    remark("drowning"),
  ],
);

export const wants = calculator(
  "wants",
  {
    want: oneOf(WANTS, "Screen.Hazard"),
    constitution: whole(0),
    sizeRating: onlyFor("want", ["hunger", "thirst"], whole(7, 0)),
    check: whole(1, 1),
  },
  ({ want, constitution, sizeRating, check }) => [
    figure("endured", inUnit("days", daysEndured(want, constitution))),
    ...(want === "sleep"
      ? []
      : [
          figure(
            "dailyNeed",
            inUnit(want === "hunger" ? "grams" : "milliliters", dailyNeed(want, sizeRating)),
          ),
        ]),
    ...hazardResults(want, check),
    remark(want, { days: inUnit("days", Math.max(0, constitution)) }),
  ],
);

export const foraging = calculator(
  "foraging",
  {
    abundance: oneOf(keysOf(ABUNDANCES), "Screen.Abundance", "normal"),
    season: whole(0),
    result: whole(12),
    rank: whole(1, 0),
  },
  ({ abundance, season, result, rank }) => {
    const tn = foragingTn(abundance, season);
    return [
      figure("tn", tn, taskButton("forage", { tn })),
      figure("yield", foragingYield(result, rank, tn)),
      waysOf(TASKS.forage.ways),
    ];
  },
);
