import { Refusal } from "../core/refusal";
import type { Resolving } from "../core/resolving";
import type { Shapes } from "../core/snapshot";
import type { Phrase } from "../core/text";
import { ActionContext } from "./action-context";

/** Runs rules as far as their first roll or question, takes back what they wrote, and gives their refusal if any. */
export function refusalOf<S extends Shapes>(
  { snapshot, ledger }: ActionContext<S>,
  attempt: (trial: ActionContext<S>) => Resolving<unknown> | void,
): Phrase | null {
  const { length } = ledger;
  try {
    attempt(new ActionContext(snapshot, undefined, ledger))?.next();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  } finally {
    ledger.takeBack(length);
  }
}

/** For something that can be done in several ways: the first refusal, but only if every way has one. */
export function refusalOfAll(reasons: readonly (Phrase | null)[]): Phrase | null {
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

/** Undefined where the rules refuse to read something, such as a mistyped formula. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
