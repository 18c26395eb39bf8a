import { dequal } from "dequal/lite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyTo, invert } from "../../../src/engine/core/changes/change";
import { copyOf } from "../../../src/engine/core/changes/paths";
import { IntentSchema } from "../../../src/engine/core/intents";
import { Refusal } from "../../../src/engine/core/refusal";
import { resolve } from "../../../src/engine/rules/resolve";
import { intentFor, PROCEDURES, randomCamp, randomFight, tableFor } from "../../support/dark-woods-random";
import { wordingFaultsIn } from "../../support/language";
import { saidIn } from "../../support/outcomes";

const RUNS = { seed: 7, endOnFailure: true };
const SPENDS = ["bonus", "reroll", "forceReroll", "smite", "fate", "destiny", "interrupt", "shield"];

const byUuid = (entries) => Object.fromEntries(entries.map((entry) => [entry.uuid, entry]));

/** A copy of what is stored, without the order of items and effects. */
function stateOf({ creatures, encounter, party }) {
  const unordered = creatures.map((creature) => ({
    ...creature,
    items: byUuid(creature.items),
    effects: byUuid(creature.effects),
    count: creature.items.length + creature.effects.length,
  }));
  return copyOf({ encounter, party, creatures: unordered });
}

/** `expect` is slow on whole snapshots, so it is called only to show a difference. */
function expectSame(actual, expected, message) {
  if (!dequal(actual, expected)) expect(actual, message).toStrictEqual(expected);
}

function checkOutcome(table, before, outcome) {
  const { report, questions, intent, terms } = outcome;
  const changes = copyOf(outcome.changes);
  expectSame(
    stateOf(table.snapshot),
    stateOf(outcome.play.snapshot),
    "the changes give the rules' own state",
  );
  expectSame(wordingFaultsIn([report, questions]), [], "every phrase can be worded");
  const labels = terms.script.dice.map(({ label }) => label);
  expectSame(labels, [...new Set(labels)], "no two rolls share a label");

  const undone = copyOf(table.snapshot);
  applyTo(undone, invert(changes));
  expectSame(stateOf(undone), before, "Undo restores the snapshot");

  const replay = table.run((context) => resolve(table.ruleset, context, intent), {
    ...terms,
    from: outcome.from,
  });
  expectSame(
    [copyOf(replay.changes), replay.report, replay.terms],
    [changes, report, terms],
    "a replay is the same",
  );
}

/** Plays one fight, checking each outcome, and tallies what it came across. */
function playFight(fight, tally) {
  const table = tableFor(fight);
  const start = stateOf(table.snapshot);
  const history = [];

  function attempt(name, from, action) {
    tally("attempts");
    let outcome;
    try {
      outcome = action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expectSame(wordingFaultsIn(error.reason), [], "every refusal can be worded");
      tally("refused");
      return null;
    }
    // An outcome with a spend brings its own `from`, in which Undo may have reordered the effects.
    checkOutcome(table, stateOf(from), { from, ...outcome });
    tally(name);
    if (name === "procedure") tally(outcome.intent.id);
    for (const change of saidIn(outcome, "change")) tally(change);
    if (outcome.changes.length > 0) tally("changed");
    if (outcome.questions.length > 0) tally("asked");
    if (outcome.report.lines.some(({ text }) => text?.key === "Card.Overruled")) tally("overruled");
    return outcome;
  }

  function play(name, intent, terms, presses) {
    const from = copyOf(table.snapshot);
    let outcome = attempt(name, from, () => table.act(intent, terms));
    if (!outcome) return;
    for (const press of presses) {
      const spends = outcome.report.offers.flatMap(({ spend }) => spend ?? []);
      // Action Points are nearly always on offer, so half the presses look for an ability first.
      const spend = (press < 500 && spends.findLast(({ item }) => item)) || spends[press % spends.length];
      if (spend) outcome = attempt(spend.kind, from, () => table.withSpend(outcome, spend)) ?? outcome;
    }
    history.push(outcome);
    const { intent: offered } = outcome.report.offers.find((offer) => offer.intent) ?? {};
    if (offered) play(offered.kind === "use" ? "counter" : offered.kind, offered, {}, presses);
  }

  for (const step of fight.steps) {
    const { intent, dropped } = intentFor(table.snapshot, step);
    play(intent.kind, intent, { dropped, isForced: step.isForced }, step.offers);
  }
  for (const outcome of history.reverse()) table.undo(outcome);
  expectSame(stateOf(table.snapshot), start, "undoing everything restores the start");
}

function countsFrom(fights, runs) {
  const counts = {};
  const tally = (name) => (counts[name] = (counts[name] ?? 0) + 1);
  fc.assert(
    fc.property(fc.noBias(fights), (fight) => playFight(fight, tally)),
    { ...RUNS, numRuns: runs },
  );
  return counts;
}

test("in random fights, every action can be worded, replayed and undone", () => {
  const counts = countsFrom(randomFight, 60);
  const kinds = IntentSchema.options
    .map(({ entries }) => entries.kind.literal)
    .filter((kind) => !["move", "walk", "leave"].includes(kind));
  for (const kind of kinds) expect(counts[kind] ?? 0, kind).toBeGreaterThan(30);
  for (const name of [...SPENDS, "counter", "asked", "overruled", "refused", "TakesForm", "Merges"])
    expect(counts[name] ?? 0, name).toBeGreaterThan(0);
  expect(counts.changed / counts.attempts).toBeGreaterThan(0.4);
});

test("between fights, every procedure can be worded, replayed and undone", () => {
  const counts = countsFrom(randomCamp, 25);
  for (const name of [...PROCEDURES, "TakesForm", "LeavesForm", "Merges", "successes", "failures", "refused"])
    expect(counts[name] ?? 0, name).toBeGreaterThan(0);
});
