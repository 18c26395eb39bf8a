import { Interrupted } from "../core/changes/transaction";
import type { Intent } from "../core/intents";
import { requireWithin } from "../core/limits";
import { Queue } from "../core/queue";
import { Refusal } from "../core/refusal";
import { phrase } from "../core/text";
import { settleArrivals } from "./arrivals";
import { finishCommit } from "./commit";
import { editValues } from "./edits";
import { executeAction } from "./execute-action";
import { followClockIn, rulesetsBehind } from "./following";
import { handleRequest } from "./handlers";
import { cardOfRequest, unfinishedCards, waitingCards } from "./history";
import type { Host, Stamp } from "./host";
import { continuePlayedTurn } from "./played-turns";
import { answerCard, dueTime } from "./questions";
import { actionOf, newAction, type UserId } from "./record";
import { denied, readRequest, type Denial, type Reply } from "./requests";
import { passSpentTurn } from "./spent-turns";
import { Writer } from "./writer";

/** A request that has waited this long for its turn is refused, since play has moved on. */
const LONGEST_WAIT_MS = 20_000;
/** How long a verdict is kept for a repeat of its request. */
const REMEMBER_MS = 120_000;
/** Keeps what cannot be finished from being tried without pause. */
const SHORTEST_ALARM_MS = 1_000;

/**
 * Sees each action through: permission, dice, questions, commit, Undo and recovery. Every GM's client has one.
 * Only the active GM's handles requests, one at a time; the others watch, so that they can take over.
 */
export class Referee {
  readonly #writer: Writer;
  readonly #queue = new Queue();
  readonly #replies = new Map<string, Promise<Reply>>();
  readonly #arrivals = new Map<UserId, number[]>();
  #cancelAlarm: (() => void) | undefined;

  constructor(private readonly host: Host) {
    this.#writer = new Writer(host);
  }

  /** A repeat gets the first one's reply, and is not carried out again. */
  handle(id: string, sender: UserId, sent: unknown): Promise<Reply> {
    if (!this.host.isActive()) return Promise.resolve(undefined);
    return this.#replies.get(`${sender}.${id}`) ?? this.#remember(id, sender, this.#decide(id, sender, sent));
  }

