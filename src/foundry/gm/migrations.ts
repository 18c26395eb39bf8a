// Converts a world that an earlier release saved. No action is taken until it is done.

import { dequal } from "dequal/lite";
import { phrase } from "../../engine/core/text";
import { trustedCards } from "../../engine/referee/history";
import type { CardRecord, CardState } from "../../engine/referee/record";
import { GAMES } from "../base/games";
import { SYSTEM_ID } from "../base/system";
import { cardList } from "../cards/cards";
import { systemOf } from "../cards/post";
import { DATA_VERSION } from "../world/data-version";
import { showLastingError } from "../world/notices";
import { followedUuids, writeTime } from "../world/time-store";

/** Cards are converted this many to a request. */
const BATCH = 100;

function withDiceByTarget(record: CardRecord): CardRecord {
  return GAMES.find(({ id }) => id === record.ruleset)?.labelDiceByTarget?.(record) ?? record;
}

/** Only a GM's cards are rewritten, or a forged one would come out of it as a GM's. */
async function labelDiceByTarget(): Promise<void> {
  const updates = trustedCards(cardList).flatMap(({ id, record, unfinished }) => {
    const state: CardState = {
      record: withDiceByTarget(record),
      unfinished: unfinished && { ...unfinished, fallback: withDiceByTarget(unfinished.fallback) },
    };
    return dequal(state, { record, unfinished }) ? [] : [{ _id: id, system: systemOf(state) }];
  });
  for (let start = 0; start < updates.length; start += BATCH) {
    const batch = updates.slice(start, start + BATCH);
    const options: object = { isMigration: true };
    const written = await ChatMessage.updateDocuments(batch, options);
    if (written.length < batch.length) throw new Error("The conversion of a card was vetoed.");
  }
}

/** Whatever the clock has done until now is no time that creatures have yet to follow. */
async function startFollowingClock(): Promise<void> {
  const after = game.time.worldTime;
  if (after !== 0) for (const uuid of followedUuids()) await writeTime({ uuid, after }, {});
}

/** By the version that each leads to. Each skips what it has converted already, so an interrupted one can run again. */
const MIGRATIONS: Record<number, (() => Promise<void>)[]> = { 2: [labelDiceByTarget, startFollowingClock] };

async function migrate(): Promise<void> {
  const stored = game.settings.get(SYSTEM_ID, "dataVersion");
  if (stored >= DATA_VERSION) return;
  for (let version = stored + 1; version <= DATA_VERSION; version++)
    for (const step of MIGRATIONS[version] ?? []) await step();
  await game.settings.set(SYSTEM_ID, "dataVersion", DATA_VERSION);
}

let migration: Promise<void> | undefined;

/** Runs once for each load of the page. */
export function migrateWorld(): Promise<void> {
  migration ??= migrate().catch((error: unknown) => {
    console.error(error);
    showLastingError(phrase("Migration.Failed"));
  });
  return migration;
}
