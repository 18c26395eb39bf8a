// Plays seeded fights on generated maps, and prints whatever the policy did wrong.
import { faultsOfBattle } from "./support/battles";

const [count = 10_000, first = 0] = process.argv.slice(2).map(Number);
let faults = 0;
for (let seed = first; seed < first + count; seed++) {
  for (const fault of faultsOfBattle(seed)) console.log(`FAULT ${++faults}: ${fault}`);
}
console.log(`${count} fights, ${faults} faults`);
process.exitCode = Number(faults > 0);
