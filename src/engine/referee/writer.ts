import { progressOf, type SetValue } from "../core/changes/change";
import { groupChanges } from "../core/changes/compact";
import { Interrupted, type Store } from "../core/changes/transaction";
import type { Host, Stamp, StoredRoll } from "./host";
import { Journal } from "./journal";
import type { CardState } from "./record";

/** A write that takes longer than this is holding up play. */
const HELD_AFTER_MS = 5_000;

type Content = Pick<Stamp, "card" | "changes">;
type Write = (stamp: Stamp) => Promise<void>;

/** Every write of the referee's goes through here, one at a time, and only while this client is the active GM's. */
export class Writer {
  readonly store: Store;
  readonly #journal: Journal;
  #serial = 0;
  #awaited: { serial: number; abandon(error: Error): void } | undefined;

  constructor(readonly host: Host) {
    this.#journal = new Journal(host);
    this.store = {
      read: (uuid) => host.store.read(uuid),
      batchOf: host.store.batchOf,
      write: (changes) => this.#write({ changes }, (stamp) => host.store.write(changes, stamp)),
    };
  }

  get hasLateWrites(): boolean {
    return this.#journal.hasLateWrites;
  }

  writeCard(id: string, state: CardState, rolls: readonly StoredRoll[] = []): Promise<void> {
    return this.#write({ card: id, changes: [] }, (stamp) => this.host.log.write(id, state, rolls, stamp));
  }

  edit(changes: readonly SetValue[]): Promise<void> {
    return this.#write({ changes }, (stamp) => this.host.store.edit(changes, stamp));
  }

  /** For tokens that come or go. They carry no stamp, so one that lands late stays. */
  writeTokens(write: () => Promise<void>): Promise<void> {
    return this.#write({ changes: [] }, write);
  }

  /** Stops waiting for the write that is under way. It counts as failed, and is taken back if it lands after all. */
  abandon(): void {
    this.#awaited?.abandon(new Error("The write was abandoned."));
    this.#awaited = undefined;
  }

  stepDown(): void {
    this.abandon();
    this.#journal.forgetLate();
  }

  /** To the active GM, any write but the one that it is waiting for is late. */
  noteWrite(stamp: Stamp): void {
    const isAwaited = stamp.writer === this.host.id && stamp.serial === this.#awaited?.serial;
    if (isAwaited || !this.host.isActive()) this.#journal.noteTimely(stamp);
    else this.#journal.noteLate(stamp);
  }

  noteOutsideWrite(uuid: string): void {
    this.#journal.noteOutside(uuid);
  }

  /** Takes back late writes. Nothing may be read or written until it has succeeded. */
  async repair(): Promise<void> {
    const { store, log } = this.host;
    try {
      while (this.#journal.hasLateWrites) {
        const card = this.#journal.cardToRestore();
        const [changes] = groupChanges(this.#journal.changesToRestore(), store.batchOf);
        if (card)
          await this.#restore({ card: card[0], changes: [] }, (stamp) => log.write(...card, [], stamp));
        else if (changes) await this.#restore({ changes }, (stamp) => store.write(changes, stamp));
      }
    } catch (cause) {
      throw new Interrupted("A late write could not be taken back.", { cause });
    }
  }

  /** A store may leave a write undone without a word, and trying it again at once would never end. */
  async #restore(content: Content, write: Write): Promise<void> {
    await this.#send(content, write);
    if (content.changes.some((change) => progressOf(change, this.host.store.read(change.uuid)) === "before"))
      throw new Error("The write was vetoed.");
  }

  async #write(content: Content, write: Write): Promise<void> {
    try {
      await this.#send(content, write);
    } finally {
      this.#requireActive();
      await this.repair();
    }
  }

  async #send(content: Content, write: Write): Promise<void> {
    this.#requireActive();
    const serial = ++this.#serial;
    let isHeld = false;
    const cancel = this.host.after(HELD_AFTER_MS, () => this.host.onHold((isHeld = true)));
    try {
      await new Promise<void>((resolve, abandon) => {
        this.#awaited = { serial, abandon };
        write({ ...content, writer: this.host.id, serial }).then(resolve, abandon);
      });
    } finally {
      this.#awaited = undefined;
      cancel();
      if (isHeld) this.host.onHold(false);
    }
  }

  #requireActive(): void {
    if (!this.host.isActive()) throw new Interrupted("Another GM has taken over.");
  }
}
