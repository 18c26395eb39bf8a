import { resolve } from "node:path";
import { casesBelow, runCase } from "./run";

const [folder] = process.argv.slice(2);
const cases = casesBelow(folder ? resolve(process.env.INIT_CWD ?? ".", folder) : import.meta.dirname);

let failed = 0;
for (const ruleCase of cases) {
  try {
    runCase(ruleCase);
  } catch (error) {
    failed++;
    console.log(`FAIL ${ruleCase.rule}: ${ruleCase.name}\n${error.message}\n`);
  }
}

if (cases.length === 0) console.log("No cases were found.");
console.log(`${cases.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || cases.length === 0 ? 1 : 0;
