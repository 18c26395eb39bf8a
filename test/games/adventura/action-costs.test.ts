import { expect, test } from "vitest";
import { ACTIONS } from "../../../src/games/adventura/rules/actions/actions";
import { ACTION } from "../../../src/games/adventura/rules/shapes";
import { duel, uuidOf } from "../../support/adventura";
import { FORCED } from "../../support/adventura-cards";
import { whyRefused } from "../../support/outcomes";

const prone = (table) => table.give("Ann", "prone");
const holding = (table) => table.give("Orc", "held", { from: "Ann" });
const caught = (stage) => (table) => table.give("Ann", stage, { from: "Orc" });
const netted = (name, weight) => (table) => table.take("Orc", "throwNet", [name], { weight }, FORCED);

/** The action, its cost, its choices, and what must have happened first. Each is aimed at the Orc. */
const COSTS = [
  ["wrestle", "primary"],
  ["grapple", "primary", {}, holding],
  ["grapple", "secondary", { way: "release" }, holding],
  ["improvisedPower", "primary", { defense: "dodge", damage: "1d6" }],
  ["completeDefense", "fullRound"],
  ["escape", "primary", {}, caught("grabbed")],
  ["escape", "fullRound", {}, caught("pinned")],
  ["escape", "primary", {}, netted("Ann", 0)],
  ["escape", "fullRound", {}, netted("Ann", 100)],
  ["foldNet", "fullRound"],
  ["slowEscape", "fullRound", {}, netted("Ann", 0)],
  ["sprint", "fullRound"],
  ["readying", "fullRound", { trigger: "a noise" }],
  ["throwNet", "fullRound"],
  ["charge", "primary"],
  ["demoralize", "primary"],
  ["disarm", "primary"],
  ["feint", "primary"],
  ["firstAid", "primary"],
  ["goad", "primary"],
  ["rush", "primary"],
  ["shove", "primary"],
  ["sunder", "primary"],
  ["trip", "primary"],
  ["withdraw", "primary"],
  ["acrobaticManeuver", "secondary"],
  ["acrobaticManeuver", "secondary", { way: "kipUp" }, prone],
  ["acrobaticManeuver", "nothing", { way: "quickKipUp" }, prone],
  ["analyzeTactics", "secondary"],
  ["defensiveRiding", "secondary"],
  ["defenseStance", "secondary"],
  ["drinkPotion", "secondary"],
  ["drinkPotion", "secondary", { moving: true }],
  ["handOff", "secondary"],
  ["door", "secondary"],
  ["pickUpItem", "secondary"],
  ["retrieveOrStow", "secondary"],
  ["retrieveOrStow", "nothing", { moving: true }],
  ["spurMount", "secondary"],
  ["standFromProne", "secondary", {}, prone],
  ["tossItem", "secondary"],
  ["flanking", "nothing"],
  ["bodyBlock", "nothing"],
  ["move", "secondary"],
];

function ready(prepare) {
  const table = duel({ dodge: -5 }, {}, { others: [{ name: "Bo", type: "NPC" }] });
  table.dice = { roll: ({ count, faces }) => Array(count).fill(Math.min(faces, 10)) };
  prepare?.(table);
  table.turnState("Orc").spent = [];
  return table;
}

test("all 35 actions and the plain move are here", () => {
  expect([...new Set(COSTS.map(([id]) => id))].sort()).toEqual([...ACTIONS.keys()].sort());
  expect(ACTIONS.size).toBe(36);
});

test.each(COSTS)("%s costs %s, with %o", (...[id, cost, choices, prepare]) => {
  const table = ready(prepare);
  table.choicesFor({ kind: "maneuver", actor: uuidOf("Ann"), id, targets: [uuidOf("Orc")] });
  table.take("Ann", id, ["Orc"], choices);
  expect(table.turnState("Ann").spent).toEqual(cost === "nothing" ? [] : [cost]);
});

test.each(["demoralize", "goad"])("%s is a Secondary against the one enemy just hit", (id) => {
  const table = ready();
  table.willRoll(20).use("Ann", "Sword", ["Orc"]);
  expect(whyRefused(() => table.take("Ann", id, ["Bo"]))).toBe("NoAction");
  expect(whyRefused(() => table.take("Ann", id))).toBe("NoAction");
  table.willRoll(1, 20).take("Ann", id, ["Orc"]);
  expect(table.turnState("Ann").spent).toEqual(["primary", "secondary"]);
});

test("an action's item takes that action, and an unknown action or way is refused", () => {
  const table = duel({ items: [{ name: "Guard", type: ACTION, system: { action: "defenseStance" } }] });
  expect(whyRefused(() => table.take("Ann", "constructor"))).toBe("Malformed");
  expect(whyRefused(() => table.take("Ann", "withdraw", [], { way: "fly" }))).toBe("Malformed");
  table.use("Ann", "Guard");
  expect(table.states("Ann")).toEqual(["defenseStance"]);
});
