import { isMet, type Goal } from "./goal";
import { mergeTallies, type Tally } from "./tally";

/** Few enough that progress shows often, and that no runner is left with a long last chunk. */
export const CHUNK_FIGHTS = 10;

/** How far the others may get ahead of a runner that has stalled. Their chunks are held until it catches up. */
export const MOST_CHUNKS_AHEAD = 32;

const MOST_RUNNERS = 4;

/** Plays the fights with these indices, and counts only those. */
export type ChunkRunner = (first: number, fights: number) => Promise<Tally>;

export interface PoolOptions {
  /** The fights that have been played already, to go on from. */
  from?: Tally | undefined;
  onProgress?: ((tally: Tally) => void) | undefined;
}

/** A core is left for the table, where there are more than two. */
export function poolSize(cores: number, fights: number): number {
  const spare = cores > 2 ? cores - 1 : cores;
  return Math.max(1, Math.min(spare, MOST_RUNNERS, Math.ceil(fights / CHUNK_FIGHTS)));
}

/**
 * Hands chunks to whichever runner is free. They are counted in order, and the goal is tested after each, so the
 * answer depends on neither the number of runners nor their timing.
 */
class Pool {
  tally: Tally | undefined;
  /** Chunks that wait on an earlier one, by their first fight. */
  readonly #early = new Map<number, Tally>();
  readonly #sleepers: (() => void)[] = [];
  #handedOut: number;
  #isOver: boolean;

  constructor(
    private readonly goal: Goal,
    private readonly options: PoolOptions,
  ) {
    this.tally = options.from;
    this.#handedOut = this.#counted;
    this.#isOver = this.tally !== undefined && isMet(goal, this.tally);
  }

  get #counted(): number {
    return this.tally?.fights ?? 0;
  }

  async keepBusy(runner: ChunkRunner): Promise<void> {
    try {
      while (!this.#isOver && this.#handedOut < this.goal.fights) {
        const isTooFarAhead = this.#handedOut - this.#counted >= MOST_CHUNKS_AHEAD * CHUNK_FIGHTS;
        if (isTooFarAhead) await new Promise<void>((wake) => this.#sleepers.push(wake));
        else await this.#playChunk(runner);
      }
    } catch (error) {
      this.#isOver = true;
      throw error;
    }
  }

  async #playChunk(runner: ChunkRunner): Promise<void> {
    const first = this.#handedOut;
    const fights = Math.min(CHUNK_FIGHTS, this.goal.fights - first);
    this.#handedOut += fights;
    this.#early.set(first, await runner(first, fights));

    const before = this.tally;
    this.#countInOrder();
    for (const wake of this.#sleepers.splice(0)) wake();
    if (this.tally && this.tally !== before) this.options.onProgress?.(this.tally);
  }

  #countInOrder(): void {
    while (!this.#isOver) {
      const chunk = this.#early.get(this.#counted);
      if (!chunk) return;
      this.#early.delete(this.#counted);
      this.tally = this.tally ? mergeTallies(this.tally, chunk) : chunk;
      this.#isOver = isMet(this.goal, this.tally);
    }
  }
}

export async function playInPool(
  runners: readonly ChunkRunner[],
  goal: Goal,
  options: PoolOptions = {},
): Promise<Tally> {
  const pool = new Pool(goal, options);
  await Promise.all(runners.map((runner) => pool.keepBusy(runner)));
  if (!pool.tally) throw new RangeError("fights");
  return pool.tally;
}
