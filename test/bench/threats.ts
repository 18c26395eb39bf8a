// `npm run threats`: measures every pack creature against its game's starter party, and writes the ratings that the
// packs are built with. Name some games to measure only those.

import { readFileSync, writeFileSync } from "node:fs";
import { parse, stringify } from "yaml";
import { measureThreat } from "../../src/engine/forecast/threat";
import { threatsFile } from "../../tools/packs/bestiary/threats";
import { RULESETS } from "../support/battles";
import { lineUp, packedActors } from "../support/line-ups";

const HEADING =
  "# Written by `npm run threats`: how many ready-made heroes each creature is an even match for.\n";

const asked = process.argv.slice(2);
const unknown = asked.find((id) => !RULESETS.includes(id));
if (unknown) throw new Error(`There is no game called "${unknown}". Use any of: ${RULESETS.join(", ")}.`);

for (const id of asked.length > 0 ? asked : RULESETS) {
  const party = parse(readFileSync(`packs/starters/${id}.yaml`, "utf8")).heroes.tokens.map(
    ({ name }) => name,
  );
  const threats = packedActors(id).creatures.map(({ name }) => {
    const { ruleset, snapshot } = lineUp(id, party, [name]);
    return [name, measureThreat(ruleset, snapshot)];
  });
  writeFileSync(threatsFile(id), HEADING + stringify(Object.fromEntries(threats)));
  console.log(`Measured ${threats.length} creatures of ${id}.`);
}
