import { describe, expect, test } from "vitest";
import { duel } from "../../support/dark-woods";
import { drag, onMap, squareOf } from "../../support/map";
import { rollsOf, saidIn, whyRefused } from "../../support/outcomes";
import { requireWorded } from "../../support/named-table";

const MOUNT = "mount 1 (effect; 1 rider/rank; riders have cover if you are healthy)";
const ORC = [
  "bow (ranged vs Agi)",
  "gust (ranged vs Agi; hit: push 6 m)",
  "volley (2 targets; ranged vs Agi)",
];

function stable({ ann = {}, horse = {} } = {}) {
  const others = [
    { name: "Horse", side: "ally", seat: "Ann", Str: 15, abilities: [MOUNT], ...horse },
    { name: "Bo" },
  ];
  const table = duel(ann, { abilities: ORC }, { others });
  return onMap(
    table,
    { Ann: [4, 5], Orc: [15, 5], Horse: [5, 5, 2], Bo: [5, 4] },
    { scale: 2, diagonals: "equal" },
  );
}

function getOn(table, name = "Ann", mount = "Horse", terms = {}) {
  const intent = { kind: "maneuver", actor: `Actor.${name}`, id: "getOn", targets: [`Actor.${mount}`] };
  const outcome = table.act(intent, terms);
  requireWorded(outcome.report);
  return outcome;
}

function mounted(details) {
  const table = stable(details);
  getOn(table);
  return table;
}

const isRiding = (table) => [table.get("Ann"), table.get("Horse")].map(({ effects }) => effects.length > 0);
const orcUses = (table, name, targets, ...faces) =>
  table.willRoll(...faces).use("Orc", name, targets, {}, { isForced: true });

describe("mounting [DW-65]", () => {
  test("takes the free action and puts the rider on its mount, and Undo takes it back", () => {
    const table = stable();
    const outcome = getOn(table);
    expect(squareOf(table, "Ann")).toEqual([5, 5]);
    expect(table.get("Ann").combatant.system.darkWoods.hasFreeAction).toBe(false);
    table.undo(outcome);
    expect([squareOf(table, "Ann"), isRiding(table)]).toEqual([
      [4, 5],
      [false, false],
    ]);
  });

  test("needs no target when one mount is at hand", () => {
    const table = stable();
    table.maneuver("Ann", "getOn");
    expect(isRiding(table)).toEqual([true, true]);
  });

  test("needs a mount, a free seat, less Strength and to stand beside it", () => {
    expect(whyRefused(() => getOn(stable(), "Ann", "Bo"))).toBe("NoMount");
    expect(whyRefused(() => getOn(stable({ ann: { Str: 15 } })))).toBe("TooStrong");
    const full = stable();
    getOn(full, "Bo", "Horse", { isForced: true });
    expect(whyRefused(() => getOn(full))).toBe("Full");
    const far = stable();
    drag(far, "Ann", [2, 5]);
    expect(whyRefused(() => getOn(far))).toBe("OutOfReach");
  });

  test("ends beside the mount, or where the rider's token is dragged to", () => {
    const table = mounted();
    table.maneuver("Ann", "getOff", { isForced: true });
    expect([squareOf(table, "Ann"), isRiding(table)]).toEqual([
      [6, 4],
      [false, false],
    ]);
    const dragged = mounted();
    drag(dragged, "Ann", [3, 5]);
    expect([squareOf(dragged, "Ann"), isRiding(dragged)]).toEqual([
      [3, 5],
      [false, false],
    ]);
  });
});

describe("a rider", () => {
  test("moves with its mount, is not rushed by its sprint, and goes back with Undo", () => {
    const table = mounted();
    table.turn();
    const outcome = drag(table, "Horse", [5, 13]);
    expect([squareOf(table, "Ann"), table.states("Horse"), table.states("Ann")]).toEqual([
      [5, 13],
      ["rushed"],
      [],
    ]);
    table.undo(outcome);
    expect(squareOf(table, "Ann")).toEqual([5, 5]);
  });

  test("goes along when its mount is pushed, and comes off when it is pushed itself", () => {
    const table = mounted();
    orcUses(table, "gust", ["Horse"], 15, 1, 1);
    expect([squareOf(table, "Ann"), isRiding(table)]).toEqual([
      [2, 5],
      [true, true],
    ]);
    orcUses(table, "gust", ["Ann"], 15, 1, 1);
    expect(isRiding(table)).toEqual([false, false]);
  });

  test("who jousts keeps its seat", () => {
    const table = mounted({ ann: { abilities: ["joust (effect; you: not prone unless injured)"] } });
    expect(saidIn(orcUses(table, "gust", ["Ann"], 15, 1, 1), "note")).toContain("HoldsSeat");
    expect(squareOf(table, "Ann")).toEqual([5, 5]);
  });

  test("has cover while its mount is healthy", () => {
    const dcOn = (table) => rollsOf(orcUses(table, "bow", ["Ann"], 2))[0].against.total;
    expect([dcOn(stable()), dcOn(mounted()), dcOn(mounted({ horse: { HP: 3 } }))]).toEqual([10, 12, 10]);
  });

  test("and its mount are one target to an attack on several", () => {
    const overruled = (table) =>
      orcUses(table, "volley", ["Horse", "Ann", "Bo"], 2, 2, 2).report.overruled.map(({ key }) => key);
    expect(overruled(stable())).toContain("DarkWoods.Refusal.TooManyTargets");
    expect(overruled(mounted())).not.toContain("DarkWoods.Refusal.TooManyTargets");
  });
});
