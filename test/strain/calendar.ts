// A calendar module moves the clock, and the users let time pass. The clock must add up to what both have done.

import { isClockChange, secondsPassedBy } from "../../src/engine/core/changes/time-changes";
import { QUICK_ROW } from "../../src/engine/core/snapshot";
import { DAY, HOUR, MINUTE } from "../../src/engine/core/time";

const MOVES = [1, 59, 10 * MINUTE, 9 * HOUR, 3 * DAY, 40_000 * DAY];

/** The procedures of each game that pass time, and the step that a player takes from their own sheet. */
const RESTS = {
  "dark-woods": { ofGm: ["rest"] },
  adventura: { ofGm: ["shortRest", "fullRest"], own: { kind: "procedure", id: "shortRest" } },
  "dark-fantasy": { ofGm: ["rest"], own: { kind: "maneuver", id: "rest" } },
};

export function timeIntent({ server, random }) {
  const { ofGm, own } = RESTS[server.rules.id];
  const everyone = server.world.snapshot.creatures.filter(({ type }) => type !== QUICK_ROW);
  const choices = { hours: random.between(1, 30) };
  if (own && random.oneIn(3)) return { ...own, actor: random.of(everyone).uuid, targets: [], choices };
  const targets = random.oneIn(2) ? everyone : [random.of(everyone)];
  const id = random.of([...ofGm, ...ofGm, "travel", "passTime"]);
  return { kind: "procedure", id, targets: targets.map(({ uuid }) => uuid), choices };
}

export class Calendar {
  #moved = 0;

  constructor(public episode) {}

  /**
   * Foundry's clock is one number that the last write wins, so a move can be lost to a write that is on its way, and
   * cannot be told from one that was cut off.
   */
  get #isClockBusy() {
    const { server, trouble } = this.episode;
    const plans = [...server.cards.values()].map(({ unfinished }) => unfinished?.plan ?? []);
    const sent = [...server.writes].map(({ changes, state }) => changes ?? state.unfinished?.plan ?? []);
    return trouble.isUnrepaired || [...plans, ...sent].some((changes) => changes.some(isClockChange));
  }

  move() {
    const { server, auditor, start, random, tally } = this.episode;
    // Only a GM may set the time.
    if (!server.activeGm || this.#isClockBusy) return;
    const seconds = random.of(MOVES) * (random.oneIn(3) ? -1 : 1);
    tally(`calendar moves ${seconds > 0 ? "forwards" : "backwards"}`);
    this.#moved += seconds;
    for (const copy of [auditor.expected, start]) copy.snapshot.time.clock.seconds += seconds;
    server.moveCalendar(seconds);
  }

  /** Call it when the world agrees with its cards. */
  check() {
    const { server, auditor } = this.episode;
    const standing = [...server.cards.values()].filter(({ record }) => record.status === "applied");
    const passed = standing.reduce((sum, { record }) => sum + secondsPassedBy(record.changes), 0);
    const { seconds } = server.world.snapshot.time.clock;
    if (seconds !== passed + this.#moved)
      auditor.report(
        `The clock reads ${seconds}, but cards have passed ${passed} and a calendar ${this.#moved}.`,
      );
  }
}
