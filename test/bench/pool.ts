import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { wrap } from "comlink";
import { playInPool } from "../../src/engine/forecast/pool";
import { lineUp, packedActors } from "../support/line-ups";

const FOES = { "dark-woods": "Gnoll", adventura: "Road Bandit", "dark-fantasy": "Highway Robber" };
const FIGHTS = 200;
const ROUNDS = 3;

export function startWorker() {
  const { port1, port2: port } = new MessageChannel();
  const script = join(import.meta.dirname, "pool-worker.generated.mjs");
  const thread = new Worker(script, { workerData: { port }, transferList: [port], execArgv: [] });
  return { thread, runner: wrap(port1) };
}

async function fightsASecond(workers) {
  const runners = workers.map(({ runner }) => async (first, fights) => {
    const { value } = await runner.playChunk(first, fights);
    return value;
  });
  const start = performance.now();
  await playInPool(runners, { fights: FIGHTS });
  return (FIGHTS * 1000) / (performance.now() - start);
}

/** Four against four. The pools take turns, once each worker has played every fight to warm up. */
async function speedupIn(ruleset, workers) {
  const party = packedActors(ruleset)
    .heroes.slice(0, 4)
    .map(({ name }) => name);
  const { snapshot } = lineUp(ruleset, party, Array(4).fill(FOES[ruleset]));
  for (const { runner } of workers) await runner.start({ ruleset, snapshot, seed: 1 });
  await Promise.all(workers.map((worker) => fightsASecond([worker])));

  const rounds = [];
  while (rounds.length < ROUNDS) {
    const one = await fightsASecond(workers.slice(0, 1));
    const two = await fightsASecond(workers);
    rounds.push({ one, two, speedup: two / one });
  }
  rounds.sort((round, other) => round.speedup - other.speedup);
  return rounds[Math.floor(ROUNDS / 2)];
}

export async function poolSpeedup() {
  const workers = [startWorker(), startWorker()];
  try {
    const perSecond = {};
    for (const ruleset of Object.keys(FOES)) perSecond[ruleset] = await speedupIn(ruleset, workers);
    return { value: Math.min(...Object.values(perSecond).map(({ speedup }) => speedup)), perSecond };
  } finally {
    await Promise.all(workers.map(({ thread }) => thread.terminate()));
  }
}
