import type { Snapshot } from "../core/snapshot";
import type { RulesetViews, TrackerRow } from "./views";

/** The rows that have yet to act, from the one after the acting row onwards. */
export function rowsToCome(rules: Pick<RulesetViews, "tracker">, snapshot: Snapshot): TrackerRow[] {
  const rows = rules.tracker(snapshot).flatMap((group) => group.rows);
  const place = rows.findIndex(({ who, isInPlay }) => isInPlay ?? who === snapshot.encounter?.system.active);
  const defeated = new Set(
    snapshot.creatures.filter(({ combatant }) => combatant?.defeated).map(({ uuid }) => uuid),
  );
  return [...rows.slice(place + 1), ...rows.slice(0, Math.max(0, place))].filter(
    ({ who, isDone }) => !isDone && !defeated.has(who),
  );
}
