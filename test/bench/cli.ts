import { abilitiesAutomated, threatOrder } from "./bestiary";
import { mapGrowth, roundGrowth } from "./growth";
import { abilitiesUsed, planningFigures, policyVsNearest } from "./policy";
import { poolSpeedup } from "./pool";
import { attackVsDiceRoller, forecastMemoryGrowth, mapForecastVsBareLoop } from "./speed";
import { suggestInBand } from "./suggest";
import { tableFigures } from "./table";

const TARGETS = {
  attackVsDiceRoller: { least: 2 },
  mapForecastVsBareLoop: { least: 1 / 10_000 },
  policyVsNearest: { least: 0.62 },
  abilitiesUsed: { least: 0.9 },
  abilitiesAutomated: { least: 0.9 },
  threatOrder: { least: 0.85 },
  suggestInBand: { least: 0.85 },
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

const MEASURED_ALONE = {
  attackVsDiceRoller,
  mapForecastVsBareLoop,
  policyVsNearest,
  abilitiesUsed,
  abilitiesAutomated,
  threatOrder,
  suggestInBand,
  roundGrowth,
  mapGrowth,
  forecastMemoryGrowth,
  poolSpeedup,
};

const MEASURED_TOGETHER = {
  planVsAttack: planningFigures,
  planGrowth: planningFigures,
  turnGrowth: tableFigures,
  writesPerAttack: tableFigures,
  bundleGzipBytes: tableFigures,
};

const asked = process.argv.slice(2).filter((word) => word !== "--json");
const unknown = asked.find((key) => !Object.hasOwn(TARGETS, key));
if (unknown)
  throw new Error(`There is no figure called "${unknown}". Use any of: ${Object.keys(TARGETS).join(", ")}.`);
const keys = asked.length > 0 ? asked : Object.keys(TARGETS);

const figures = {};
for (const key of keys) {
  if (key in MEASURED_ALONE) figures[key] = await MEASURED_ALONE[key]();
  else if (!(key in figures)) Object.assign(figures, await MEASURED_TOGETHER[key]());
}

const rounded = (_key, value) =>
  typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

for (const key of keys) {
  const { least, most } = TARGETS[key];
  const { value, ...details } = figures[key];
  const isMet = least ? value >= least : value <= most;
  const target = least ? `at least ${least}` : `at most ${most}`;
  console.log(
    `${key}: ${rounded(key, value)} (${target}: ${isMet ? "met" : "MISSED"})\n  ${JSON.stringify(details, rounded)}`,
  );
}
if (process.argv.includes("--json"))
  console.log(JSON.stringify(Object.fromEntries(keys.map((key) => [key, figures[key].value]))));
