import { Bench } from "tinybench";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const ROUND_MS = 250;
/** Tinybench reads the clock around each sample, which would slow work that takes only a microsecond. */
const CALLS_A_SAMPLE = 32;

function roundOf(works, calls) {
  const bench = new Bench({ time: ROUND_MS, iterations: 1, warmup: false, throws: true });
  for (const [name, work] of Object.entries(works)) {
    const sample = () => {
      for (let call = 0; call < calls; call++) work();
    };
    bench.add(name, sample, { async: false });
  }
  const rateOf = ({ name, result }) => [name, (calls * 1000) / result.period];
  return Object.fromEntries(bench.runSync().map(rateOf));
}

const median = (list) => list.toSorted((one, other) => one - other)[Math.floor(list.length / 2)];

/** The calls a second of each function. They take turns, so that a busy machine slows all alike. */
export function ratesOf(works, calls = CALLS_A_SAMPLE) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => roundOf(works, calls)).slice(
    WARM_UP_ROUNDS,
  );
  return Object.fromEntries(
    Object.keys(works).map((name) => [name, median(rounds.map((rates) => rates[name]))]),
  );
}
