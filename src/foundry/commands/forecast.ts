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

async function startOn(worker: Worker, { ruleset, snapshot, seed }: Job): Promise<Remote<JobRunner>> {
  const runner = wrap<JobRunner>(worker);
  await valueOf(runner.start({ ruleset, snapshot, seed }));
  return runner;
}

function chunkRunnerOn(worker: Worker, job: Job): ChunkRunner {
  let starting: Promise<Remote<JobRunner>> | undefined;
  return async (first, fights) => {
    const runner = await (starting ??= startOn(worker, job));
    return valueOf(runner.playChunk(first, fights));
  };
}

/** Plays a job in a pool of workers until its goal is met. */
export async function runForecast(
  job: Job & Goal,
  options: PoolOptions & { signal?: AbortSignal } = {},
): Promise<Tally> {
  requireWithin("forecastFights", job.fights);
  const size = poolSize(navigator.hardwareConcurrency || 1, job.fights);
  return withWorkers(size, options.signal, (workers) => {
    const runners = workers.map((worker) => chunkRunnerOn(worker, job));
    return playInPool(runners, job, options);
  });
}

/** Plays one of a job's fights again. */
export function recordFight(job: Job, index: number, signal?: AbortSignal): Promise<Recording> {
  return withWorkers(1, signal, async ([worker]) => {
    const runner = await startOn(worker as Worker, job);
    return valueOf(runner.record(index));
  });
}
