// The random fights of the three games' property tests, put on a map and shared out between two players.

import fc from "fast-check";
import { GM_SEAT, QUICK_ROW } from "../../src/engine/core/snapshot";
import * as adventura from "../support/adventura-random";
import * as darkFantasy from "../support/dark-fantasy-random";
import * as darkWoods from "../support/dark-woods-random";
import { battlefield, patch, SCENE, wall } from "../support/map";

export const PLAYERS = ["ann", "bo"];
/** Everyone stays within a square of this many squares a side, so that most are within reach of someone. */
export const FIELD = 4;

const GAMES = [
  {
    fights: darkWoods,
    draw({ snapshot }, step) {
      const { intent, dropped } = darkWoods.intentFor(snapshot, step);
      return { intent, terms: { dropped, isForced: step.isForced } };
    },
  },
  { fights: adventura, draw: ({ snapshot }, step) => adventura.intentFor(snapshot, step) },
  { fights: darkFantasy, draw: darkFantasy.intentFor },
];

function seatEveryone({ creatures, encounter }) {
  const ofPlayers = creatures.filter(({ seat, type }) => seat !== GM_SEAT && type !== QUICK_ROW);
  for (const [index, creature] of ofPlayers.entries()) creature.seat = PLAYERS[index % PLAYERS.length];
  encounter.seats = [...PLAYERS, GM_SEAT].map((id) => ({ id, label: id }));
}

function mapFor(creatures) {
  const places = creatures
    .filter(({ type }) => type !== QUICK_ROW)
    .map(({ uuid }, index) => [uuid.split(".")[1], [1 + (index % 2), 1 + Math.floor(index / 2)]]);
  return battlefield(Object.fromEntries(places), {
    walls: [wall([3, 0], [3, 2])],
    patches: [patch("difficult", [0, 3, 2, 1])],
  });
}

function secondMapFor(creatures) {
  const map = { ...mapFor(creatures), uuid: "Scene.cellar" };
  for (const token of map.tokens.values()) token.uuid = token.uuid.replace(SCENE, map.uuid);
  return map;
}

/** In one fight of four, the last creatures have gone on to a second scene. */
function layOut(snapshot, seed) {
  const { creatures } = snapshot;
  const staying = seed % 4 === 0 ? Math.ceil(creatures.length / 2) : creatures.length;
  snapshot.map = mapFor(creatures.slice(0, staying));
  snapshot.otherMaps = [secondMapFor(creatures.slice(staying))];
}

/** `nextIntent` gives an intent for the fight as it then stands, as often against the rules as within them. */
export function gameFor(seed) {
  const { fights, draw } = GAMES[seed % GAMES.length];
  const [fight, ...others] = fc.sample(fights.randomFight, { seed, numRuns: 5, unbiased: true });
  const steps = [fight, ...others].flatMap((drawn) => drawn.steps);
  const table = fights.tableFor(fight);
  seatEveryone(table.snapshot);
  layOut(table.snapshot, seed);

  let drawn = 0;
  return { table, nextIntent: () => draw(table, steps[drawn++ % steps.length]) };
}
