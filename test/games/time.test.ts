import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/engine/core/time";
import { followingOf } from "../../src/engine/rules/time/procedures";
import { idOf } from "../../src/games/dark-fantasy/rules/fighters";
import { SKILL } from "../../src/games/dark-fantasy/rules/shapes";
import * as adventura from "../support/adventura";
import * as darkFantasy from "../support/dark-fantasy";
import { homemade } from "../support/dark-fantasy-packed";
import * as darkWoods from "../support/dark-woods";
import { seededFaces } from "../support/dice";
import { requireWorded } from "../support/named-table";
import { whyRefused } from "../support/outcomes";
import { worldTime } from "../support/time";

function timed(table, seconds = 0) {
  table.snapshot.time = worldTime(table.ruleset.id, seconds);
  return table;
}

const now = ({ snapshot }) => snapshot.time.clock.seconds;
const first = ({ snapshot }) => snapshot.creatures[0];
const roundsLeft = (table) => first(table).effects.flatMap(({ system }) => system.rounds ?? []);

function run(table, id, choices = {}, terms = {}) {
  const targets = table.snapshot.creatures.map(({ uuid }) => uuid);
  const outcome = table.act({ kind: "procedure", id, targets, choices }, terms);
  requireWorded(outcome.report);
  return outcome;
}

function moveCalendar(table, seconds) {
  table.snapshot.time.clock.seconds += seconds;
  const outcome = table.act(followingOf(table.ruleset.id));
  requireWorded(outcome.report);
  return outcome;
}

function dazzle(table, rounds) {
  const dropped = adventura.effectItem("dazzled");
  table.act(
    { kind: "drop", item: dropped.uuid, targets: [first(table).uuid], choices: { rounds } },
    { dropped },
  );
}

function finishRound(table) {
  const { encounter } = table.snapshot;
  for (const { round } = encounter; encounter.round === round;)
    table.act({ kind: "turn", encounter: encounter.uuid, turn: encounter.system.turn, step: "next" });
}

const PAIR = [{ name: "Ann" }, { name: "Bo" }];

describe.each([
  {
    game: "The Dark Woods",
    round: 6,
    rest: "rest",
    hours: 8,
    camp: () => darkWoods.camp(PAIR),
    duel: darkWoods.duel,
  },
  {
    game: "Adventura",
    round: 15,
    rest: "fullRest",
    hours: 8,
    camp: () => adventura.camp(PAIR),
    duel: adventura.duel,
  },
  { game: "Dark Fantasy", round: 6, rest: "rest", hours: 24, camp: darkFantasy.camp, duel: darkFantasy.duel },
])("$game", ({ round, rest, hours, camp, duel }) => {
  const fight = () => Object.assign(timed(duel()), { dice: seededFaces(1) });

  test(`has rounds of ${round} seconds, which count a Bane down once`, () => {
    const table = fight();
    dazzle(table, 30);
    for (let rounds = 0; rounds < 12; rounds++) finishRound(table);
    expect([now(table), roundsLeft(table)]).toEqual([12 * round, [19]]);
    moveCalendar(table, 2 * MINUTE);
    expect(roundsLeft(table)).toEqual([19]);
  });

  test("counts a Bane down by the clock outside a fight, but not in another fight", () => {
    const table = timed(camp());
    dazzle(table, 1000);
    moveCalendar(table, HOUR);
    expect(roundsLeft(table)).toEqual([1000 - HOUR / round]);
    table.snapshot.time.fightingElsewhere = [first(table).uuid];
    moveCalendar(table, DAY);
    expect(roundsLeft(table)).toEqual([1000 - HOUR / round]);
    table.snapshot.time.fightingElsewhere = [];
    moveCalendar(table, DAY);
    expect(roundsLeft(table)).toEqual([]);
  });

  test(`passes ${hours} hours for a rest of everyone, and counts them once`, () => {
    const table = timed(camp());
    dazzle(table, 20_000);
    run(table, rest);
    expect([now(table), roundsLeft(table)]).toEqual([hours * HOUR, [20_000 - (hours * HOUR) / round]]);
  });

  test.each(["travel", "passTime"])("passes the hours of %s, but not over a fight", (id) => {
    const table = timed(camp());
    const intent = { kind: "procedure", id, targets: [] };
    requireWorded(table.ruleset.choices(undefined, intent));
    run(table, id, { hours: 5 });
    expect(now(table)).toBe(5 * HOUR);
    expect(whyRefused(() => run(fight(), id, { hours: 5 }))).toMatch("InFight");
    table.snapshot.time.fightingElsewhere = [first(table).uuid];
    expect(whyRefused(() => run(table, id, { hours: 5 }))).toMatch("InFight");
  });
});

