import { sum } from "../../src/engine/core/numbers";
import { BANDS, DIFFICULTIES, isInBand } from "../../src/engine/encounters/difficulty";
import { suggest } from "../../src/engine/encounters/suggest";
import { playInPool } from "../../src/engine/forecast/pool";
import { HABITATS } from "../../src/engine/rules/profile";
import { picker, RULESETS } from "../support/battles";
import { packedActors } from "../support/line-ups";
import { candidatesIn, tableFor } from "../support/suggestions";
import { startWorker } from "./pool";

const LEVELS_GAINED = [0, 2, 4];
const PARTY_SIZES = [2, 3, 4, 5, 6];
const KINDS = ["animal", "humanoid", "monster", "undead"];
/** In each game, which makes 60 in all. */
const SUGGESTIONS = PARTY_SIZES.length * DIFFICULTIES.length;
const FRESH_FIGHTS = 300;
/** Far from every seed that a search uses. */
const FRESH_SEED = 1_000_000;

/** The three lists' lengths share no factor, so 60 cases in a row are every combination once. */
function caseAt(ruleset, index) {
  const { below, of } = picker(index);
  const { heroes } = packedActors(ruleset);
  const first = below(heroes.length);
  const size = PARTY_SIZES[index % PARTY_SIZES.length];
  return {
    ruleset,
    seed: 100 * index,
    levels: LEVELS_GAINED[index % LEVELS_GAINED.length],
    difficulty: DIFFICULTIES[index % DIFFICULTIES.length],
    party: Array.from({ length: size }, (_, place) => heroes[(first + place) % heroes.length].name),
    ...(below(3) === 0 ? { kind: of(KINDS), habitat: "" } : { kind: "", habitat: of(HABITATS) }),
  };
}

async function tryCase(runner, asked) {
  const { ruleset, party, levels, difficulty } = asked;
  const start = (group, seed) =>
    runner.start({ ruleset, snapshot: tableFor(ruleset, party, levels, group).snapshot, seed });
  const chunks = [async (first, fights) => (await runner.playChunk(first, fights)).value];
  const tried = [];
  let current;
  const play = async (group, fights, from) => {
    if (!tried.includes(group)) tried.push(group);
    if (group !== current) await start(group, asked.seed + tried.indexOf(group));
    current = group;
    return playInPool(chunks, { fights }, { from });
  };

  const { threatFactor } = tableFor(ruleset, party, 0, []).ruleset.stepRule;
  const request = { ...asked, candidates: candidatesIn(ruleset), heroes: party.length, threatFactor };
  const found = await suggest(request, play);
  await start(found.group, FRESH_SEED + asked.seed);
  const fresh = await playInPool(chunks, { fights: FRESH_FIGHTS });
  const chance = fresh.wins / fresh.fights;
  return { ...asked, found, groups: tried.length, chance, isHit: isInBand(BANDS[difficulty], chance) };
}

function describe({ ruleset, party, levels, difficulty, kind, habitat, found, groups, chance, isHit }) {
  const lines = found.group.map(({ candidate, count, steps }) => `${count} ${candidate.uuid} (${steps})`);
  const { wins, fights } = found.tally;
  return [
    `${isHit ? "in " : "OUT"} ${ruleset}, ${party.length} heroes +${levels}, ${difficulty} ${kind}${habitat}:`,
    `${lines.join(" + ")}; said ${wins}/${fights}, fresh ${chance.toFixed(2)};`,
    `${found.fightsInAll} fights of ${groups} groups`,
  ].join(" ");
}

/** Each of two threads takes the next case. `SUGGESTIONS` sets how many each game has, and `VERBOSE=1` lists each. */
export async function suggestInBand() {
  const count = Number(process.env.SUGGESTIONS ?? SUGGESTIONS);
  const waiting = [...Array(count).keys()].flatMap((index) =>
    RULESETS.map((ruleset) => caseAt(ruleset, index)),
  );
  const results = [];
  const keepBusy = async ({ runner }) => {
    while (waiting.length > 0) {
      const result = await tryCase(runner, waiting.shift());
      if (process.env.VERBOSE) console.log(describe(result));
      results.push(result);
    }
  };
  const workers = [startWorker(), startWorker()];
  await Promise.all(workers.map(keepBusy)).finally(() =>
    Promise.all(workers.map(({ thread }) => thread.terminate())),
  );

  const byGame = RULESETS.map((ruleset) => {
    const own = results.filter((result) => result.ruleset === ruleset);
    const share = own.filter(({ isHit }) => isHit).length / count;
    return [ruleset, { share, fightsEach: sum(own.map(({ found }) => found.fightsInAll)) / count }];
  });
  return {
    value: Math.min(...byGame.map(([, { share }]) => share)),
    suggestions: count,
    ...Object.fromEntries(byGame),
  };
}
