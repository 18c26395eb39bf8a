import { abilitiesAutomated, threatOrder } from "./bestiary";
import { mapGrowth, roundGrowth } from "./growth";
import { abilitiesUsed, planningFigures, policyVsNearest } from "./policy";
import { poolSpeedup } from "./pool";
import { attackVsDiceRoller, forecastMemoryGrowth, mapForecastVsBareLoop } from "./speed";
import { tableFigures } from "./table";

const TARGETS = {
  attackVsDiceRoller: { least: 2 },
  mapForecastVsBareLoop: { least: 1 / 10_000 },
  policyVsNearest: { least: 0.62 },
  abilitiesUsed: { least: 0.9 },
  abilitiesAutomated: { least: 0.9 },
  threatOrder: { least: 0.85 },
  planVsAttack: { most: 3_000 },
  planGrowth: { most: 3 },
  roundGrowth: { most: 12 },
  mapGrowth: { most: 12 },
  turnGrowth: { most: 1.5 },
  writesPerAttack: { most: 6 },
  forecastMemoryGrowth: { most: 1.2 },
  poolSpeedup: { least: 1.6 },
  bundleGzipBytes: { most: 220_000 },
};

const figures = {
  attackVsDiceRoller: attackVsDiceRoller(),
  mapForecastVsBareLoop: mapForecastVsBareLoop(),
  policyVsNearest: policyVsNearest(),
  abilitiesUsed: abilitiesUsed(),
  abilitiesAutomated: abilitiesAutomated(),
  threatOrder: threatOrder(),
  ...planningFigures(),
  roundGrowth: roundGrowth(),
  mapGrowth: mapGrowth(),
  forecastMemoryGrowth: forecastMemoryGrowth(),
  poolSpeedup: await poolSpeedup(),
  ...(await tableFigures()),
};

const rounded = (_key, value) =>
  typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

for (const [key, { least, most }] of Object.entries(TARGETS)) {
  const { value, ...details } = figures[key];
  const isMet = least ? value >= least : value <= most;
  const target = least ? `at least ${least}` : `at most ${most}`;
  console.log(
    `${key}: ${rounded(key, value)} (${target}: ${isMet ? "met" : "MISSED"})\n  ${JSON.stringify(details, rounded)}`,
  );
}
if (process.argv.includes("--json"))
  console.log(
    JSON.stringify(Object.fromEntries(Object.keys(TARGETS).map((key) => [key, figures[key].value]))),
  );
