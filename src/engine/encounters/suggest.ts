// Looks for a group that a party beats about as often as the GM has asked.
import { seededDice, type Dice } from "../ai/simulation";
import { clamp, sum } from "../core/numbers";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import { CHUNK_FIGHTS } from "../forecast/pool";
import type { Tally } from "../forecast/tally";
import { BANDS, isInBand, type Band, type Difficulty } from "./difficulty";
import { drawCast, groupsOf, isWanted, type Candidate, type Group, type Wanted } from "./groups";
import { chanceInBand, Guesses, type Trial } from "./guesses";

/** The search ends here, with the best that it has. */
export const MOST_FIGHTS = 700;
/** A suggestion has been played at least this often. */
const FEWEST_FIGHTS = 100;
/** How many fights are played between two looks at the figures. */
export const BATCH = { least: 2 * CHUNK_FIGHTS, most: 4 * CHUNK_FIGHTS };
const SURE_ENOUGH = 0.95;
/** Chances that a group lies in the band, at which its cast and then the whole search are given up. */
const UNLIKELY = 0.4;
const HOPELESS = 0.02;
const MOST_CASTS = 5;
const GROUP_SIZE = { least: 4, most: 12, perHero: 2 };
/** A creature as the bestiary has it is preferred, by this factor for each step. */
const STEP_PREFERENCE = 0.93;
/** A cast is given up when the best of its groups needs more steps than this. */
const USUAL_STEPS = 2;
/** A fight that neither side can end is no encounter, however often the party wins it. */
const MOST_DRAWS = 0.15;

export interface SuggestionRequest extends Wanted {
  candidates: readonly Candidate[];
  heroes: number;
  difficulty: Difficulty;
  /** That of the game's rule for a step. */
  threatFactor: number;
  seed: number;
  /** The creatures of the last suggestion, which are left out if there are others. */
  avoid?: readonly string[];
}

/** Plays the party against a group, on from the fights played so far, until this many are played in all. */
export type GroupPlayer = (group: Group, fights: number, from: Tally | undefined) => Promise<Tally>;

export interface Suggestion extends Trial {
  /** False when no group of these creatures was found in the band, and this is the nearest. */
  isInBand: boolean;
  /** Those of every group that was tried. */
  fightsInAll: number;
}

function bestOf<Choice>(choices: readonly Choice[], scoreOf: (choice: Choice) => number): Choice {
  const scored = choices.map((choice) => ({ choice, score: scoreOf(choice) }));
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).choice;
}

function mostStepsIn(group: Group): number {
  return Math.max(...group.map(({ steps }) => Math.abs(steps)));
}

function isStalemate({ draws, fights }: Tally): boolean {
  return draws / fights > MOST_DRAWS;
}

function poolFor(request: SuggestionRequest): Candidate[] {
  const wanted = request.candidates.filter((candidate) => isWanted(candidate, request));
  if (request.heroes === 0) throw new Refusal(phrase("Encounters.NoHeroes"));
  if (wanted.length === 0) throw new Refusal(phrase("Encounters.NoCandidates"));
  return wanted;
}

function without(pool: Candidate[], uuids: readonly string[]): Candidate[] {
  const others = pool.filter(({ uuid }) => !uuids.includes(uuid));
  return others.length > 0 ? others : pool;
}

class Search {
  readonly #band: Band;
  readonly #dice: Dice;
  readonly #guesses: Guesses;
  readonly #mostCreatures: number;
  #pool: Candidate[];
  #groups: Group[] = [];
  #casts = 0;

  constructor(private readonly request: SuggestionRequest) {
    const { difficulty, seed, heroes, threatFactor } = request;
    this.#band = BANDS[difficulty];
    this.#dice = seededDice(seed);
    this.#guesses = new Guesses(heroes, threatFactor);
    this.#mostCreatures = clamp(heroes * GROUP_SIZE.perHero, GROUP_SIZE.least, GROUP_SIZE.most);
    this.#pool = poolFor(request);
    this.#recast();
  }

