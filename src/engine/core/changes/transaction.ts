import { splitUuid } from "../snapshot";
import { invert, isMove, progressOf, type Change, type Progress } from "./change";
import { groupChanges } from "./compact";
import { fromNow, hasClockMoved, isClockChange } from "./time-changes";

/** Wherever the documents are kept. */
export interface Store {
  read(uuid: string): object | undefined;
  /** Changes that get the same name here can be written in one request. Without it, each document is its own. */
  batchOf?: (change: Change) => string;
  /** Writes one batch. It may throw, or silently leave any of it undone. */
  write(changes: readonly Change[]): Promise<void>;
}

/** Thrown by a store that must stop where it is. Nothing is rolled back, and `finishAll` can take it up later. */
export class Interrupted extends Error {}

export type Verdict =
  | { result: "written" }
  /** Someone else changed a value first. */
  | { result: "stale" }
  /** A write threw or was vetoed. */
  | { result: "failed"; cause: unknown };

export function changesAt(
  progress: Progress,
  store: Pick<Store, "read">,
  changes: readonly Change[],
): Change[] {
  return changes.filter((change) => progressOf(change, store.read(change.uuid)) === progress);
}

/** True for a change whose document, or the holder that a document would go back to, has been deleted. */
export function hasVanished(store: Pick<Store, "read">, { kind, uuid }: Change): boolean {
  if (kind === "delete") return false;
  const needed = kind === "set" ? uuid : splitUuid(uuid).parent;
  return needed !== "" && !store.read(needed);
}

async function writeGroup(store: Store, group: readonly Change[]): Promise<Verdict> {
  if (changesAt("before", store, group).length < group.length) return { result: "stale" };
  try {
    await store.write(group);
  } catch (cause) {
    if (cause instanceof Interrupted) throw cause;
    return { result: "failed", cause };
  }
  // A Region may stop a token short of where it was sent, so a store throws for a move that was vetoed.
  const checked = group.filter((change) => !isMove(change));
  const isWritten = changesAt("after", store, checked).length === checked.length;
  return isWritten ? { result: "written" } : { result: "failed", cause: null };
}

/** Throws when a write back fails too, which leaves the changes for `finishAll` to complete later. */
async function rollBack(store: Store, attempted: readonly Change[]): Promise<void> {
  const isLeft = (change: Change): boolean => !hasVanished(store, change);
  for (const batch of groupChanges(changesAt("before", store, invert(attempted)), store.batchOf)) {
    const group = batch.filter(isLeft);
    const verdict = group.length > 0 ? await writeGroup(store, group) : undefined;
    if (verdict?.result === "failed" && changesAt("before", store, group).some(isLeft))
      throw new Interrupted("The rollback failed.", { cause: verdict.cause });
  }
}

/** The clock moves last, so that it never has to be turned back for another write's sake. */
function* batchesOf(store: Store, changes: readonly Change[]): Generator<Change[]> {
  const others = changes.filter((change) => !isClockChange(change));
  yield* groupChanges(others, store.batchOf);
  for (const change of changes.filter(isClockChange)) yield [fromNow(store, change)];
}

async function writeRest(store: Store, done: Change[], rest: readonly Change[]): Promise<Verdict> {
  for (const group of batchesOf(store, rest)) {
    const verdict = await writeGroup(store, group);
    if (verdict.result !== "stale") done.push(...group);
    if (verdict.result !== "written") {
      await rollBack(store, done);
      return verdict;
    }
  }
  return { result: "written" };
}

/** Writes every one of the compacted changes, or none. */
export function writeAll(store: Store, changes: readonly Change[]): Promise<Verdict> {
  return writeRest(store, [], changes);
}

/** The same, for changes that an interrupted `writeAll` may have made in part. */
export function finishAll(store: Store, changes: readonly Change[]): Promise<Verdict> {
  const others = changes.filter((change) => !isClockChange(change));
  const done = new Set(changesAt("after", store, others));
  const clock = changes.find(isClockChange);
  if (clock && hasClockMoved(store, clock)) done.add(clock);
  const rest = changes.filter((change) => !done.has(change));
  return writeRest(store, [...done], rest);
}