describe("in The Dark Woods", () => {
  test("time alone heals nobody", () => {
    const table = timed(darkWoods.camp([{ name: "Ann", HP: 12 }]));
    moveCalendar(table, 30 * DAY);
    expect(table.hp("Ann")).toBe(12);
  });

  test("a torch burns for an hour in all, and the next one for another", () => {
    const table = timed(
      darkWoods.camp([
        { name: "Ann", abilities: ["torch (effect; no darkness within 10 meters for 1 hour)"] },
      ]),
    );
    const [torch] = first(table).items;
    const isLitAfter = (minutes, equipped = true) => {
      torch.system.equipped = equipped;
      moveCalendar(table, minutes * MINUTE);
      return torch.system.equipped;
    };
    expect([isLitAfter(30), isLitAfter(600, false), isLitAfter(29), isLitAfter(1), isLitAfter(59)]).toEqual([
      true,
      false,
      true,
      false,
      true,
    ]);
  });

  test("a state of some turns runs out outside a fight, and one with no end stays", () => {
    const table = timed(darkWoods.camp([{ name: "Ann", states: ["prone"] }]));
    first(table).effects.push(darkWoods.stateEffect("Actor.Ann", "stunned", { until: "turnEnd", turns: 12 }));
    moveCalendar(table, MINUTE);
    expect(table.states("Ann")).toEqual(["prone", "stunned"]);
    moveCalendar(table, MINUTE);
    expect(table.states("Ann")).toEqual(["prone"]);
  });

  test("companions rest with the members of a party", () => {
    const table = timed(
      darkWoods.camp([
        { name: "Ann", companions: ["Dog"] },
        { name: "Dog", side: "ally", HP: 12 },
      ]),
    );
    table
      .willRoll(1, 1, 1)
      .act({ kind: "procedure", id: "rest", party: "Actor.party", targets: ["Actor.Ann"] });
    expect(table.hp("Dog")).toBe(15);
  });
});

describe("in Adventura", () => {
  const hazard = (table, id) => table.get("Ann").system.hazards[id];

  test("four Short Rests from four sheets are one hour", () => {
    const names = ["Ann", "Bo", "Cy", "Di"];
    const table = timed(adventura.camp(names.map((name) => ({ name }))));
    dazzle(table, 500);
    for (const by of names.toReversed()) table.procedure("shortRest", { by });
    expect([now(table), roundsLeft(table)]).toEqual([HOUR, [260]]);
  });

  test("a Full Rest can begin once in 24 hours, also after the clock is set back", () => {
    const table = timed(adventura.camp(PAIR));
    for (const by of ["Ann", "Bo"]) table.procedure("fullRest", { by });
    const again = () => table.procedure("fullRest", { by: "Bo" });
    for (const hours of [-8, 23]) {
      moveCalendar(table, hours * HOUR);
      expect(whyRefused(again)).toMatch("RestedToday");
    }
    moveCalendar(table, HOUR);
    again();
    expect(now(table)).toBe(32 * HOUR);
  });

  test("a journey goes at the slowest one's speed, and calls for the last hour's check", () => {
    const table = timed(adventura.camp([{ name: "Ann", speeds: { land: 4 } }, { name: "Bo" }]));
    const { report } = run(table, "travel", { hours: 3, pace: "march", route: "road" });
    expect(report.lines[0].text.values).toEqual({ speed: 4, km: 15 });
    expect(report.offers.map(({ intent }) => intent.dc)).toEqual([11, 11]);
  });

  test("thirst is endured for 2 + CON days, and then calls for a check each day until it ends", () => {
    const table = timed(adventura.camp([{ name: "Ann", CON: 1 }]));
    run(table, "beginHazard", { hazard: "thirst" });
    moveCalendar(table, 4 * DAY - MINUTE);
    expect(hazard(table, "thirst").checks).toBe(0);
    moveCalendar(table.willRoll(19, 2), DAY + MINUTE);
    expect(hazard(table, "thirst")).toMatchObject({ checks: 2, failures: 1, dueIn: DAY });
    run(table, "recoverFromHazard", { hazard: "thirst" });
    expect(moveCalendar(table, 30 * DAY).script.dice).toEqual([]);
  });

  test("a century of cold is rolled only until it kills", () => {
    const table = timed(adventura.camp([{ name: "Ann" }]));
    run(table, "beginHazard", { hazard: "exposure", minutes: 10 });
    moveCalendar(table.willRoll(...Array(20).fill(2)), 36_500 * DAY);
    expect([hazard(table, "exposure").checks, table.states("Ann")]).toEqual([
      5,
      expect.arrayContaining(["dead"]),
    ]);
  });
});

