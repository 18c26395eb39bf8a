import type { SimulatedRules } from "../ai/tactics";
import { Refusal } from "../core/refusal";
import type { Snapshot } from "../core/snapshot";
import { phrase, type Phrase } from "../core/text";
import { Forecast } from "./forecast";
import type { Recording } from "./recording";
import type { Tally } from "./tally";
import { measureThreat } from "./threat";

/** What a worker is sent. */
export interface Job {
  ruleset: string;
  snapshot: Snapshot;
  seed: number;
}

/** A refusal is sent as its reason, since an error loses its class between threads. */
export type Answer<Value> = { value: Value } | { refusal: Phrase };

/** What a worker exposes. A policy is slow to build, so one forecast serves all the chunks of a job. */
export class JobRunner {
  #forecast: Forecast | undefined;

  constructor(private readonly rulesets: readonly SimulatedRules[]) {}

  start({ ruleset, snapshot, seed }: Job): Answer<null> {
    this.#forecast = undefined;
    return this.#withRules(ruleset, (rules) => {
      this.#forecast = new Forecast(rules, snapshot, seed);
      return null;
    });
  }

  measureThreat({ ruleset, snapshot, seed }: Job): Answer<number> {
    return this.#withRules(ruleset, (rules) => measureThreat(rules, snapshot, seed));
  }

  playChunk(first: number, fights: number): Answer<Tally> {
    return this.#ask((forecast) => forecast.playChunk(first, fights));
  }

  record(index: number): Answer<Recording> {
    return this.#ask((forecast) => forecast.record(index));
  }

  #withRules<Value>(ruleset: string, work: (rules: SimulatedRules) => Value): Answer<Value> {
    const rules = this.rulesets.find(({ id }) => id === ruleset);
    if (!rules) return { refusal: phrase("Refusal.UnknownGame") };
    try {
      return { value: work(rules) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.reason };
      throw error;
    }
  }

  #ask<Value>(question: (forecast: Forecast) => Value): Answer<Value> {
    return this.#forecast ? { value: question(this.#forecast) } : { refusal: phrase("Forecast.Failed") };
  }
}
