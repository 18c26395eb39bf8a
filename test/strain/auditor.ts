// Keeps a second copy of the world, to which it applies each finished card and each edit once. The two must agree.

import { dequal } from "dequal/lite";
import { klona } from "klona";
import { invert, isOnToken, progressOf } from "../../src/engine/core/changes/change";
import { compact } from "../../src/engine/core/changes/compact";
import { copyOf } from "../../src/engine/core/changes/paths";
import { secondsPassedBy } from "../../src/engine/core/changes/time-changes";
import { hasVanished } from "../../src/engine/core/changes/transaction";
import { CLOCK_UUID, isOnTime } from "../../src/engine/core/time";
import { derivedChanges } from "../../src/engine/referee/edits";
import { isFollowing } from "../../src/engine/rules/time/procedures";

export class Fault extends Error {}

const ownData = ({ items, effects, combatant, ...data } = {}) => data;

/** How far the clock has been followed, and who has rested, change with no card too. */
const isBookkeeping = (uuid) => isOnTime({ uuid }) && uuid !== CLOCK_UUID;

/** The first document that differs. Tokens are left out, since a drag is no part of any card. */
export function differenceBetween(found, expected, uuids = [...found.all.keys(), ...expected.all.keys()]) {
  const isSame = (uuid) => dequal(copyOf(ownData(found.read(uuid))), copyOf(ownData(expected.read(uuid))));
  return [...new Set(uuids)].find((uuid) => !isOnToken({ uuid }) && !isBookkeeping(uuid) && !isSame(uuid));
}

export class Auditor {
  fault;
  /** Each card as it was last finished. */
  #finished = new Map();
  #sent = new Map();
  #derived = [];
  /** The documents that either copy has had a change to since they last agreed. */
  #touched = [];

  constructor(public server) {
    this.expected = server.world.copy();
    server.on("landed", (write) => this.#onLanded(write));
    server.on("syncing", (around) => this.#expectDerived(around));
  }

  /** False while a late write stands, or a card is half applied. */
  isInStep() {
    const { cards, world } = this.server;
    const isAsFinished = ({ id, record, unfinished }) => {
      const finished = this.#finished.get(id);
      if (unfinished) return false;
      return finished ? record === finished || dequal(record, finished) : record.status === "failed";
    };
    if (![...cards.values()].every(isAsFinished) || differenceBetween(world, this.expected, this.#touched))
      return false;
    this.#touched = [];
    return true;
  }

  watch(sent, entitled) {
    sent.isEntitled = entitled.includes(sent.client.user);
    this.#sent.set(sent.id, sent);
    void sent.verdict.then(() => this.#checkVerdict(sent));
  }

  report(problem) {
    this.fault ??= new Fault(problem);
  }

  #onLanded(write) {
    this.#touched.push(...(write.changes ?? []).map(({ uuid }) => uuid));
    if (write.isAbandoned && this.server.activeGm) return;
    if (write.kind === "card") this.#onCard(write.id, write.state);
    else if (write.kind === "edit") this.#onEdit(write);
    else this.expected.apply(write.changes.filter((change) => this.#isDerived(change)));
  }

  #expectDerived(around) {
    const changes = derivedChanges({
      snapshotAround: () => ({ ...around, snapshot: klona(around.snapshot) }),
    });
    this.#derived = copyOf([...changes, ...invert(changes)]);
  }

  #isDerived(change) {
    return this.#derived.some((derived) => dequal(derived, change));
  }

  #onEdit({ changes, client }) {
    this.expected.apply(changes);
    const [{ uuid, path, after }] = changes;
    const asked = [...this.#sent.values()].filter(
      ({ request }) => request.uuid === uuid && request.values[path] === after,
    );
    const sent = asked.filter((one) => one.isEntitled && !this.#wasRefused(one));
    if (sent.length === 0)
      this.report("An edit landed that was refused, or that its sender had no right to.");
    else if (asked.length === 1) sent[0].landedBy = client;
  }

  #onCard(id, { record, unfinished }) {
    if (unfinished) return void (this.#derived = []);
    const earlier = this.#finished.get(id);
    this.#finished.set(id, record);
    const requests = (record.requests ?? []).slice(earlier?.requests?.length ?? 0);
    for (const request of requests) this.#checkCarriedOut(this.#sent.get(request));
    if (record.revision === earlier?.revision) return;

    const isReported =
      ["move", "leave"].includes(record.intent.kind) || /pass|play/.test(id) || isFollowing(record.intent);
    // What nobody requested is tried again after a rollback, like anything else.
    const isFirstToLand = !earlier || earlier.status === "failed";
    const needsNone = isFirstToLand ? isReported : earlier.question || record.status === "undone";
    if (requests.length === 0 && !needsNone && record.status !== "failed")
      this.report(`Card ${id} was applied again, with no new request.`);

    // A value that has been typed back to what it was needs no taking back.
    const rewind = invert(earlier?.changes ?? []).filter((change) => this.#progressOf(change) !== "after");
    const plan = compact([...rewind, ...record.changes]).filter(
      (change) => !isOnToken(change) && !isOnTime(change) && !hasVanished(this.expected, change),
    );
    if (plan.some((change) => this.#progressOf(change) === "neither"))
      this.report(`Card ${id} was worked out from values that were out of date.`);
    this.expected.apply(plan);
    this.expected.read(CLOCK_UUID).seconds +=
      secondsPassedBy(record.changes) - secondsPassedBy(earlier?.changes ?? []);
    this.#touched.push(CLOCK_UUID, ...plan.map(({ uuid }) => uuid));
  }

  #progressOf(change) {
    return progressOf(change, this.expected.read(change.uuid));
  }

  #checkCarriedOut(sent) {
    if (sent.isCarriedOut) this.report(`Request ${sent.id} was carried out twice.`);
    if (!sent.isEntitled) this.report(`Request ${sent.id} was carried out without the right.`);
    if (this.#wasRefused(sent)) this.report(`Request ${sent.id} landed after it was refused.`);
    sent.isCarriedOut = true;
  }

  /** The message that the GM has left says that the outcome is not known. */
  #wasRefused({ denial }) {
    return Boolean(denial) && denial.reason.key !== "Refusal.GmLeft";
  }

  #checkVerdict(sent) {
    const { id, request, denial, isCarriedOut, isEntitled, landedBy } = sent;
    if (!denial && !isEntitled) this.report(`Request ${id} was accepted without the right.`);
    if (!denial && !isCarriedOut && request.type !== "edit")
      this.report(`Request ${id} was accepted and lost.`);
    if (this.#wasRefused(sent) && (isCarriedOut || landedBy?.host.isActive()))
      this.report(`Request ${id} was refused after it had landed.`);
  }
}
