import { setTimeout as sleep } from "node:timers/promises";
import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { Forecast } from "../../src/engine/forecast/forecast";
import { JobRunner } from "../../src/engine/forecast/job";
import { recordFight, runForecast } from "../../src/foundry/commands/forecast";
import { lineUp } from "../support/line-ups";
import { onMap } from "../support/map";

const { ruleset, snapshot } = onMap(lineUp("dark-woods", ["Gnoll"], ["Gnoll"]), { P0: [0, 0], O0: [1, 0] });
const JOB = { ruleset: ruleset.id, snapshot, seed: 1, fights: 35 };

/** Node has no Web Workers, so one end of a channel stands in. With no rulesets, nothing listens at the other. */
function stubWorkers(rulesets, cores = 1) {
  const workers = [];
  vi.stubGlobal("navigator", { hardwareConcurrency: cores });
  vi.stubGlobal("Worker", function () {
    const { port1, port2 } = new MessageChannel();
    if (rulesets) expose(new JobRunner(rulesets), port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  return workers;
}

const areEnded = (workers) => workers.map(({ terminate }) => terminate.mock.calls.length > 0);

test.each([
  [1, 1],
  [2, 2],
  [4, 3],
])("on %i cores, %i workers give the tally that the seed fixes, and are ended", async (cores, size) => {
  const workers = stubWorkers([ruleset], cores);
  expect(await runForecast(JOB)).toEqual(new Forecast(ruleset, snapshot, 1).run(35));
  expect(areEnded(workers)).toEqual(Array(size).fill(true));
});

test("it reports each chunk", async () => {
  stubWorkers([ruleset]);
  const seen = [];
  await runForecast(JOB, { onProgress: ({ fights }) => seen.push(fights) });
  expect(seen).toEqual([10, 20, 30, 35]);
});

test("once aborted, it reports nothing more and gives no result", async () => {
  const workers = stubWorkers([ruleset]);
  const running = new AbortController();
  const onProgress = vi.fn(() => running.abort());
  const onEnd = vi.fn();
  runForecast(JOB, { onProgress, signal: running.signal }).then(onEnd, onEnd);
  await new Promise((resolve) => running.signal.addEventListener("abort", resolve));
  await sleep(50);
  expect([onProgress.mock.calls.length, onEnd.mock.calls.length]).toEqual([1, 0]);
  expect(areEnded(workers)).toEqual([true]);
});

test("a worker records a fight, and is ended", async () => {
  const workers = stubWorkers([ruleset], 4);
  expect(await recordFight(JOB, 3)).toEqual(new Forecast(ruleset, snapshot, 1).record(3));
  expect(areEnded(workers)).toEqual([true]);
});

test("a refusal keeps its reason, and ends every worker", async () => {
  const workers = stubWorkers([], 2);
  await expect(runForecast(JOB)).rejects.toMatchObject({ reason: { key: "Refusal.UnknownGame" } });
  expect(areEnded(workers)).toEqual([true, true]);
});

test("too many fights are refused before any worker starts", async () => {
  const workers = stubWorkers([ruleset]);
  const running = runForecast({ ...JOB, fights: 100_001 });
  await expect(running).rejects.toMatchObject({ reason: { key: "Limit.forecastFights" } });
  expect(workers).toEqual([]);
});

test("a fault in the rules is logged, and told as a failed forecast", async () => {
  stubWorkers([{ ...ruleset, tactics: undefined }]);
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  await expect(runForecast(JOB)).rejects.toMatchObject({ reason: { key: "Forecast.Failed" } });
  expect(logged).toHaveBeenCalledOnce();
});

test.each([
  [{}, "Refusal.NotLoaded"],
  [{ message: "SyntaxError" }, "Forecast.Failed"],
])("a worker that fails to start with %j gives %s", async (details, key) => {
  const workers = stubWorkers(undefined, 2);
  const running = runForecast(JOB);
  workers[1].dispatchEvent(Object.assign(new Event("error"), details));
  await expect(running).rejects.toMatchObject({ reason: { key } });
  expect(areEnded(workers)).toEqual([true, true]);
});
