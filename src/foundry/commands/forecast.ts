import { wrap, type Remote } from "comlink";
import { requireWithin } from "../../engine/core/limits";
import { Refusal } from "../../engine/core/refusal";
import { phrase } from "../../engine/core/text";
import type { Goal } from "../../engine/forecast/goal";
import type { Answer, Job, JobRunner } from "../../engine/forecast/job";
import { playInPool, poolSize, type ChunkRunner, type PoolOptions } from "../../engine/forecast/pool";
import type { Recording } from "../../engine/forecast/recording";
import type { Tally } from "../../engine/forecast/tally";
import { failureToStart, startWorker } from "../base/workers";

async function valueOf<Value>(asked: Promise<Answer<Value>>): Promise<Value> {
  const answer = await asked.catch((error: unknown) => {
    console.error(error);
    return { refusal: phrase("Forecast.Failed") };
  });
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  return answer.value;
}

/** The workers last as long as the work. If it is aborted, the promise stays pending. */
async function withWorkers<Value>(
  count: number,
  signal: AbortSignal | undefined,
  work: (workers: Worker[]) => Promise<Value>,
): Promise<Value> {
  if (signal?.aborted) return new Promise(() => undefined);
  const workers = Array.from({ length: count }, () => startWorker("worker.mjs"));
  const end = (): void => workers.forEach((worker) => worker.terminate());
  signal?.addEventListener("abort", end);
  try {
    const failures = workers.map((worker) => failureToStart(worker, phrase("Forecast.Failed")));
    return await Promise.race([work(workers), ...failures]);
  } finally {
    end();
  }
}

async function start(runner: Remote<JobRunner>, { ruleset, snapshot, seed }: Job): Promise<void> {
  await valueOf(runner.start({ ruleset, snapshot, seed }));
}

/** A worker starts on a job when it is first given a chunk of it. */
function chunkRunnersOn(worker: Worker): (job: Job) => ChunkRunner {
  const runner = wrap<JobRunner>(worker);
  let current: Job | undefined;
  return (job) => async (first, fights) => {
    if (current !== job) await start(runner, job);
    current = job;
    return valueOf(runner.playChunk(first, fights));
  };
}

/** Plays a job until a goal is met. */
type Forecaster = (job: Job, goal: Goal, options?: PoolOptions) => Promise<Tally>;

/** Keeps one pool of workers for several jobs in turn, none of which asks for more than so many fights at once. */
export function withForecasts<Value>(
  fights: number,
  signal: AbortSignal | undefined,
  work: (forecast: Forecaster) => Promise<Value>,
): Promise<Value> {
  return withWorkers(poolSize(navigator.hardwareConcurrency || 1, fights), signal, (workers) => {
    const runners = workers.map(chunkRunnersOn);
    return work((job, goal, options) =>
      playInPool(
        runners.map((runnerFor) => runnerFor(job)),
        goal,
        options,
      ),
    );
  });
}

/** Plays a job in a pool of workers until its goal is met. */
export async function runForecast(
  job: Job & Goal,
  options: PoolOptions & { signal?: AbortSignal } = {},
): Promise<Tally> {
  requireWithin("forecastFights", job.fights);
  return withForecasts(job.fights, options.signal, (forecast) => forecast(job, job, options));
}

/** Plays one of a job's fights again. */
export function recordFight(job: Job, index: number, signal?: AbortSignal): Promise<Recording> {
  return withWorkers(1, signal, async ([worker]) => {
    const runner = wrap<JobRunner>(worker as Worker);
    await start(runner, job);
    return valueOf(runner.record(index));
  });
}

/** The threat of a job's first opposing creature. */
export function runMeasurement({ ruleset, snapshot, seed }: Job): Promise<number> {
  return withWorkers(1, undefined, ([worker]) =>
    valueOf(wrap<JobRunner>(worker as Worker).measureThreat({ ruleset, snapshot, seed })),
  );
}
