// One line about each step of a recorded fight.

import { actorOf, targetsOf, type Intent } from "../core/intents";
import { sum } from "../core/numbers";
import { nameOf, phrase, type Phrase } from "../core/text";
import type { Report } from "../rules/report";

export interface Health {
  uuid: string;
  health: number;
  isDown: boolean;
}

/** Those whom an action was aimed at or fell on, other than its user. */
export function aimedAt(intent: Intent, report: Report): string[] {
  const everyone = new Set([...targetsOf(intent), ...report.caught]);
  return [...everyone].filter((uuid) => uuid !== actorOf(intent));
}

/** What the actor did. A turn change says nothing of its own. */
export function deedOf(intent: Intent, report: Report, hasMoved: boolean): Phrase[] {
  const actor = actorOf(intent);
  if (!actor || intent.kind === "turn") return [];
  const who = nameOf({ uuid: actor });
  if (intent.kind !== "use" && intent.kind !== "maneuver")
    return hasMoved ? [phrase("Forecast.Replay.Moves", { who })] : [];

  const what = report.title;
  const targets = aimedAt(intent, report).map((uuid) => nameOf({ uuid }));
  if (targets.length > 0) return [phrase("Forecast.Replay.UsesOn", { who, what, targets })];
  return [phrase("Forecast.Replay.Uses", { who, what })];
}

/** What came of it for one creature. */
export function fateOf(before: Health, after: Health, report: Report): Phrase[] {
  const who = nameOf(after);
  const attacks = report.attacks.filter(({ target }) => target === after.uuid);
  const taken = sum(report.damage.filter(({ target }) => target === after.uuid).map(({ amount }) => amount));
  const gained = after.health - before.health;

  const told: Phrase[] = [];
  if (taken > 0) told.push(phrase("Forecast.Replay.Takes", { who, amount: taken }));
  else if (gained < 0) told.push(phrase("Forecast.Replay.Takes", { who, amount: -gained }));
  else if (gained > 0) told.push(phrase("Forecast.Replay.Regains", { who, amount: gained }));
  else if (attacks.some(({ isHit }) => isHit)) told.push(phrase("Forecast.Replay.Hit", { who }));
  else if (attacks.length > 0) told.push(phrase("Forecast.Replay.Missed", { who }));

  if (after.isDown && !before.isDown) told.push(phrase("Forecast.Replay.Drops", { who }));
  if (before.isDown && !after.isDown) told.push(phrase("Forecast.Replay.Rises", { who }));
  return told;
}
