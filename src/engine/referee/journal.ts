import { dequal } from "dequal/lite";
import {
  isOnToken,
  progressOf,
  type Change,
  type CreateOrDelete,
  type SetValue,
} from "../core/changes/change";
import { copyOf, setValueAt, valueAt } from "../core/changes/paths";
import { hasVanished } from "../core/changes/transaction";
import type { Entry } from "../core/entry";
import { CLOCK_UUID } from "../core/time";
import { trustedCards } from "./history";
import type { Host, Stamp } from "./host";
import { asFailed, type CardState } from "./record";

/** A client that has just loaded takes note of the values that this many of the newest cards touch. */
const CARDS_AT_LOAD = 100;

interface Known {
  /** Null for a document that is deleted. Undefined if only some of its values are known. */
  entry?: Entry | null;
  values: Map<string, unknown>;
}

function keyOf(change: Change): string {
  return change.kind === "set" ? `${change.uuid} ${change.path}` : change.uuid;
}

/**
 * The server cannot call back a write that is on its way, nor refuse one that is out of date. So each GM's client
 * remembers what values and cards should be, and can tell what a late write has overwritten.
 */
export class Journal {
  readonly #documents = new Map<string, Known>();
  readonly #cards = new Map<string, CardState>();
  readonly #lateChanges = new Map<string, Change>();
  readonly #lateCards = new Set<string>();

  constructor(private readonly host: Pick<Host, "store" | "log">) {
    const cards = trustedCards(host.log);
    for (const card of cards) this.#cards.set(card.id, card);
    for (const { record, unfinished } of cards.slice(-CARDS_AT_LOAD))
      for (const change of [...record.changes, ...(unfinished?.plan ?? [])]) this.#note(change);
    // A calendar may move the clock before any card has.
    this.#note({ kind: "set", uuid: CLOCK_UUID, path: "seconds", before: null, after: null });
  }

  get hasLateWrites(): boolean {
    return this.#lateChanges.size + this.#lateCards.size > 0;
  }

  noteTimely({ card: id, changes }: Stamp): void {
    const card = id ? this.host.log.get(id) : undefined;
    if (card) this.#cards.set(card.id, card);
    if (card) this.#lateCards.delete(card.id);
    for (const change of changes) {
      if (progressOf(change, this.host.store.read(change.uuid)) === "after")
        this.#lateChanges.delete(keyOf(change));
      if (!this.#lateChanges.has(keyOf(change))) this.#note(change);
    }
  }

  /** Tokens are dragged about all the time, so a late move is left where it ends. */
  noteLate({ card, changes }: Stamp): void {
    if (card) this.#lateCards.add(card);
    for (const change of changes) {
      if (!isOnToken(change) && !this.#lateChanges.has(keyOf(change)))
        this.#lateChanges.set(keyOf(change), change);
    }
  }

  /** For a write that did not come from a referee, such as a module's. */
  noteOutside(uuid: string): void {
    const known = this.#documents.get(uuid);
    const document = this.host.store.read(uuid);
    if (!known) return;
    if (!document) known.entry = null;
    for (const path of known.values.keys())
      known.values.set(path, copyOf(document && valueAt(document, path)));
  }

  /** Leaves the late writes to whoever is the active GM now. */
  forgetLate(): void {
    this.#lateChanges.clear();
    this.#lateCards.clear();
  }

  /** The changes that put back what late writes have overwritten. Documents come before their values. */
  changesToRestore(): Change[] {
    const repairs: Change[] = [];
    for (const [key, late] of this.#lateChanges) {
      const repair = late.kind === "set" ? this.#valueToRestore(late) : this.#documentToRestore(late);
      if (repair && !hasVanished(this.host.store, repair)) repairs.push(repair);
      else this.#lateChanges.delete(key);
    }
    return repairs.sort((one, other) => Number(one.kind === "set") - Number(other.kind === "set"));
  }

  /** A card that was posted late is closed as failed, since its sender may have been told so. */
  cardToRestore(): [id: string, state: CardState] | undefined {
    for (const id of this.#lateCards) {
      const card = this.host.log.get(id);
      const right = card && (this.#cards.get(id) ?? { record: asFailed(card.record), unfinished: null });
      if (right && !dequal([right.record, right.unfinished], [card.record, card.unfinished]))
        return [id, right];
      this.#lateCards.delete(id);
    }
    return undefined;
  }

  #note(change: Change): void {
    const { uuid } = change;
    const document = this.host.store.read(uuid);
    if (change.kind !== "set") {
      const entry = document ? copyOf({ ...change.entry, ...document }) : null;
      this.#documents.set(uuid, { entry, values: new Map() });
    } else if (document) {
      const known = this.#documents.get(uuid) ?? { values: new Map<string, unknown>() };
      known.values.set(change.path, copyOf(valueAt(document, change.path)));
      this.#documents.set(uuid, known);
    }
  }

  #valueToRestore({ uuid, path, before }: SetValue): Change | undefined {
    const document = this.host.store.read(uuid);
    const { entry, values } = this.#documents.get(uuid) ?? {};
    let right = entry ? valueAt(entry, path) : before;
    if (values?.has(path)) right = values.get(path);
    const found = document && valueAt(document, path);
    return !document || dequal(found, right)
      ? undefined
      : { kind: "set", uuid, path, before: found, after: right };
  }

  #documentToRestore({ kind, uuid, entry: written }: CreateOrDelete): Change | undefined {
    const { entry = kind === "delete" ? written : null, values = [] } = this.#documents.get(uuid) ?? {};
    if (Boolean(entry) === Boolean(this.host.store.read(uuid))) return undefined;
    if (!entry) return { kind: "delete", uuid, entry: written };
    const restored = copyOf(entry);
    for (const [path, value] of values) setValueAt(restored, path, value);
    return { kind: "create", uuid, entry: restored };
  }
}
