import { describe, expect, test } from "vitest";
import { Forecast } from "../../src/engine/forecast/forecast";
import { Recorder } from "../../src/engine/forecast/recording";
import { typicalEnding } from "../../src/engine/forecast/tally";
import { Report } from "../../src/engine/rules/report";
import { initialsOf, sceneryShapes, stepShapes } from "../../src/foundry/ui/forecast/replay-shapes";
import { lineUp, packedActors } from "../support/line-ups";
import { cornerAt, moveIntent, onMap, patch, wall } from "../support/map";

const FOES = { "dark-woods": "Goblin", adventura: "Road Bandit", "dark-fantasy": "Highway Robber" };
const keysOf = ({ sentences }) => sentences.map(({ key }) => key.split(".").at(-1));

test.each(Object.keys(FOES))("in %s, the typical fight is replayed as it was counted", (game) => {
  const { ruleset, snapshot } = lineUp(game, [packedActors(game).heroes[0].name], [FOES[game]]);
  const { outcome, rounds, example } = typicalEnding(new Forecast(ruleset, snapshot, 4).run(12));
  const forecast = new Forecast(ruleset, snapshot, 4);
  const recording = forecast.record(example);
  const { steps } = recording;

  expect([keysOf(steps[0]), keysOf(steps.at(-1)), steps.at(-1).round]).toEqual([
    ["Start"],
    [outcome],
    rounds,
  ]);
  expect(steps.flatMap(keysOf)).toEqual(expect.arrayContaining(["UsesOn", "Takes", "Drops"]));
  expect(steps[0].figures.map(({ isDown }) => isDown)).toEqual([false, false]);
  expect(structuredClone(forecast.record(example))).toEqual(recording);
});

describe("on a map", () => {
  function recorded() {
    const details = { walls: [wall([1, 0], [1, 1])], patches: [patch("difficult", [5, 5])] };
    const places = { P0: [0, 0], O0: [3, 0, 2], Cart: [9, 9] };
    const { ruleset, snapshot } = onMap(lineUp("dark-woods", ["Gnoll"], ["Ogre"]), places, details);
    const recorder = new Recorder(ruleset, snapshot);

    const { x, y } = cornerAt([2, 1]);
    const walk = moveIntent({ snapshot }, "P0", [
      [0, 1],
      [2, 1],
      [2, 2],
    ]);
    snapshot.map.tokens.get("Actor.P0").at = [x, y];
    recorder.observe(walk, new Report());
    recorder.observe({ kind: "turn", step: "next" }, new Report());
    const miss = new Report();
    miss.attacks.push({ target: "Actor.O0", isHit: false });
    recorder.observe({ kind: "use", actor: "Actor.P0", targets: ["Actor.O0"] }, miss);
    return recorder.finish("draws");
  }

  test("each step keeps where everyone stood, and a quiet turn change is no step", () => {
    const { steps } = recorded();
    expect(steps.map(keysOf)).toEqual([["Start"], ["Moves"], ["UsesOn", "Missed"], ["draws"]]);
    expect(steps[0].figures[0].box).toMatchObject(cornerAt([0, 0]));
    expect(steps[1].figures[0].box).toMatchObject(cornerAt([2, 1]));
  });

  test("a walk that is cut short leaves a trail only as far as it went", () => {
    expect(recorded().steps[1].trail).toEqual([cornerAt([0, 0]), cornerAt([0, 1]), cornerAt([2, 1])]);
  });

  test("the drawing is of the ground that the fight covers, with lines between the middles of tokens", () => {
    const { scenery, steps } = recorded();
    expect(sceneryShapes(scenery, steps)).toMatchObject({
      viewBox: "70 70 630 420",
      walls: "M280 210L280 280",
      screens: "",
      terrain: [expect.stringContaining("560 560")],
      bystanders: expect.stringContaining("840 840"),
    });
    expect(stepShapes(steps[1]).trail).toBe("M245 245L245 315L385 315");
    expect(stepShapes(steps[2]).aims).toBe("M385 315L490 280");
  });
});

test("initials keep a token's number", () => {
  const names = ["Goblin (12)", "Wren the Bard", "élan", "?"];
  expect(names.map(initialsOf)).toEqual(["G12", "WB", "É", ""]);
});
