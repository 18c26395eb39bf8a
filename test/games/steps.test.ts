import { describe, expect, test } from "vitest";
import { copyOf } from "../../src/engine/core/changes/paths";
import { dataFrom, modelFor } from "../../src/engine/encounters/new-creature";
import { Forecast } from "../../src/engine/forecast/forecast";
import { COMBAT_ROLES } from "../../src/engine/rules/profile";
import { MOST_STEPS, noSteps, stepped } from "../../src/engine/rules/steps";
import { RULESETS } from "../support/battles";
import { lineUp, packedActors } from "../support/line-ups";
import { candidatesIn, tableFor } from "../support/suggestions";

const STRONGER = {
  "dark-woods": [
    "Bear, Black",
    {
      attributes: {
        agility: 14,
        perception: 11,
        strength: 16,
        coordination: 3,
        toughness: 34,
        power: "3d6+1",
      },
    },
  ],
  adventura: [
    "Road Bandit",
    { accuracy: 10, power: 7, dodge: 6, toughness: 6, resolve: 3, hp: { value: 26, max: 26 } },
  ],
  "dark-fantasy": [
    "Highway Robber",
    {
      typed: { armourClass: 9, reflexClass: 8 },
      hp: { value: 10, max: 10 },
      lp: { value: 12, max: 12 },
      parts: [
        { stat: "attack", value: 2 },
        { stat: "damage", value: 2 },
      ],
    },
  ],
};

describe.each(RULESETS)("steps in %s", (ruleset) => {
  const { heroes, creatures } = packedActors(ruleset);
  const [name, stronger] = STRONGER[ruleset];
  const { ruleset: rules, snapshot } = lineUp(ruleset, [], [name]);
  const rule = rules.stepRule;
  const [{ system }] = snapshot.creatures;

  test("two steps up change the game's own figures and the threat, in a copy", () => {
    const rated = { ...system, profile: { ...system.profile, threat: 1 } };
    const before = structuredClone(rated);
    const threat = Number((rule.threatFactor ** 2).toPrecision(2));
    expect(stepped(rule, rated, 2)).toMatchObject({ ...stronger, profile: { threat }, steps: { count: 2 } });
    expect(rated).toEqual(before);
  });

  test("every packed creature comes back as it was, by any way round", () => {
    for (const { system: packed } of creatures) {
      const whole = copyOf({ ...system, ...packed, steps: noSteps() });
      const walk = (steps) => steps.reduce((data, by) => stepped(rule, data, by), whole);
      expect(walk([-1, -1, -3, 2 * MOST_STEPS, -4, -1])).toEqual(whole);
      expect(walk([-MOST_STEPS, 3])).toEqual(walk([-2]));
    }
  });

  test("a threat that is measured again between steps is the one that follows", () => {
    const raised = stepped(rule, { ...system, profile: { ...system.profile, threat: 1 } }, 1);
    raised.profile.threat = 4;
    expect(stepped(rule, raised, -1).profile.threat).toBeCloseTo(4 / rule.threatFactor, 1);
  });

  test("the party wins less often against a stronger creature", () => {
    const party = heroes.slice(0, 2).map((hero) => hero.name);
    const [weak, strong] = [-3, 3].map((steps) => {
      const table = tableFor(ruleset, party, 0, [{ candidate: { uuid: name }, count: 2, steps }]);
      return new Forecast(rules, table.snapshot, 1).run(20).wins;
    });
    expect(weak - strong).toBeGreaterThanOrEqual(8);
  });

  test.each(COMBAT_ROLES.filter((role) => role !== "bystander"))(
    "a new %s has the threat asked for",
    (role) => {
      const sketch = { role, threat: 1, kind: "fey" };
      const model = modelFor(rule, candidatesIn(ruleset), sketch);
      const made = dataFrom(rule, model, creatures.find((one) => one.name === model.uuid).system, sketch);
      expect(made).toMatchObject({ profile: { role, kind: "fey", habitats: [] }, steps: noSteps() });
      expect(Math.abs(Math.log(made.profile.threat))).toBeLessThan(Math.log(rule.threatFactor));
    },
  );
});
