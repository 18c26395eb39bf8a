// Small scenes, in The Dark Woods unless they say otherwise. Places are in squares of 2 meters.

import { describe, expect, test } from "vitest";
import { Planner } from "../../src/engine/ai/proposals";
import { spaceOf } from "../../src/engine/map/battlefield";
import { isInSight } from "../../src/engine/rules/sightings";
import * as adventura from "../support/adventura";
import { DarkWoodsTable } from "../support/dark-woods";
import { seededFaces } from "../support/dice";
import { lineUp } from "../support/line-ups";
import { cornerAt, mapToken, namesOf, onMap, patch, squareOf, wall } from "../support/map";
import { requireWorded } from "../support/named-table";

const CLAW = "claw (melee vs Agi; +½ Pwr)";
const BOW = "bow (ranged vs Agi)";

/** It is the Orc's turn. Everyone named Orc-something is on its side, and everyone has been seen. */
function scene(places, { orc = {}, others = {}, isSeen = true, ...map } = {}) {
  const fighters = Object.keys(places).map((name) =>
    name.startsWith("Orc")
      ? { name, side: "NPC", seat: "gm", abilities: [CLAW], ...(name === "Orc" && orc) }
      : { name, ...others[name] },
  );
  const table = new DarkWoodsTable(fighters).begin();
  if (table.active !== "Orc") table.turn("pick", "Orc", { isForced: true });
  onMap(table, places, { scale: 2, diagonals: "equal", ...map });
  table.snapshot.encounter.system.seen = isSeen ? Object.keys(places).map((name) => `Actor.${name}`) : [];
  table.get("Orc").system.temperament = orc.temperament;
  return table;
}

function planIn({ ruleset, snapshot }, index = 0) {
  const proposal = new Planner(ruleset, structuredClone({ ...snapshot, idSeed: "" }), "Actor.Orc").proposal(
    index,
  );
  requireWorded(proposal.reason);
  const { size } = snapshot.map;
  const origin = cornerAt([0, 0]);
  const path =
    proposal.intents
      .find(({ kind }) => kind === "walk")
      ?.path.map(({ x, y }) => [(x - origin.x) / size, (y - origin.y) / size]) ?? [];
  const aim = (proposal.reason.values.sentence ?? proposal.reason).key.split(".").at(-1);
  return { ...proposal, path, end: path.at(-1), aim, targets: namesOf(proposal.targets) };
}

const box = ([left, top], [right, bottom]) => [
  wall([left, top], [right, top]),
  wall([right, top], [right, bottom]),
  wall([right, bottom], [left, bottom]),
  wall([left, bottom], [left, top]),
];

describe("a corridor", () => {
  const walls = [wall([0, 0], [9, 0]), wall([0, 1], [9, 1]), wall([0, 0], [0, 1])];

  test("is followed to the enemy at its end", () => {
    const plan = planIn(scene({ Orc: [0, 0], Ann: [4, 0] }, { walls }));
    expect(plan).toMatchObject({
      aim: "closes",
      path: [
        [0, 0],
        [1, 0],
        [2, 0],
        [3, 0],
      ],
      targets: ["Ann"],
    });
  });

  test("that an ally fills is queued in, and not walked through", () => {
    expect(planIn(scene({ Orc: [0, 0], Orc2: [3, 0], Ann: [4, 0] }, { walls }))).toMatchObject({
      aim: "approach",
      end: [2, 0],
    });
  });

  test("is too narrow for a large creature, which goes round", () => {
    const { path } = planIn(scene({ Orc: [-2, 0, 2], Ann: [10, 0] }, { walls: walls.slice(0, 2) }));
    expect(path.length).toBeGreaterThan(3);
    expect(path.filter(([column, row]) => column >= 0 && column < 8 && row > -2 && row < 1)).toEqual([]);
  });
});

test("a closed door is gone around, and an open one gone through", () => {
  const sides = [wall([2, -2], [2, 0]), wall([2, 1], [2, 2])];
  const places = { Orc: [0, 0], Ann: [3, 0] };
  expect(planIn(scene(places, { walls: sides })).path).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
  expect(planIn(scene(places, { walls: [...sides, wall([2, 0], [2, 1])] })).path).toContainEqual([2, 2]);
});

test("a shooter steps out from a pillar to see its target, and keeps the pillar between it and the other enemy", () => {
  const table = scene(
    { Orc: [0, 5], Ann: [9, 5], Bo: [9, 9] },
    { orc: { abilities: [BOW], temperament: "artillery", Agi: 6 }, walls: box([1, 4], [3, 8]) },
  );
  const plan = planIn(table);
  expect(plan.intents.map(({ kind }) => kind)).toEqual(["walk", "use"]);
  table.act(plan.intents[0]);
  const sees = (name) => isInSight(table.snapshot, table.get("Orc"), table.get(name));
  expect(["Ann", "Bo"].filter(sees)).toEqual(plan.targets);
});

