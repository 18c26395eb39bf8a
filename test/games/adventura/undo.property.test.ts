import { dequal } from "dequal/lite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyTo, invert } from "../../../src/engine/core/changes/change";
import { copyOf } from "../../../src/engine/core/changes/paths";
import { IntentSchema } from "../../../src/engine/core/intents";
import { Refusal } from "../../../src/engine/core/refusal";
import { resolve } from "../../../src/engine/rules/resolve";
import { blankFighter } from "../../../src/games/adventura/rules/blanks";
import { intentFor, randomFight, tableFor } from "../../support/adventura-random";

const RUNS = { seed: 7, numRuns: 8, endOnFailure: true };

/** A copy of what is stored, without the order of effects. */
function stateOf({ creatures, encounter }) {
  const byUuid = (one, other) => one.uuid.localeCompare(other.uuid);
  const ordered = creatures.map((creature) => ({ ...creature, effects: creature.effects.toSorted(byUuid) }));
  return copyOf({ encounter, creatures: ordered });
}

/** `expect` is slow on whole snapshots, so it is called only to show a difference. */
function expectSame(actual, expected, message) {
  if (!dequal(actual, expected)) expect(actual, message).toStrictEqual(expected);
}

/** The table itself checks that every phrase can be worded. */
function checkOutcome(table, { from, report, intent, terms, changes, play }) {
  const after = stateOf(table.snapshot);
  expectSame(after, stateOf(play.snapshot), "the changes give the rules' own state");
  expectSame(table.get("Row").system, blankFighter(), "a quick row's figures are never edited");

  // Targets of one type share a label, and are rolled for again only if they need more dice or fewer.
  const labels = terms.script.dice.map(({ label, results }) =>
    intent.choices?.byType ? `${label} ${results.length}` : label,
  );
  expectSame(labels, [...new Set(labels)], "no two rolls share a label");

  applyTo(after, invert(changes));
  expectSame(stateOf(after), stateOf(from), "Undo restores the snapshot");
  const replay = table.run((again) => resolve(table.ruleset, again, intent), { ...terms, from });
  expectSame([copyOf(replay.changes), replay.report], [copyOf(changes), report], "a replay is the same");
}

function playFight(fight, tally) {
  const table = tableFor(fight);
  const start = stateOf(table.snapshot);
  const history = [];

  function attempt(action) {
    const from = copyOf(table.snapshot);
    try {
      const outcome = { from, ...action() };
      checkOutcome(table, outcome);
      tally(outcome.terms.spends.at(-1)?.kind ?? outcome.intent.kind);
      return outcome;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tally("refused");
      return null;
    }
  }

  function play(action, presses) {
    let outcome = attempt(action);
    if (!outcome) return;
    for (const press of presses) {
      const spends = [...outcome.report.offers.flatMap(({ spend }) => spend ?? []), ...outcome.terms.spends];
      const spend = spends[press % (spends.length + 1)];
      if (spend) outcome = attempt(() => table.withSpend(outcome, spend)) ?? outcome;
    }
    history.push(outcome);
    const { intent } = outcome.report.offers.find((offer) => offer.intent) ?? {};
    const targets = intent?.targets?.length === 0 && { targets: table.uuids(["Ann", "Orc", "Row"]) };
    if (intent && presses.length > 1) play(() => table.act({ ...intent, ...targets }), presses.slice(1));
  }

  for (const step of fight.steps) {
    play(() => {
      const { intent, terms } = intentFor(table.snapshot, step);
      return table.act(intent, terms);
    }, step.slice(-2));
  }
  for (const outcome of history.reverse()) table.undo(outcome);
  expectSame(stateOf(table.snapshot), start, "undoing everything restores the start");
}

test("in random fights, every action can be worded, replayed and undone", () => {
  const counts = {};
  const tally = (name) => (counts[name] = (counts[name] ?? 0) + 1);
  fc.assert(
    fc.property(fc.noBias(randomFight), (fight) => playFight(fight, tally)),
    RUNS,
  );
  const kinds = IntentSchema.options
    .map(({ entries }) => entries.kind.literal)
    .filter((kind) => !["move", "walk", "leave"].includes(kind));
  for (const name of [...kinds, "keyword", "bodyBlock", "reroll", "refused"])
    expect(counts[name] ?? 0, name).toBeGreaterThan(0);
});