describe("in Dark Fantasy", () => {
  const hurt = { hp: { value: 40, max: 50 }, hitPoints: undefined };
  /** Five checks of two dice, which halve a block. */
  const QUICK_PACE = Array(10).fill(1);
  const pupil = { items: [homemade(SKILL, "Knots", { level: 0, hours: 200 })] };
  const studying = (table, name, choices) =>
    table.take(name, "study", [], { skill: idOf(table.item(name, "Knots")), pace: "wits", ...choices });

  test("a rest heals only as the clock does, and whoever bleeds does not heal", () => {
    const table = timed(darkFantasy.camp(hurt, { ...hurt, wounds: 1 }));
    table.take("Ann", "rest", [], { hours: 48 });
    expect([table.hp("Ann"), table.hp("Bo")]).toEqual([42, 40]);
  });

  test("what was spent comes back at dawn", () => {
    const table = timed(darkFantasy.camp({ spent: { ipbs: 1 } }), 7 * HOUR);
    run(table, "rest", { hours: 22 });
    expect(table.get("Ann").system.spent.ipbs).toBe(1);
    moveCalendar(table, HOUR);
    expect(table.get("Ann").system.spent.ipbs).toBe(0);
  });

  test("a dawn that comes in a fight counts", () => {
    const table = timed(darkFantasy.duel({ spent: { ipbs: 1 } }), 6 * HOUR - 1);
    table.willRoll(6, 2).turn("round");
    expect(table.get("Ann").system.spent.ipbs).toBe(0);
  });

  test("two who study side by side pass the longer of their times", () => {
    const table = timed(darkFantasy.camp(pupil, pupil));
    studying(table.willRoll(...QUICK_PACE, 1), "Ann");
    expect(now(table)).toBe(100 * HOUR);
    studying(table.willRoll(...QUICK_PACE, 100, 1), "Bo", { untilLearned: true });
    expect(now(table)).toBe(200 * HOUR);
  });

  test("a daily study passes no time, and rolls each block as the clock brings it", () => {
    const table = timed(darkFantasy.camp(pupil));
    const knots = () => table.item("Ann", "Knots").system;
    studying(table.willRoll(...QUICK_PACE), "Ann", { hoursADay: 10 });
    moveCalendar(table, 9 * DAY);
    expect([now(table), knots().blocks]).toEqual([9 * DAY, 0]);
    moveCalendar(table.willRoll(100), DAY);
    expect(knots()).toMatchObject({ blocks: 1, level: 0 });
    moveCalendar(table.willRoll(100, 1), 100_000 * DAY);
    expect([knots().blocks, knots().level, table.get("Ann").system.studying.skill]).toEqual([3, 1, ""]);
  });

  test("a day has no 25 hours to study in", () => {
    const table = timed(darkFantasy.camp(pupil));
    expect(whyRefused(() => studying(table, "Ann", { hoursADay: 25 }))).toMatch("LongDay");
  });
});
