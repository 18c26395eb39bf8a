import { copyToSimulate, MOST_ROUNDS, playFight, policyForFights, turnPlayerOf } from "../ai/fight";
import type { Policy } from "../ai/policy";
import type { Observer } from "../ai/reacting";
import { seededDice, Simulation } from "../ai/simulation";
import type { SimulatedRules } from "../ai/tactics";
import { actorOf, type Intent } from "../core/intents";
import { clamp, sum } from "../core/numbers";
import { Refusal } from "../core/refusal";
import { QUICK_ROW, rosterOf, type Creature, type Encounter, type Snapshot } from "../core/snapshot";
import { phrase } from "../core/text";
import type { Report } from "../rules/report";
import { Recorder, type Recording } from "./recording";
import { addEnding, HEALTH_STEPS, mergeTallies, type Outcome, type Tally } from "./tally";

/** MurmurHash3's finalizer. No two 32-bit numbers give the same one. */
function scrambled(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The seed is scrambled first, or the second fight of one seed would be the first of the next. */
function seedOfFight(seed: number, index: number): number {
  return scrambled(scrambled(seed) + index);
}

function countIn(counts: number[], index: number): void {
  const place = Math.min(index, counts.length - 1);
  counts[place] = (counts[place] ?? 0) + 1;
}

/** Damage to the actor's own side is not counted, and that of a turn change has no known dealer. */
function countHarm({ harm }: Tally, intent: Intent, { damage }: Report): void {
  if (damage.length === 0 || intent.kind === "turn") return;
  const dealer = harm.find(({ uuid }) => uuid === actorOf(intent));
  if (!dealer) return;
  for (const { target, amount } of damage) {
    const isEnemy = harm.some(({ uuid, side }) => uuid === target && side !== dealer.side);
    if (isEnemy) dealer.damage += amount;
  }
}

/** Simulates one fight many times, from wherever it stands. The seed and a fight's index fix all its dice. */
export class Forecast {
  /** The fights that `run` has played. */
  tally: Tally;
  readonly #simulation: Simulation;
  readonly #policy: Policy;
  readonly #encounter: Encounter;
  readonly #firstRound: number;
  readonly #party: Creature[];
  readonly #opposition: Creature[];
  readonly #omissions: Pick<Tally, "unused" | "leftOut">;

  constructor(
    private readonly rules: SimulatedRules,
    snapshot: Snapshot,
    private readonly seed: number,
  ) {
    const copy = copyToSimulate(snapshot, rules.tactics);
    const { creatures } = copy;
    this.#encounter = copy.encounter;
    this.#firstRound = Math.max(1, copy.encounter.round);
    this.#party = creatures.filter((creature) => rules.tactics.sideOf(creature) === "party");
    this.#opposition = creatures.filter((creature) => !this.#party.includes(creature));
    if (this.#party.length === 0 || this.#opposition.length === 0)
      throw new Refusal(phrase("Forecast.NeedsTwoSides"));
    this.#simulation = new Simulation(rules, copy, seededDice(seed));
    this.#policy = policyForFights(this.#simulation);

    const unused = creatures.map((creature) => ({
      uuid: creature.uuid,
      abilities: this.#policy.unusedBy(creature).map(({ name }) => name),
    }));
    this.#omissions = {
      unused: unused.filter(({ abilities }) => abilities.length > 0),
      leftOut: rosterOf(snapshot)
        .filter(({ type }) => type === QUICK_ROW)
        .map(({ uuid }) => uuid),
    };
    this.tally = this.#emptyTally();
  }

  /** Plays the next fights, and gives the tally of all so far. */
  run(fights: number): Tally {
    this.tally = mergeTallies(this.tally, this.playChunk(this.tally.fights, fights));
    return this.tally;
  }

  /** Plays the fights with these indices, and counts only those. */
  playChunk(first: number, fights: number): Tally {
    const { isDown } = this.rules.tactics;
    const tally = this.#emptyTally();
    for (let index = first; index < first + fights; index++) {
      const dropped = new Set<Creature>(this.#party.filter(isDown));
      this.#play(index, (intent, report) => {
        for (const hero of this.#party) if (isDown(hero)) dropped.add(hero);
        countHarm(tally, intent, report);
      });
      this.#countEnding(tally, index);
      this.#countParty(tally, dropped);
      this.#simulation.reset();
    }
    return tally;
  }

  /** Plays one fight again, step by step. */
  record(index: number): Recording {
    const recorder = new Recorder(this.rules, this.#simulation.snapshot);
    this.#play(index, (intent, report) => recorder.observe(intent, report));
    const recording = recorder.finish(this.#outcome());
    this.#simulation.reset();
    return recording;
  }

  #play(index: number, observe: Observer): void {
    this.#simulation.dice = seededDice(seedOfFight(this.seed, index));
    playFight(this.#simulation, turnPlayerOf(this.#policy), observe);
  }

  #emptyTally(): Tally {
    const { creatures } = this.#simulation.snapshot;
    const { tactics } = this.rules;
    return {
      fights: 0,
      wins: 0,
      losses: 0,
      draws: 0,
      lengths: Array<number>(MOST_ROUNDS).fill(0),
      health: Array<number>(HEALTH_STEPS).fill(0),
      endings: [],
      party: this.#party.map(({ uuid }) => ({ uuid, drops: 0, deaths: 0 })),
      harm: creatures.map((creature) => ({ uuid: creature.uuid, side: tactics.sideOf(creature), damage: 0 })),
      ...this.#omissions,
    };
  }

  #outcome(): Outcome {
    const { isDown } = this.rules.tactics;
    const isPartyDown = this.#party.every(isDown);
    if (isPartyDown === this.#opposition.every(isDown)) return "draws";
    return isPartyDown ? "losses" : "wins";
  }

  #countEnding(tally: Tally, index: number): void {
    const outcome = this.#outcome();
    const rounds = clamp(this.#encounter.round - this.#firstRound + 1, 1, MOST_ROUNDS);
    tally.fights++;
    tally[outcome]++;
    countIn(tally.lengths, rounds - 1);
    addEnding(tally.endings, { outcome, rounds, count: 1, example: index });
  }

  #countParty(tally: Tally, dropped: Set<Creature>): void {
    const vitals = this.#party.map((hero) => this.rules.vitals(hero));
    const left = sum(vitals.map(({ value }) => Math.max(0, value)));
    const full = Math.max(1, sum(vitals.map(({ max }) => max)));
    countIn(tally.health, Math.floor((left / full) * HEALTH_STEPS));
    for (const [index, fate] of tally.party.entries()) {
      const hero = this.#party[index] as Creature;
      fate.drops += Number(dropped.has(hero));
      fate.deaths += Number(this.rules.tactics.isDead(hero));
    }
  }
}
