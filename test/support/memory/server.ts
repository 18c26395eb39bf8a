import { EventEmitter } from "node:events";
import { copyOf } from "../../../src/engine/core/changes/paths";
import { Refusal } from "../../../src/engine/core/refusal";
import { phrase } from "../../../src/engine/core/text";
import { CLOCK_UUID } from "../../../src/engine/core/time";
import { worldTime } from "../time";
import { MemoryClient } from "./client";
import { VirtualClock } from "./clock";
import { Documents } from "./documents";

/** The first of them who is connected is the active GM. */
export const GMS = ["gamemaster", "assistant"];

/** A write on its way to the server. Its `kind` is "card", "outcome" or "edit". */
class Write {
  #answer;
  /** Its writer has stopped waiting for it. */
  isAbandoned = false;

  constructor(server, client, content) {
    Object.assign(this, { server, client }, content);
    this.answered = new Promise((resolve, reject) => (this.#answer = { resolve, reject }));
  }

  /** Lands, and tells its writer so. */
  complete() {
    this.server.land(this);
    this.#reply(() => this.#answer.resolve());
  }

  fail(error = new Error("The server lost the write.")) {
    this.#reply(() => this.#answer.reject(error));
  }

  /** As a module's hook does. It may let some of a batch through, and says nothing of the rest. */
  veto(passed = 0) {
    if (this.kind !== "outcome") return this.fail(new Refusal(phrase("Refusal.Vetoed")));
    this.changes = this.changes.slice(0, passed);
    if (passed > 0) this.server.land(this);
    this.#reply(() => this.#answer.resolve());
  }

  #reply(settle) {
    this.isAbandoned = true;
    this.server.writes.delete(this);
    if (this.client.isConnected) settle();
  }
}

/**
 * A world in memory, with users who come and go. A creature belongs to the player whose name is its seat.
 * It emits "landed" for each write, and "hold", "syncing" and "reported" for what a referee tells its host.
 */
export class MemoryServer extends EventEmitter {
  clock = new VirtualClock();
  cards = new Map();
  clients = new Map();
  /** Items that are in no creature's hands, by UUID. */
  library = new Map();
  /** The tokens that cards have brought, by id. */
  arrivals = new Map();
  /** Those that have not been answered. */
  writes = new Set();
  settings = { automation: "apply", answerSeconds: 30, defendsAtOnce: true, passesSpentTurns: true };
  #ids = 0;

  /** Replace these to make trouble. */
  onWrite = (write) => void this.clock.after(20, () => write.complete());
  onMessage = (deliver) => void this.clock.after(10, deliver);

  constructor({ ruleset, snapshot, dice }) {
    super();
    snapshot.time ??= worldTime(ruleset.id);
    Object.assign(this, { rules: ruleset, world: new Documents(snapshot), dice });
  }

  get activeGm() {
    return GMS.find((user) => this.clients.has(user));
  }

  newId() {
    return `${++this.#ids}`.padStart(16, "0");
  }

  join(user) {
    const client = new MemoryClient(this, user);
    this.clients.set(user, client);
    this.#announce();
    return client;
  }

  leave(user) {
    this.clients.delete(user);
    this.#announce();
  }

  /** As a calendar module does. */
  moveCalendar(seconds) {
    this.world.snapshot.time.clock.seconds += seconds;
    for (const { referee } of this.clients.values()) {
      referee?.noteOutsideWrite(CLOCK_UUID);
      void referee?.reportTime();
    }
  }

  /** To everyone else who is connected both now and when it arrives. */
  broadcast(from, message) {
    const others = [...this.clients.values()].filter((client) => client !== from);
    this.onMessage(() => {
      for (const client of others) if (client.isConnected) client.receive(from.user, message);
    });
  }

  write(client, content) {
    const write = new Write(this, client, copyOf(content));
    this.writes.add(write);
    this.onWrite(write);
    return write.answered;
  }

  /** Whatever has happened since a write was sent, the server makes it. It only refuses a second document with one id. */
  land(write) {
    const { kind, id, state, changes, stamp, client } = write;
    if (kind === "card") this.cards.set(id, { id, author: client.user, isTrusted: true, ...state });
    else
      this.world.apply(changes.filter((change) => change.kind !== "create" || !this.world.read(change.uuid)));
    this.emit("landed", write);
    for (const { referee } of this.clients.values()) referee?.noteWrite(stamp);
  }

  #announce() {
    for (const write of this.writes) if (write.client.user !== this.activeGm) write.isAbandoned = true;
    for (const { referee } of this.clients.values()) void referee?.recover();
  }
}