test("a shooter backs away from an enemy beside it, and shoots", () => {
  const { end, targets } = planIn(
    scene({ Orc: [5, 5], Ann: [6, 5] }, { orc: { abilities: [BOW], temperament: "artillery" } }),
  );
  expect(Math.max(Math.abs(end[0] - 6), Math.abs(end[1] - 5))).toBeGreaterThan(3);
  expect(targets).toEqual(["Ann"]);
});

test("a breath catches two enemies, but not with an ally in the way", () => {
  const orc = { abilities: ["breath (near area; ranged vs Agi)"], Agi: 0 };
  const heroes = { Orc: [0, 0], Ann: [2, 0], Bo: [2, 1] };
  expect(planIn(scene(heroes, { orc }))).toMatchObject({ aim: "area", targets: ["Ann", "Bo"] });
  const allies = { Orc2: [1, 0], Orc3: [1, 1], Orc4: [3, 0] };
  expect(planIn(scene({ ...heroes, ...allies }, { orc })).targets.filter((name) => name in allies)).toEqual(
    [],
  );
});

test("a sweep is made from between the enemies, where it reaches them all", () => {
  const tail = "tail (target each enemy you can reach; melee vs Str)";
  const places = { Orc: [0, 1], Ann: [3, 0], Bo: [3, 2], Cy: [4, 1] };
  const plan = planIn(scene(places, { orc: { abilities: [tail] } }));
  expect(plan).toMatchObject({ aim: "area", end: [3, 1], targets: ["Ann", "Bo", "Cy"] });
});

describe("a hidden rogue", () => {
  const places = { Orc: [0, 0], Rogue: [2, 0, 1, { isHidden: true }], Ann: [3, 0] };

  test("is neither attacked nor stepped around", () => {
    const { Rogue: _, ...without } = places;
    const [plan, unwatched] = [places, without].map((tokens) => planIn(scene(tokens)));
    expect(plan).toMatchObject({ targets: ["Ann"], path: unwatched.path, end: [2, 0] });
  });

  test("stops a walk short that would end on it", () => {
    const table = scene(places);
    table.act(planIn(table).intents[0]);
    expect(squareOf(table, "Orc")).toEqual([1, 0]);
  });
});

test("an enemy that cannot be reached is passed over for one that can, or else waited for", () => {
  const walls = box([2, 0], [3, 1]);
  expect(planIn(scene({ Orc: [1, 0], Ann: [2, 0], Bo: [1, 4] }, { walls })).targets).toEqual(["Bo"]);
  expect(
    planIn(scene({ Orc: [1, 0], Ann: [2, 0] }, { walls })).intents.filter(({ kind }) => kind === "walk"),
  ).toEqual([]);
});

test("an enemy whom walls have always hidden is not known, and one who was seen is remembered", () => {
  const table = scene({ Orc: [0, 0], Ann: [3, 0] }, { walls: [wall([2, -1], [2, 2])], isSeen: false });
  expect(planIn(table).aim).toBe("Nothing");

  const token = table.snapshot.map.tokens.get("Actor.Ann");
  const behindWall = token.at;
  token.at = mapToken("Ann", [0, 3]).at;
  table.turn();
  table.snapshot.map.tokens.get("Actor.Ann").at = behindWall;
  table.turn();
  expect([table.active, planIn(table).targets]).toEqual(["Orc", ["Ann"]]);
});

test("a fallen character is left alone", () => {
  const table = scene({ Orc: [0, 0], Ann: [1, 0], Bo: [4, 0] });
  table.harm("Ann", 20);
  expect([0, 1, 2].flatMap((index) => planIn(table, index).targets)).not.toContain("Ann");
});

test("a skirmisher goes for the one who is nearly down, and the mindless for the nearest", () => {
  const targetOf = (temperament) =>
    planIn(
      scene({ Orc: [0, 0], Ann: [3, 0], Bo: [4, 3] }, { orc: { temperament }, others: { Bo: { HP: 6 } } }),
    ).targets;
  expect([targetOf("skirmisher"), targetOf("mindless")]).toEqual([["Bo"], ["Ann"]]);
});

test("a badly hurt coward runs, unless it is the last", () => {
  const orc = { temperament: "coward", HP: 5 };
  expect(planIn(scene({ Orc: [5, 5], Ann: [6, 5], Orc2: [7, 5] }, { orc })).aim).toBe("retreat");
  expect(planIn(scene({ Orc: [5, 5], Ann: [6, 5] }, { orc })).aim).toBe("attack");
});

