import { sum } from "../core/numbers";
import type { Side } from "../core/snapshot";

export const HEALTH_STEPS = 10;

const OUTCOMES = ["wins", "losses", "draws"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The fights that ended one way after one number of rounds. */
export interface Ending {
  outcome: Outcome;
  rounds: number;
  count: number;
  /** The index of the first of them, from which it can be played again. */
  example: number;
}

/** Counts of fights. Its size does not grow with their number. */
export interface Tally extends Record<Outcome, number> {
  fights: number;
  /** By the number of rounds, from 1. */
  lengths: number[];
  /** By the tenths of its full health that the party has left. */
  health: number[];
  endings: Ending[];
  party: { uuid: string; drops: number; deaths: number }[];
  /** All the damage that each creature has dealt to its enemies. */
  harm: { uuid: string; side: Side; damage: number }[];
  /** The abilities that nobody used, and the rows that have no figures. */
  unused: { uuid: string; abilities: string[] }[];
  leftOut: string[];
}

/** Endings must be added in the order of their fights, so that each keeps its first example. */
export function addEnding(endings: Ending[], added: Ending): void {
  const alike = endings.find(({ outcome, rounds }) => outcome === added.outcome && rounds === added.rounds);
  if (alike) alike.count += added.count;
  else endings.push({ ...added });
}

function addCounts(earlier: readonly number[], later: readonly number[]): number[] {
  return earlier.map((count, index) => count + (later[index] ?? 0));
}

/** Two runs of one line-up as one. Neither is changed. */
export function mergeTallies(earlier: Tally, later: Tally): Tally {
  const endings: Ending[] = [];
  for (const ending of [...earlier.endings, ...later.endings]) addEnding(endings, ending);
  return {
    ...earlier,
    fights: earlier.fights + later.fights,
    wins: earlier.wins + later.wins,
    losses: earlier.losses + later.losses,
    draws: earlier.draws + later.draws,
    lengths: addCounts(earlier.lengths, later.lengths),
    health: addCounts(earlier.health, later.health),
    endings,
    party: earlier.party.map(({ uuid, drops, deaths }, index) => ({
      uuid,
      drops: drops + (later.party[index]?.drops ?? 0),
      deaths: deaths + (later.party[index]?.deaths ?? 0),
    })),
    harm: earlier.harm.map((dealt, index) => ({
      ...dealt,
      damage: dealt.damage + (later.harm[index]?.damage ?? 0),
    })),
  };
}

/** The usual outcome, at the median length of the fights that had it. */
export function typicalEnding(tally: Tally): Ending | undefined {
  const usual = OUTCOMES.reduce((most, outcome) => (tally[outcome] > tally[most] ? outcome : most));
  const endings = tally.endings.filter(({ outcome }) => outcome === usual);
  endings.sort((one, other) => one.rounds - other.rounds);
  let toPass = sum(endings.map(({ count }) => count)) / 2;
  for (const ending of endings) {
    toPass -= ending.count;
    if (toPass <= 0) return ending;
  }
  return undefined;
}

/** Half the width of the Wilson interval that holds the true share 19 times in 20. */
export function marginOf(count: number, fights: number): number {
  const [z, share] = [1.96, count / fights];
  return (z * Math.sqrt((share * (1 - share)) / fights + (z / (2 * fights)) ** 2)) / (1 + z ** 2 / fights);
}
