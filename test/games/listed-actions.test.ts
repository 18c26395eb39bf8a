import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/ai/simulation";
import { readFormula } from "../../src/engine/core/formula";
import { Refusal } from "../../src/engine/core/refusal";
import { totalOf } from "../../src/engine/core/modifiers";
import { resolve } from "../../src/engine/rules/resolve";
import { amountOf } from "../../src/engine/rules/listing";
import { lineUp, packedActors } from "../support/line-ups";
import { actionsOf } from "../support/listed-actions";

const FOES = {
  "dark-woods": packedActors("dark-woods").heroes[0].name,
  adventura: "Road Bandit",
  "dark-fantasy": "Highway Robber",
};
const LACKS_TARGET = /NoTarget|NeedsTarget|NoTokens/;

/** The creature is O0, and faces P0. */
function tableFor(game, name) {
  const table = lineUp(game, [FOES[game]], [name]);
  table.dice = { roll: seededDice(1) };
  return table;
}

function giveTurn(table) {
  for (let turns = 0; turns < 20 && table.active !== "O0"; turns++) table.turn();
  expect(table.active).toBe("O0");
}

/** Plays a listed action as the bar sends it, and keeps none of its changes. */
function attempt(table, { kind, id, targets }) {
  const actor = table.get("O0").uuid;
  const named = { use: { item: id }, maneuver: { id }, check: { stat: id } }[kind];
  const intent = {
    kind,
    actor,
    ...named,
    targets: targets === "none" ? [] : [table.get("P0").uuid],
    choices: {},
  };
  try {
    for (const { id, isRequired, initial, options } of table.choicesFor(intent))
      if (isRequired) intent.choices[id] = initial ?? options?.[0].id ?? "1";
    return { report: table.run((context) => resolve(table.ruleset, context, intent)).report };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.reason };
    throw error;
  }
}

/** Gives how many bonuses it has compared with a roll. */
function requireTruthful(table, isWanted) {
  let compared = 0;
  for (const action of actionsOf(table, "O0").filter(isWanted)) {
    const { refusal, report } = attempt(table, action);
    const title = `${table.packedName}: ${action.label.key ?? action.label}`;
    if (action.whyNot) expect(refusal, title).toBeDefined();
    else if (action.targets === "none") expect(refusal?.key ?? "", title).not.toMatch(LACKS_TARGET);
    if (!report || action.bonus === undefined) continue;

    const roll = report.lines.find((line) => line.kind === "roll" && line.secretOf === table.get("O0").uuid);
    if (!roll) continue;
    expect.soft(action.bonus, title).toBe(totalOf(roll.modifiers));
    compared++;
  }
  return compared;
}

/** What a listed amount comes to when every die shows 2. */
function valueWithTwos(amount) {
  const [, base, whole, half, added] = /^([^×]+)(?:×(\d*)(½?)(.*))?$/.exec(amount);
  const { dice, flat } = readFormula(base.replace(/[()]/g, ""));
  const rolled = dice.reduce((total, { count }) => total + 2 * count, flat);
  const factor = whole === undefined ? 1 : Number(whole) + (half ? 0.5 : 0);
  return Math.max(0, Math.floor(rolled * factor) + Number(added ?? 0));
}

/** The first d20 hits without being critical, unless the target saves in its place. Any defence fails. */
function hittingDice(isSavedAgainst) {
  let d20s = isSavedAgainst ? 1 : 0;
  const faceOf = (faces) => (faces === 20 ? (d20s++ === 0 ? 17 : 3) : 2);
  return { roll: ({ count, faces }) => Array(count).fill(faceOf(faces)) };
}

describe.each(Object.keys(FOES))("every packed actor of %s", (game) => {
  const names = Object.values(packedActors(game))
    .flat()
    .map(({ name }) => name);

  test("has an attack in the first slot, with an encounter or without", () => {
    for (const name of names) {
      const table = tableFor(game, name);
      const actions = actionsOf(table, "O0");
      expect.soft(actions[0].isAttack, name).toBe(true);
      expect(new Set(actions.map(({ kind, id }) => kind + id)).size, name).toBe(actions.length);

      table.snapshot.encounter = null;
      for (const creature of table.snapshot.creatures) creature.combatant = null;
      expect(actionsOf(table, "O0")[0].id, name).toBe(actions[0].id);
    }
  });

  test("is listed with the damage that a plain hit does", { timeout: 60_000 }, () => {
    let compared = 0;
    for (const name of names) {
      const table = tableFor(game, name);
      for (const action of actionsOf(table, "O0").filter(({ isAttack, amount }) => isAttack && amount)) {
        const item = table.get("O0").items.find(({ uuid }) => uuid === action.id);
        table.dice = hittingDice(Boolean(item?.system.area?.shape));
        const roll = attempt(table, action).report?.lines.find(({ isAmount }) => isAmount);
        if (!roll) continue;

        // In Dark Fantasy, a high attack roll adds to the damage.
        const excess = roll.modifiers.filter(({ label }) => label.key?.endsWith(".excess"));
        expect
          .soft(valueWithTwos(action.amount), `${name}: ${action.label}`)
          .toBe(roll.total - totalOf(excess));
        compared++;
      }
    }
    expect(compared).toBeGreaterThanOrEqual(names.length);
  });

  test("is listed with the bonuses and the refusals that the rules give", { timeout: 60_000 }, () => {
    for (const name of names) {
      const table = Object.assign(tableFor(game, name), { packedName: name });
      table.turn("start");
      giveTurn(table);
      expect(table.ruleset.isTurnSpent(table.snapshot, table.get("O0")), name).toBe(false);
      expect(
        requireTruthful(table, () => true),
        name,
      ).toBeGreaterThan(0);

      table.turn();
      requireTruthful(table, ({ kind }) => kind !== "check");
    }
  });
});

test.each([
  [1, 2, "2d6+3"],
  [1, -1, "2d6"],
  [0.5, 0, "(2d6+1)×½"],
  [1.5, -2, "(2d6+1)×1½-2"],
])("2d6+1 times %s, plus %s, is written %s", (factor, added, text) => {
  expect(amountOf({ dice: [{ count: 2, faces: 6 }], flat: 1 }, factor, added).text).toBe(text);
});
