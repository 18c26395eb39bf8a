import { isOnTime } from "../time";
import type { Change } from "./change";
import { shareDowntime } from "./time-changes";

function overlaps(one: Change, other: Change): boolean {
  if (one.uuid !== other.uuid) return false;
  if (isOnTime(one)) return shareDowntime(one, other);
  return one.kind !== "set" || other.kind !== "set" || one.path === other.path;
}

/**
 * The later outcomes that must be undone before this one can be: those that touched its values,
 * and those that touched theirs. Both `later` and the result run from oldest to newest.
 */
export function builtUpon<Outcome extends { changes: readonly Change[] }>(
  outcome: Outcome,
  later: readonly Outcome[],
): Outcome[] {
  const touched = new Map<string, Change[]>();
  const remember = ({ changes }: Outcome): void => {
    for (const change of changes) {
      if (isOnTime(change) && !shareDowntime(change, change)) continue;
      const known = touched.get(change.uuid) ?? [];
      const isCovered = change.kind === "set" && known.some((other) => overlaps(change, other));
      if (!isCovered) touched.set(change.uuid, [...known, change]);
    }
  };
  const isTouched = (change: Change): boolean =>
    (touched.get(change.uuid) ?? []).some((other) => overlaps(change, other));

  remember(outcome);
  const dependents: Outcome[] = [];
  for (const candidate of later) {
    if (!candidate.changes.some(isTouched)) continue;
    dependents.push(candidate);
    remember(candidate);
  }
  return dependents;
}
