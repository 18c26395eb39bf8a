import { describe, expect, test } from "vitest";
import { camp, duel } from "../../../support/adventura";

const ones = (count) => Array(count).fill(1);
const drop = (table, choices, targets = ["Ann"]) =>
  table.procedure("fall", { targets, choices: { form: "fast", landing: "ground", ...choices } });
const start = (table, height, form = "fast") =>
  table.procedure("startFall", { targets: ["Ann"], choices: { form, height } });
const fallOf = (table) => table.get("Ann").system.fall;

describe("a fall in one step", () => {
  test("rolls the table's die for the distance, adds half the speed, and can be undone", () => {
    const table = camp([{ name: "Ann", CON: 2 }], { fallingDie: 8, faces: [8, 8, 8, 8, 7] });
    const outcome = drop(table, { height: 12 });
    expect(table.hp("Ann")).toBe(100 - (39 + 10 - 2));
    table.undo(outcome);
    expect(table.hp("Ann")).toBe(100);
  });

  test("uses each creature's own Space, High Jump and Jump Rank", () => {
    const leaper = { name: "Bo", speeds: { highJump: 2 }, skills: { jump: [0, 1] } };
    const table = camp([{ name: "Ann", space: 4 }, leaper], { faces: ones(4) });
    drop(table, { height: 8 }, ["Ann", "Bo"]);
    expect([table.hp("Ann"), table.hp("Bo")]).toEqual([91, 100]);
  });

  test("a Slow fall never hurts", () => {
    const table = camp([{ name: "Ann", space: 8 }]);
    drop(table, { height: 900, form: "slow" });
    expect(table.hp("Ann")).toBe(100);
  });

  test.each([
    [6, 100],
    [5, 94],
  ])("over water, a Swim of %i against a speed of 10 leaves %i Health", (face, health) => {
    const table = camp([{ name: "Ann" }], { faces: [face, 1] });
    drop(table, { height: 4, landing: "water" });
    expect(table.hp("Ann")).toBe(health);
  });

  test("a readied Jump takes its result off the distance", () => {
    const table = camp([{ name: "Ann" }], { faces: [14, 1, 1] });
    drop(table, { height: 20, landing: "readiedJump" });
    expect(table.hp("Ann")).toBe(88);
  });

  test.each([{ height: 0 }, { height: "tall" }, { height: 5, form: "upward" }])(
    "%j is refused",
    (choices) => {
      expect(() => drop(camp([{ name: "Ann" }]), choices)).toThrow("Malformed");
    },
  );
});

describe("gravity", () => {
  test("moves a faller faster at each New Round, lands it, and is undone with the Round", () => {
    const table = duel();
    start(table, 35);
    table.turn("round");
    expect(fallOf(table)).toMatchObject({ speed: 10, height: 25, fallen: 10 });
    table.turn("round");
    expect(fallOf(table)).toMatchObject({ speed: 20, height: 5, fallen: 30 });

    const landing = table.willRoll(...ones(15)).turn("round");
    expect([table.hp("Ann"), fallOf(table).height, table.hp("Orc")]).toEqual([70, 0, 100]);
    table.undo(landing);
    expect([table.hp("Ann"), fallOf(table).height]).toEqual([100, 5]);
  });

  test("a change of form keeps the speed so far", () => {
    const table = duel();
    start(table, 100);
    table.turn("round");
    start(table, 90, "resisting");
    table.turn("round");
    expect(fallOf(table)).toEqual({ form: "resisting", speed: 17, height: 73, fallen: 27 });
  });

  test("a Flying Stop takes half its result off the speed, and ends the fall at 0", () => {
    const table = duel();
    start(table, 100);
    table.turn("round");
    table.willRoll(13).procedure("flyingStop", { targets: ["Ann"] });
    expect(fallOf(table)).toMatchObject({ speed: 4, height: 90 });
    table.willRoll(8).procedure("flyingStop", { targets: ["Ann"] });
    expect(fallOf(table).height).toBe(0);
    expect(() => table.procedure("endFall", { targets: ["Ann"] })).toThrow("NotFalling");
  });

  test("a catch removes speed and dice, and the two share what is left", () => {
    const table = duel();
    const attempt = (...faces) =>
      table.willRoll(...faces).procedure("catchFall", { targets: ["Orc", "Ann"], choices: { tn: 10 } });
    expect(attempt).toThrow("CatchNeedsTwo");
    start(table, 100);
    table.turn("round");
    attempt(9);
    expect(fallOf(table).height).toBe(90);
    attempt(18, 6, 5);
    expect([table.hp("Ann"), table.hp("Orc"), fallOf(table).height]).toEqual([95, 95, 0]);
  });
});
