import { setImmediate as nextTask } from "node:timers/promises";
import { expect, test } from "vitest";
import { Forecast } from "../../src/engine/forecast/forecast";
import { FEWEST_FIGHTS, finerGoal, FIRST_GOAL } from "../../src/engine/forecast/goal";
import { CHUNK_FIGHTS, MOST_CHUNKS_AHEAD, playInPool, poolSize } from "../../src/engine/forecast/pool";
import { marginOf, typicalEnding } from "../../src/engine/forecast/tally";
import { lineUp, packedActors } from "../support/line-ups";

const FOES = { "dark-woods": "Goblin", adventura: "Road Bandit", "dark-fantasy": "Highway Robber" };
const LISTS = { lengths: [], health: [], endings: [], party: [], harm: [], unused: [], leftOut: [] };

/** A chunk with no rules behind it, in which a fight's index says who wins. */
const chunksWhere = (isWon) => (first, fights) => {
  const wins = Array.from({ length: fights }, (_, step) => first + step).filter(isWon).length;
  return { ...LISTS, fights, wins, losses: fights - wins, draws: 0 };
};
const uneven = chunksWhere((index) => index ** 2 % 101 < 35);

/** The first is the slowest, so that chunks come back out of order. */
function runnersOf(count, makePlayer) {
  return Array.from({ length: count }, (_, place) => {
    const play = makePlayer();
    return async (first, fights) => {
      for (let waits = (count - place) ** 2; waits > 0; waits--) await nextTask();
      return play(first, fights);
    };
  });
}

test.each(Object.keys(FOES))("in %s, a seed gives one answer with 1, 2 or 3 runners", async (game) => {
  const { ruleset, snapshot } = lineUp(game, [packedActors(game).heroes[0].name], [FOES[game], FOES[game]]);
  const makePlayer = () => {
    const forecast = new Forecast(ruleset, snapshot, 9);
    return (first, fights) => forecast.playChunk(first, fights);
  };
  const alone = makePlayer()(0, 33);
  expect(alone.fights).toBe(33);
  for (const count of [1, 2, 3])
    expect(await playInPool(runnersOf(count, makePlayer), { fights: 33 })).toEqual(alone);
});

test.each([1, 2, 3])(
  "%i runners stop after the first chunk that brings the margin to 3 points",
  async (count) => {
    let enough = FEWEST_FIGHTS;
    while (marginOf(uneven(0, enough).wins, enough) > 0.03) enough += CHUNK_FIGHTS;
    const runners = runnersOf(count, () => uneven);
    const seen = [];
    const tally = await playInPool(runners, FIRST_GOAL, { onProgress: ({ fights }) => seen.push(fights) });
    expect(tally).toEqual(uneven(0, enough));
    expect([seen[0] < FEWEST_FIGHTS, seen.at(-1)]).toEqual([true, enough]);
  },
);

test("a one-sided fight is still played 200 times, and can be refined only so far", async () => {
  const runners = runnersOf(2, () => chunksWhere(() => true));
  const from = await playInPool(runners, FIRST_GOAL);
  expect([from.fights, finerGoal(from).margin]).toEqual([200, 0.005]);
  expect(finerGoal(await playInPool(runners, finerGoal(from), { from }))).toBeUndefined();
});

test("refining plays no fight twice, and ends where a single run would", async () => {
  const from = await playInPool(
    runnersOf(2, () => uneven),
    FIRST_GOAL,
  );
  const goal = finerGoal(from);
  const asked = [];
  const runner = async (first, fights) => {
    asked.push(first);
    return uneven(first, fights);
  };
  const refined = await playInPool([runner], goal, { from });
  expect([goal.margin, asked[0]]).toEqual([0.02, from.fights]);
  expect(refined).toEqual(
    await playInPool(
      runnersOf(3, () => uneven),
      goal,
    ),
  );
});

test("the others wait for a runner that has stalled, so chunks do not pile up", async () => {
  let resume;
  const stall = new Promise((resolve) => (resume = resolve));
  let played = 0;
  const stalled = (first, fights) => stall.then(() => uneven(first, fights));
  const quick = async (first, fights) => {
    played++;
    return uneven(first, fights);
  };
  const running = playInPool([stalled, quick], { fights: 2000 });
  await nextTask();
  expect(played).toBe(MOST_CHUNKS_AHEAD - 1);
  resume();
  expect(await running).toEqual(uneven(0, 2000));
});

test("one runner's failure fails the run", async () => {
  const runners = [...runnersOf(1, () => uneven), () => Promise.reject(new Error("broken"))];
  await expect(playInPool(runners, FIRST_GOAL)).rejects.toThrow("broken");
});

test("a pool leaves a core free where there are more than two, and has no idle worker", () => {
  expect([1, 2, 3, 4, 5, 16].map((cores) => poolSize(cores, 1000))).toEqual([1, 2, 2, 3, 4, 4]);
  expect([5, 11].map((fights) => poolSize(16, fights))).toEqual([1, 2]);
});

test("the typical fight has the usual outcome, and the median length of those that do", () => {
  const endings = [
    { outcome: "losses", rounds: 9, count: 3, example: 0 },
    { outcome: "wins", rounds: 1, count: 6, example: 1 },
    { outcome: "losses", rounds: 2, count: 3, example: 2 },
    { outcome: "losses", rounds: 4, count: 1, example: 7 },
  ];
  expect(typicalEnding({ wins: 6, losses: 7, draws: 0, endings }).example).toBe(7);
});

test("harm is the damage dealt to enemies, by whoever dealt it", () => {
  const { ruleset, snapshot } = lineUp("dark-woods", ["Goblin"], ["Ogre"]);
  const { harm, losses } = new Forecast(ruleset, snapshot, 1).run(10);
  const [goblin, ogre] = harm;
  expect([goblin.side, ogre.side, losses > 5]).toEqual(["party", "opposition", true]);
  expect(ogre.damage).toBeGreaterThanOrEqual(losses * ruleset.vitals(snapshot.creatures[0]).max);
  expect(goblin.damage).toBeLessThan(ogre.damage);
});