  get #fights(): number {
    return sum(this.#guesses.trials.map(({ tally }) => tally.fights));
  }

  async run(play: GroupPlayer, onProgress?: (fights: number) => void): Promise<Suggestion> {
    const playMore = async (group: Group): Promise<Trial> => {
      const from = this.#guesses.tallyOf(group);
      const played = from?.fights ?? 0;
      const trial = {
        group,
        tally: await play(group, played + clamp(played, BATCH.least, BATCH.most), from),
      };
      this.#guesses.learn(trial);
      onProgress?.(this.#fights);
      return trial;
    };

    let trial = await playMore(this.#mostPromising());
    while (!this.#isSettled(trial) && this.#fights < MOST_FIGHTS - FEWEST_FIGHTS) {
      const next = this.#next(trial);
      if (this.#isHopeless(next)) break;
      trial = await playMore(next);
    }
    if (!this.#isSettled(trial)) trial = bestOf(this.#guesses.trials, (tried) => this.#merit(tried));
    while (trial.tally.fights < FEWEST_FIGHTS) trial = await playMore(trial.group);
    const { group, tally } = trial;
    return { group, tally, isInBand: this.#looksRight(tally), fightsInAll: this.#fights };
  }

  #recast(like?: Group): void {
    const threat = this.#guesses.threatFor(this.#band, like);
    // The last suggestion's creatures come back only once others have failed twice.
    const pool = this.#casts < 2 ? without(this.#pool, this.request.avoid ?? []) : this.#pool;
    this.#groups = groupsOf(drawCast(pool, threat, this.#mostCreatures, this.#dice), this.#mostCreatures);
    this.#casts++;
  }

  #mostPromising(): Group {
    return bestOf(this.#groups, (group) => {
      const chance = chanceInBand(this.#guesses.of(group), this.#band);
      return this.#guesses.tallyOf(group) ? chance : chance * STEP_PREFERENCE ** mostStepsIn(group);
    });
  }

  /** A miss is mended by count or by step. If that takes too many steps, or cannot be done, others are drawn. */
  #next({ group, tally }: Trial): Group {
    const next = this.#mostPromising();
    const isStrained = mostStepsIn(next) > USUAL_STEPS && !this.#looksRight(tally);
    const isStuck =
      next === group && tally.fights >= FEWEST_FIGHTS && this.#merit({ group, tally }) < UNLIKELY;
    if (this.#casts >= MOST_CASTS || !(isStalemate(tally) || isStrained || isStuck)) return next;
    if (isStalemate(tally))
      this.#pool = without(
        this.#pool,
        group.map(({ candidate }) => candidate.uuid),
      );
    this.#recast(isStalemate(tally) ? undefined : group);
    return this.#mostPromising();
  }

  #isHopeless(mostPromising: Group): boolean {
    return (
      this.#fights >= FEWEST_FIGHTS && chanceInBand(this.#guesses.of(mostPromising), this.#band) < HOPELESS
    );
  }

  #looksRight(tally: Tally): boolean {
    return isInBand(this.#band, tally.wins / tally.fights) && !isStalemate(tally);
  }

  #merit({ group, tally }: Trial): number {
    return chanceInBand(this.#guesses.of(group), this.#band) - Number(isStalemate(tally));
  }

  #isSettled(trial: Trial): boolean {
    const { tally } = trial;
    return tally.fights >= FEWEST_FIGHTS && this.#looksRight(tally) && this.#merit(trial) >= SURE_ENOUGH;
  }
}

/** The seed fixes the answer, given a player whose fights are seeded too. */
export async function suggest(
  request: SuggestionRequest,
  play: GroupPlayer,
  onProgress?: (fights: number) => void,
): Promise<Suggestion> {
  return new Search(request).run(play, onProgress);
}