  /** Has the rules follow a move or a deletion that this client has seen. Nobody sent it, so no limit on requests applies. */
  report(id: string, user: UserId, intent: Intent): Promise<void> {
    return this.#runUnasked(async () => {
      if (!this.host.log.has(id)) await executeAction(this.#writer, id, newAction(user, intent, "public"));
    });
  }

  /** Brings a creature's derived state into line after this client has edited it directly. */
  reportEdit(uuid: string): Promise<void> {
    return this.#runUnasked(() => editValues(this.#writer, uuid, {}));
  }

  /** Call it when the clock has moved, whoever moved it. */
  reportTime(): Promise<void> {
    return this.host.isActive() ? this.#runUnasked(() => this.#followClock()) : Promise.resolve();
  }

  /** Call it when a user comes or goes. It finishes what is half written, and takes the default of overdue questions. */
  recover(): Promise<void> {
    if (this.host.isActive()) return this.#runUnasked(() => this.#catchUp());
    this.#writer.stepDown();
    this.#replies.clear();
    return Promise.resolve();
  }

  /** Frees a queue that an unanswered write is holding. That write's action is rolled back. */
  release(): void {
    this.#writer.abandon();
  }

  /** Call it as any referee's write lands. */
  noteWrite(stamp: Stamp): void {
    const hadLateWrites = this.#writer.hasLateWrites;
    this.#writer.noteWrite(stamp);
    if (this.#writer.hasLateWrites && !hadLateWrites) void this.recover();
  }

  /** Call it as any other write lands. */
  noteOutsideWrite(uuid: string): void {
    this.#writer.noteOutsideWrite(uuid);
  }

  /** Call it with the active GM's verdicts, since a repeat may reach this one after it has taken over. */
  noteReply(id: string, sender: UserId, denial: Denial): void {
    void this.#remember(id, sender, Promise.resolve(denial));
  }

  #remember(id: string, sender: UserId, reply: Promise<Reply>): Promise<Reply> {
    const key = `${sender}.${id}`;
    const forget = (): void => void (this.#replies.get(key) === reply && this.#replies.delete(key));
    this.#replies.set(key, reply);
    void reply.then((verdict) => (verdict === undefined ? forget() : this.host.after(REMEMBER_MS, forget)));
    return reply;
  }

  async #decide(id: string, sender: UserId, sent: unknown): Promise<Reply> {
    try {
      this.#requireModestRate(sender);
      const request = readRequest(sent);
      await this.#enqueueInTime(() => handleRequest(this.#writer, { id, sender }, request));
      await this.#runUnasked(() => this.#goOnWithTurn());
      if (waitingCards(this.host.log).some((card) => dueTime(this.host, card) === 0)) void this.recover();
      return null;
    } catch (error) {
      return this.#replyAfter(id, error);
    }
  }

  /** A request is denied only once it is certain never to land. */
  #replyAfter(id: string, error: unknown): Reply {
    if (!this.host.isActive()) return undefined;
    if (!(error instanceof Refusal) || error.cause)
      this.host.onError(error instanceof Refusal ? error.cause : error);
    const card = cardOfRequest(this.host.log, id);
    if (this.#writer.hasLateWrites || card?.unfinished) return undefined;
    if (card) return null;
    if (error instanceof Refusal) return { reason: error.reason, isOverridable: error.isOverridable };
    return denied(error instanceof Interrupted ? "Refusal.EarlierUnfinished" : "Refusal.Unexpected");
  }

  #requireModestRate(sender: UserId): void {
    const now = this.host.now();
    const recent = (this.#arrivals.get(sender) ?? []).filter((time) => now - time < 1000);
    requireWithin("requestsPerSecond", recent.length + 1);
    this.#arrivals.set(sender, [...recent, now]);
  }

  #enqueueInTime(job: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      let isOverdue = false;
      const cancel = this.host.after(LONGEST_WAIT_MS, () => {
        isOverdue = true;
        reject(new Refusal(phrase("Refusal.QueueHeld")));
      });
      const begin = async (): Promise<void> => {
        cancel();
        if (!isOverdue) await job();
      };
      this.#enqueue(begin).finally(cancel).then(resolve, reject);
    });
  }

  async #runUnasked(job: () => Promise<void>): Promise<void> {
    try {
      await this.#enqueue(job);
    } catch (error) {
      if (this.host.isActive()) this.host.onError(error);
    }
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      if (!this.host.isActive()) throw new Interrupted("Another GM has taken over.");
      try {
        await this.#finishUnfinished();
        await job();
        await this.#settleArrivals();
      } finally {
        this.#setAlarm();
      }
    });
  }

  /** The job has been done whatever happens here, and the next one tries again. */
  async #settleArrivals(): Promise<void> {
    try {
      await settleArrivals(this.#writer);
    } catch (error) {
      if (this.host.isActive()) this.host.onError(error);
    }
  }

  /** A refusal of one card's work is reported, and does not stop the rest. */
  async #goOnAfterRefusal(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.host.onError(error);
    }
  }

  async #finishUnfinished(): Promise<void> {
    await this.#writer.repair();
    for (const card of unfinishedCards(this.host.log)) {
      await this.#goOnAfterRefusal(async () => {
        const isFinished = await finishCommit(this.#writer, card);
        if (!isFinished && card.record.status === "applied")
          await executeAction(this.#writer, card.id, actionOf(card));
      });
    }
    if (unfinishedCards(this.host.log).length > 0) throw new Interrupted("A card could not be finished.");
  }

  async #catchUp(): Promise<void> {
    await this.#followClock();
    await this.#answerOverdue();
  }

  async #followClock(): Promise<void> {
    for (const ruleset of rulesetsBehind(this.host))
      await this.#goOnAfterRefusal(() => followClockIn(this.#writer, ruleset));
  }

  async #answerOverdue(): Promise<void> {
    for (const { id } of waitingCards(this.host.log)) {
      // A held turn that has gone on may have answered it.
      const card = this.host.log.get(id);
      const question = card?.record.question;
      if (card && question && dueTime(this.host, card) <= this.host.now())
        await this.#goOnAfterRefusal(() => answerCard(this.#writer, card, actionOf(card), question.fallback));
    }
    await this.#goOnAfterRefusal(() => this.#goOnWithTurn());
  }

  /** Each step of a played turn is a job of its own, so that others' requests get in between. */
  async #goOnWithTurn(): Promise<void> {
    await passSpentTurn(this.#writer);
    if (await continuePlayedTurn(this.#writer)) void this.#runUnasked(() => this.#goOnWithTurn());
  }

  #setAlarm(): void {
    const { log } = this.host;
    this.#cancelAlarm?.();
    const isBehind = this.#writer.hasLateWrites || unfinishedCards(log).length > 0;
    const due = isBehind ? 0 : Math.min(...waitingCards(log).map((card) => dueTime(this.host, card)));
    if (!Number.isFinite(due)) return;
    const delay = Math.max(due - this.host.now(), SHORTEST_ALARM_MS);
    this.#cancelAlarm = this.host.after(delay, () => void this.recover());
  }
}
