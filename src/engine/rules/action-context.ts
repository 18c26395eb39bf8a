import { Ledger } from "../core/changes/ledger";
import type { Spend } from "../core/intents";
import { Refusal } from "../core/refusal";
import type { Creature, Shapes, Snapshot } from "../core/snapshot";
import { phrase, type Phrase } from "../core/text";
import { Report } from "./report";

export interface Terms {
  spends: readonly Spend[];
  /** The GM has chosen to go ahead against the rules' objections. */
  isForced: boolean;
}

/** One action being resolved: what the rules read, and where they record what happens. */
export class ActionContext<S extends Shapes = Shapes> {
  readonly report = new Report();
  /** Set for something that has already happened, such as a token's move. An objection then only warns. */
  onlyWarns = false;
  #labels: Map<string, number> | undefined;

  constructor(
    readonly snapshot: Snapshot<S>,
    private readonly terms: Terms = { spends: [], isForced: false },
    readonly ledger = new Ledger(snapshot.idSeed),
  ) {}

  /** Undefined for one that is not in the snapshot, such as the source of an old effect. */
  find(uuid: string): Creature<S> | undefined {
    return this.snapshot.creatures.find((candidate) => candidate.uuid === uuid);
  }

  creature(uuid: string): Creature<S> {
    const creature = this.find(uuid);
    if (!creature) throw new Refusal(phrase("Refusal.MissingCreature"));
    return creature;
  }

  /** Each creature once, in the order given. */
  creatures(uuids: readonly string[]): Creature<S>[] {
    return (uuids.length > 1 ? [...new Set(uuids)] : uuids).map((uuid) => this.creature(uuid));
  }

  /** A label for a roll that one action may call for more than once, such as a check after each blow. */
  nextLabel(id: string): string {
    this.#labels ??= new Map();
    const earlier = this.#labels.get(id) ?? 0;
    this.#labels.set(id, earlier + 1);
    return `${id}:${earlier}`;
  }

  spendsOn(roll: string): Spend[] {
    return this.terms.spends.filter((spend) => spend.roll === roll);
  }

  /** Stops the action, unless the GM has gone ahead; the card then says which rule was set aside. */
  objection(reason: Phrase): void {
    if (this.onlyWarns) return this.report.announce(reason);
    if (!this.terms.isForced) throw new Refusal(reason, true);
    this.report.overruled.push(reason);
    this.report.note(phrase("Card.Overruled", { reason }));
  }
}
