import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Ledger, type Patch } from "../core/changes/ledger";
import type { Intent, Spend } from "../core/intents";
import { enableMemos } from "../core/memo";
import { Refusal } from "../core/refusal";
import { runToEnd, type DiceRequest, type Need, type Reply } from "../core/resolving";
import { scriptedAnswer, scriptedDice, type Script } from "../core/script";
import type { Snapshot } from "../core/snapshot";
import { ActionContext } from "../rules/action-context";
import type { Report } from "../rules/report";
import { dispatch } from "../rules/resolve";
import type { SimulatedRules } from "./tactics";

export type Dice = (request: Pick<DiceRequest, "count" | "faces"> & { label?: string }) => number[];

const NO_SPENDS: Spend[] = [];

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with neighbouring faces until the generator has jumped.
  generator.jump();
  return ({ count, faces }) => {
    const results: number[] = [];
    for (let rolled = 0; rolled < count; rolled++) results.push(uniformInt(generator, 1, faces));
    return results;
  };
}

/** Runs intents through the real rules, changing the snapshot that it is given. Every question gets its default. */
export class Simulation {
  readonly #ledger: Ledger;
  readonly #reply = (need: Need): Reply => {
    const script = this.begun?.script;
    if (need.kind === "dice") return (script && scriptedDice(script, need)) ?? this.dice(need);
    return (script && scriptedAnswer(script, need)) ?? need.fallback;
  };
  /** For an action that is already on a card: the dice, answers and spends that it has had. */
  begun: { script: Script; spends: Spend[] } | undefined;

  /** The latest refusal. */
  refusal: Refusal | undefined;

  constructor(
    readonly rules: SimulatedRules,
    readonly snapshot: Snapshot,
    public dice: Dice,
  ) {
    this.#ledger = new Ledger(snapshot.idSeed, enableMemos(snapshot.creatures, rules.tactics.volatileFields));
  }

  /** How much has been changed so far, for `reset` to come back to. */
  get mark(): number {
    return this.#ledger.length;
  }

  /** Null for an intent that is refused, which changes nothing. */
  tryIntent(intent: Intent, isForced = false): Report | null {
    return this.#attempt(isForced, (context) => runToEnd(dispatch(this.rules, context, intent), this.#reply));
  }

  /** Whether the rules get as far as an intent's first roll. It changes nothing. */
  allows(intent: Intent): boolean {
    const { mark } = this;
    const report = this.#attempt(false, (context) => dispatch(this.rules, context, intent).next());
    this.reset(mark);
    return report !== null;
  }

  #attempt(isForced: boolean, run: (context: ActionContext) => unknown): Report | null {
    const { mark } = this;
    const context = new ActionContext(
      this.snapshot,
      { spends: this.begun?.spends ?? NO_SPENDS, isForced },
      this.#ledger,
    );
    try {
      run(context);
      return context.report;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
      this.reset(mark);
      return null;
    }
  }

  /** Changes a value as no rule would, until the next reset. */
  suppose<Document extends { uuid: string }>(document: Document, patch: NoInfer<Patch<Document>>): void {
    this.#ledger.edit(document, patch);
  }

  /** Back to a mark, or to the snapshot as it was given. */
  reset(mark = 0): void {
    this.#ledger.takeBack(mark);
  }
}
