// An episode between fights, in which two players and the GM give, stash, take, claim and share out all at once.

import { findsIn } from "../../src/engine/rules/party/loot";
import { quantityOf, thingsOf } from "../../src/engine/rules/party/things";
import { RULESETS } from "../support/battles";
import { battlefield } from "../support/map";
import { PARTY, partyTable, totalsOf } from "../support/party";
import { PLAYERS } from "./games";
import { randomFrom } from "./random";

const MEMBERS = ["P0", "P1"];
const FOES = ["O0", "O1", "O2"];
const STEPS = [
  "giveThing",
  "giveThing",
  "giveCoin",
  "stashThing",
  "takeThing",
  "takeThing",
  "stashCoin",
  "takeCoin",
  "findCoin",
  "spendCoin",
];
const LOOT_STEPS = ["claim", "claim", "claim", "claim", "claim", "unclaim", "shareOut"];

function drawStep(table, random) {
  const { ruleset, snapshot } = table;
  const { party } = snapshot;
  const id = random.oneIn(2)
    ? random.of(STEPS)
    : party.system.loot.isOpen
      ? random.of(LOOT_STEPS)
      : "openLoot";
  const [member, foe] = [table.get(random.of(MEMBERS)), table.get(random.of(FOES))];
  const step = { kind: "procedure", id, party: PARTY, targets: [] };
  const someOf = (owner) => {
    const item = random.of(thingsOf(ruleset, owner));
    return item ? { item: item.uuid, count: random.between(1, quantityOf(item)) } : {};
  };
  const looted = random.of(findsIn(ruleset, snapshot))?.foe ?? foe;
  const sum = { [random.of(ruleset.party.coins).id]: random.between(1, 9) };
  // Gifts to the fallen keep the loot from running out.
  const targets = [random.of([foe, foe, table.get(random.of(MEMBERS))]).uuid];
  const { uuid: actor } = member;
  return {
    giveThing: { ...step, actor, targets, choices: someOf(member) },
    giveCoin: { ...step, actor, targets, choices: sum },
    stashThing: { ...step, actor, choices: someOf(member) },
    takeThing: { ...step, actor, choices: someOf(party) },
    stashCoin: { ...step, actor, choices: sum },
    takeCoin: { ...step, actor, choices: sum },
    findCoin: { ...step, choices: sum },
    spendCoin: { ...step, choices: sum },
    openLoot: { ...step, targets: table.uuids(FOES) },
    claim: { ...step, actor, choices: someOf(looted) },
    unclaim: { ...step, actor, choices: someOf(looted) },
    shareOut: step,
  }[id];
}

/** The only coin that may appear or vanish is what the GM's standing cards have added or spent. */
function coinAddedBy(cards, { coins }) {
  const added = cards
    .filter(({ record }) => record.status === "applied")
    .map(({ record: { intent } }) => {
      const sign = { findCoin: 1, spendCoin: -1 }[intent.id] ?? 0;
      return sign * coins.reduce((sum, { id, worth }) => sum + worth * (intent.choices?.[id] ?? 0), 0);
    });
  return added.reduce((sum, amount) => sum + amount, 0);
}

export function campFor(seed) {
  const table = partyTable(RULESETS[seed % RULESETS.length]);
  const { ruleset, snapshot } = table;
  for (const [index, name] of MEMBERS.entries()) table.get(name).seat = PLAYERS[index];
  snapshot.map = battlefield(
    Object.fromEntries([...MEMBERS, ...FOES].map((name, index) => [name, [index, 0]])),
  );
  const random = randomFrom(seed);
  const start = totalsOf(ruleset, snapshot);

  return {
    table,
    isCamp: true,
    nextIntent: () => ({ intent: drawStep(table, random), terms: { isForced: false } }),
    /** Names a thing, or "coin", of which there is more or less than there should be. */
    miscounted(cards) {
      const expected = { ...start, coin: start.coin + coinAddedBy(cards, ruleset.party) };
      const found = totalsOf(ruleset, snapshot);
      return Object.keys({ ...expected, ...found }).find((name) => found[name] !== expected[name]);
    },
  };
}
