import type { Watcher } from "./changes/ledger";

// A simulation asks the same things of the same creatures millions of times, so it caches the answers. Outside one,
// only `memoizedByText` caches.

const MEMO = Symbol("memory");

/** One creature's cached results, with a slot for each function. A change to an effect clears only `byEffects`. */
interface Memo {
  byItems: unknown[];
  byEffects: unknown[];
}

interface WithMemo {
  [MEMO]?: Memo;
}

interface MemoOwner {
  items: object[];
  effects: object[];
  combatant: object | null;
}

let nextSlot = 0;

function memoizing<Subject extends object, Result>(
  dependency: keyof Memo,
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const slot = nextSlot++;
  return (subject) => {
    const memo = (subject as WithMemo)[MEMO];
    if (!memo) return compute(subject);
    const known = memo[dependency][slot] as { result: Result } | undefined;
    if (known) return known.result;
    const result = compute(subject);
    memo[dependency][slot] = { result };
    return result;
  };
}

/**
 * Caches what follows from a creature's fields and items. It must read no volatile field, and its result must
 * not be changed.
 */
export function memoized<Subject extends object, Result>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  return memoizing("byItems", compute);
}

/** Like `memoized`, for what also follows from the creature's effects. */
export function memoizedWithEffects<Subject extends object, Result>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  return memoizing("byEffects", compute);
}

/** Like `memoized`, for a function with a second argument, which is compared by identity. */
export function memoizedFor<Subject extends object, Key, Result>(
  dependency: keyof Memo,
  compute: (subject: Subject, key: Key) => Result,
): (subject: Subject, key: Key) => Result {
  const resultsOf = memoizing(dependency, (_subject: Subject) => new Map<Key, Result>());
  return (subject, key) => {
    if (!(MEMO in subject)) return compute(subject, key);
    const results = resultsOf(subject);
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(subject, key);
    results.set(key, result);
    return result;
  };
}

/**
 * Turns caching on for these creatures. The ledger that changes them must be given the watcher, which clears
 * stale results. The volatile fields are full paths: see `FieldPath`.
 */
export function enableMemos(creatures: readonly MemoOwner[], volatileFields: readonly string[]): Watcher {
  const ignored = new Set(volatileFields);
  const memos = new Map<object, Memo>();
  for (const creature of creatures) {
    const memo = { byItems: [], byEffects: [] };
    // Not enumerable, so that a copy of a creature starts with nothing.
    Object.defineProperty(creature, MEMO, { value: memo, configurable: true });
    for (const document of [creature, creature.combatant ?? creature, ...creature.items])
      memos.set(document, memo);
  }
  return (document, path) => {
    if (ignored.has(path)) return;
    const memo = memos.get(document);
    if (memo && path !== "ActiveEffect") memo.byItems = [];
    if (memo) memo.byEffects = [];
    // An effect's bearer is not tracked, so every creature's results are cleared. Few fields of an effect ever
    // change.
    else for (const creature of creatures) Object.assign(memos.get(creature) ?? {}, { byEffects: [] });
  };
}

const MOST_TEXTS = 10_000;

/** Caches a parser, since the same few texts come up over and over. Its result must not be changed. */
export function memoizedByText<Result>(read: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= MOST_TEXTS) known.clear();
      known.set(text, (result = read(text)));
    }
    return result;
  };
}
