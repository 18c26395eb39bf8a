// When something other than a card moves the clock on, each game's creatures catch up with it.
import { secondsAt } from "../core/changes/time-changes";
import { CLOCK_UUID, followedUuid, MINUTE } from "../core/time";
import { followingOf } from "../rules/time/procedures";
import { executeAction } from "./execute-action";
import { nextOrder } from "./history";
import type { Host } from "./host";
import { newAction } from "./record";
import type { Writer } from "./writer";

/** A calendar may move the clock every second, which is too often for a card. */
const SHORTEST_SPAN = MINUTE;

export function rulesetsBehind({ store, rulesets }: Pick<Host, "store" | "rulesets">): string[] {
  const now = secondsAt(store, CLOCK_UUID);
  return rulesets().filter((id) => now - secondsAt(store, followedUuid(id)) >= SHORTEST_SPAN);
}

export async function followClockIn(writer: Writer, ruleset: string): Promise<void> {
  const { host } = writer;
  // Any GM would make the same id, and so the same card.
  const id = `time${String(nextOrder(host.log)).padStart(12, "0")}`;
  await executeAction(writer, id, newAction(host.user(), followingOf(ruleset), "public"));
}
