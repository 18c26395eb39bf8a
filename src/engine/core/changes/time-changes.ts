// A change to the clock means "so much time passes", whatever the clock reads by the time it is made or undone.
import { dequal } from "dequal/lite";
import { CLOCK_UUID, DOWNTIME_UUID, isOnTime, type Share } from "../time";
import type { Change, SetValue } from "./change";
import { valueAt } from "./paths";

interface Reader {
  read(uuid: string): object | undefined;
}

export function isClockChange(change: Change): change is SetValue {
  return change.uuid === CLOCK_UUID;
}

export function secondsAt(store: Reader, uuid: string): number {
  return Number(valueAt(store.read(uuid) ?? {}, "seconds"));
}

function lengthOf({ before, after }: SetValue): number {
  return Number(after) - Number(before);
}

export function secondsPassedBy(changes: readonly Change[]): number {
  const change = changes.find(isClockChange);
  return change ? lengthOf(change) : 0;
}

/** The time that a card has passed, or else the time of a calendar's that it has followed. */
export function secondsCoveredBy(changes: readonly Change[]): number {
  const change =
    changes.find(isClockChange) ?? changes.find((other) => isOnTime(other) && other.uuid !== DOWNTIME_UUID);
  return change?.kind === "set" ? lengthOf(change) : 0;
}

/** The same length of time, from where the clock now stands. */
export function fromNow(store: Reader, change: SetValue): SetValue {
  const before = secondsAt(store, change.uuid);
  return before === change.before ? change : { ...change, before, after: before + lengthOf(change) };
}

/** For a write that was cut off. If a calendar has moved the clock since, the nearer reading decides. */
export function hasClockMoved(store: Reader, { before, after }: SetValue): boolean {
  const now = secondsAt(store, CLOCK_UUID);
  return Math.abs(now - Number(after)) < Math.abs(now - Number(before));
}

/** Changes to the time stand in each other's way only where two cards shared one rest. */
export function shareDowntime(one: Change, other: Change): boolean {
  const startOf = (change: Change): number | undefined =>
    change.uuid === DOWNTIME_UUID ? ((change as SetValue).after as Share[])[0]?.from : undefined;
  return startOf(one) !== undefined && startOf(one) === startOf(other);
}

/** Fits the changes that take a card back to the time as it now is, so that none of them counts as edited by hand. */
export function rewindingFromNow(store: Reader, rewind: readonly Change[]): Change[] {
  return rewind.flatMap((change): Change[] => {
    if (change.kind !== "set" || !isOnTime(change)) return [change];
    if (change.uuid === DOWNTIME_UUID)
      return dequal(valueAt(store.read(change.uuid) ?? {}, change.path), change.before) ? [change] : [];
    const moved = fromNow(store, change);
    if (change.uuid === CLOCK_UUID) return [moved];

    // Time that stays on the clock stays followed, or what was undone would at once happen again.
    const earliest = Math.min(Number(moved.before), secondsAt(store, CLOCK_UUID)) + secondsPassedBy(rewind);
    const after = Math.max(Number(moved.after), earliest);
    return after === moved.before ? [] : [{ ...moved, after }];
  });
}
