// Prints the most heap that a forecast holds on to, in a process of its own. Garbage is collected before each look.

import { starterFight } from "./speed";

const LOOKS = 20;
// A duel, since 100,000 fights of eight would take a quarter of an hour.
const forecast = starterFight("dark-woods", ["Goblin"]);
let peak = 0;
for (let look = 0; look < LOOKS; look++) {
  forecast.run(Number(process.argv[2]) / LOOKS);
  globalThis.gc();
  peak = Math.max(peak, process.memoryUsage().heapUsed);
}
console.log(String(peak));
