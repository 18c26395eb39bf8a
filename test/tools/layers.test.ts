import { ESLint, Linter } from "eslint";
import { expect, test } from "vitest";

const RULE = "no-restricted-imports";
const eslint = new ESLint();

test.each([
  ["src/engine/play.ts", "../foundry/games", false],
  ["src/engine/play.ts", "../games/dark-woods/rules/terms", false],
  ["src/foundry/games.ts", "../games/dark-woods/foundry/game", false],
  ["src/games/dark-woods/rules/terms.ts", "../foundry/game", false],
  ["src/games/dark-woods/rules/terms.ts", "../../../foundry/wording", false],
  ["src/foundry/games.ts", "../../tools/practice-table/server", false],
  ["src/foundry/games.ts", "../engine/ruleset", true],
  ["src/games/dark-woods/foundry/game.ts", "../rules/ruleset", true],
])("%s importing %s is allowed: %s", async (file, imported, isAllowed) => {
  const { rules } = await eslint.calculateConfigForFile(file);
  const problems = new Linter().verify(`import "${imported}";`, { rules: { [RULE]: rules[RULE] } });
  expect(problems.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : [RULE]);
});
