// What the groups that have been tried say of one that has not. All of it is in log-odds of the party's winning.
import { sum } from "../core/numbers";
import { HEALTH_STEPS, type Tally } from "../forecast/tally";
import type { Band } from "./difficulty";
import type { Group } from "./groups";

/** How far the log-odds fall when the opposition's threat is multiplied by e. */
const SLOPE = 6;
/** The deviation of a guess from a group that is nearly the same, from one of other creatures, and from nothing. */
const DOUBT = { alike: 0.3, otherCast: 1.5, unplayed: 4 };
/** The share of a change in the odds by which a guess across that change may be out. */
const DOUBT_OF_SLOPE = 0.4;
/** The logistic curve of this steepness is within 0.01 of the normal one. */
const NORMAL_STEEPNESS = 1.7;

export interface Guess {
  mean: number;
  variance: number;
}

export interface Trial {
  group: Group;
  tally: Tally;
}

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** A run of wins does not say how easy they were, but the health that the party has left does. */
function oddsByHealth({ health, fights }: Tally): number {
  const left = sum(health.map((count, tenth) => (count * (tenth + 0.5)) / HEALTH_STEPS)) / fights;
  return (-SLOPE / 2) * Math.log(1 - left);
}

function measured(tally: Tally): Guess {
  const { wins, fights } = tally;
  const chance = (wins + 0.5) / (fights + 1);
  const mean = wins === fights ? Math.max(logOdds(chance), oddsByHealth(tally)) : logOdds(chance);
  return { mean, variance: 1 / ((fights + 1) * chance * (1 - chance)) };
}

export function chanceInBand({ mean, variance }: Guess, { least, most }: Band): number {
  const below = (edge: number): number =>
    1 / (1 + Math.exp((NORMAL_STEEPNESS * (mean - logOdds(edge))) / Math.sqrt(variance)));
  return below(most) - below(least);
}

function hasSameCast(one: Group, other: Group): boolean {
  return (
    one.length === other.length && one.every(({ candidate }, line) => candidate === other[line]?.candidate)
  );
}

export class Guesses {
  readonly #trials = new Map<Group, Trial & Guess>();

  /** Until a fight is played, each hero is taken to be worth a threat of 1. */
  constructor(
    private readonly heroes: number,
    private readonly threatFactor: number,
  ) {}

  get trials(): Trial[] {
    return [...this.#trials.values()];
  }

  tallyOf(group: Group): Tally | undefined {
    return this.#trials.get(group)?.tally;
  }

  learn({ group, tally }: Trial): void {
    this.#trials.set(group, { group, tally, ...measured(tally) });
  }

  threatOf(group: Group): number {
    return sum(
      group.map(
        ({ candidate, count, steps }) => count * candidate.profile.threat * this.threatFactor ** steps,
      ),
    );
  }

  /** The total threat at which a group like this one would be in the middle of a band. */
  threatFor({ least, most }: Band, like?: Group): number {
    const middle = (logOdds(least) + logOdds(most)) / 2;
    const [threat, odds] = like ? [this.threatOf(like), this.of(like).mean] : [this.heroes, 0];
    return threat * Math.exp((odds - middle) / SLOPE);
  }

  /** The trials' figures carried over to a group, each weighed by how sure it is. */
  of(group: Group): Guess {
    const threat = this.threatOf(group);
    const own = this.#trials.get(group);
    const borrowed = [...this.#trials.values()]
      .filter((trial) => trial !== own)
      .map((trial) => {
        const change = SLOPE * Math.log(this.threatOf(trial.group) / threat);
        const doubt = hasSameCast(trial.group, group) ? DOUBT.alike : DOUBT.otherCast;
        const variance = trial.variance + (doubt + DOUBT_OF_SLOPE * Math.abs(change)) ** 2;
        return { mean: trial.mean + change, variance };
      });
    borrowed.push({ mean: SLOPE * Math.log(this.heroes / threat), variance: DOUBT.unplayed ** 2 });
    // The other trials err together, so that many of them are no surer than the surest.
    const ofOthers = {
      ...combined(borrowed),
      variance: Math.min(...borrowed.map(({ variance }) => variance)),
    };
    return own ? combined([own, ofOthers]) : ofOthers;
  }
}

function combined(guesses: readonly Guess[]): Guess {
  const weight = sum(guesses.map(({ variance }) => 1 / variance));
  return { mean: sum(guesses.map(({ mean, variance }) => mean / variance)) / weight, variance: 1 / weight };
}