test("a healer brings back a fallen ally", () => {
  const table = scene(
    { Orc: [0, 0], Orc2: [1, 0], Ann: [9, 9] },
    { orc: { abilities: ["mend (action; target: recover 2d6 HP)"], temperament: "support" } },
  );
  table.harm("Orc2", 20);
  expect(planIn(table)).toMatchObject({ aim: "help", targets: ["Orc2"] });
});

describe("a creature that is held fast", () => {
  const actionIn = (table) => {
    const { item, targets } = planIn(table).intents.at(-1);
    return [table.get("Orc").items.find(({ uuid }) => uuid === item).name, ...namesOf(targets)];
  };

  test("slips free if it has a way to", () => {
    const orc = { abilities: [CLAW, "swarm (action; while grabbed; you: not grabbed)"], states: ["grabbed"] };
    expect(actionIn(scene({ Orc: [0, 0], Orc2: [5, 5], Ann: [1, 0] }, { orc }))).toEqual(["swarm"]);
  });

  test("is released by an ally with nobody to strike", () => {
    const table = scene({ Orc: [0, 0], Orc2: [1, 0], Ann: [18, 0] });
    table.setState("Orc2", "grabbed");
    expect(actionIn(table)).toEqual(["release", "Orc2"]);
  });
});

test("fire that it knows of is gone around", () => {
  const zone = {
    uuid: "Scene.field.Region.fire",
    name: "fire",
    type: "zone",
    ground: patch("", [2, 0]).ground,
  };
  const zones = [
    { ...zone, system: { source: "Actor.Ann", item: "", kind: "fire", lastRound: null, isSecret: false } },
  ];
  const { path, targets } = planIn(scene({ Orc: [0, 0], Ann: [4, 0] }, { zones }));
  expect([path.some(([column, row]) => column === 2 && row === 0), targets]).toEqual([false, ["Ann"]]);
});

test("with no grid it picks the attack and the target, and leaves the move to the GM", () => {
  expect(planIn(scene({ Orc: [0, 0], Ann: [4, 0] }, { grid: "gridless" }))).toMatchObject({
    needsMove: true,
    path: [],
    targets: ["Ann"],
  });
});

test("in Adventura it stands up first, and moves to flank", () => {
  const table = adventura.duel({}, {}, { others: [{ name: "Orc2", type: "NPC" }] });
  table.turn();
  onMap(table, { Orc: [6, 4], Ann: [5, 1], Orc2: [4, 1] });
  expect(planIn(table)).toMatchObject({ aim: "flanks", end: [6, 1] });
  table.give("Orc", "prone");
  expect(planIn(table).aim).toBe("prepare");
});

test("a diver swims where there is water, and rough ground then costs it nothing", () => {
  const orc = { abilities: [CLAW, "dive (free action; environment: diving; you: cover 1 turn)"] };
  const movementIn = (environment) => {
    const table = scene({ Orc: [0, 0], Ann: [4, 0] }, { orc, patches: [patch("difficult", [0, 0])] });
    const { snapshot, ruleset } = table;
    snapshot.encounter.system.darkWoods.environment = environment;
    const { way, costAt } = ruleset.tactics.movement(snapshot, table.get("Orc"), snapshot.map);
    return [way, costAt(spaceOf(snapshot.map.tokens.get("Actor.Orc")))];
  };
  expect([movementIn([]), movementIn(["water"])]).toEqual([
    ["walk", 2],
    ["swim", 1],
  ]);
});

describe("in Dark Fantasy", () => {
  function facing(foe, squares) {
    const table = lineUp("dark-fantasy", ["Barrow Skeleton"], [foe]);
    onMap(table, { P0: [squares, 0], O0: [0, 0] }, { scale: 5, diagonals: "equal" });
    table.dice = seededFaces(1);
    table.turn("start");
    while (table.active !== "O0") table.turn();
    return table;
  }
  const next = ({ ruleset, snapshot }) =>
    new Planner(ruleset, structuredClone(snapshot), "Actor.O0").nextIntents();

  test("a cornered archer draws its knife, which stows its bow and costs no action", () => {
    const table = facing("Hobgoblin Archer", 1);
    table.act(next(table)[0]);
    const weapons = table
      .get("O0")
      .items.filter(({ system }) => system.equipped && system.kind !== "ammunition");
    expect(weapons.map(({ name }) => name)).toEqual(["Long Knife"]);
    expect(next(table)).toMatchObject([{ kind: "use", item: weapons[0].uuid }]);
  });

  test("a wolf runs straight at its prey, so that its bite is a charge", () => {
    const [{ path }] = next(facing("Grey Wolf", 5));
    expect([path.length, new Set(path.map(({ y }) => y)).size]).toEqual([5, 1]);
  });
});
