import { CLOCK_UUID, DOWNTIME_UUID, followedUuid } from "../../src/engine/core/time";

/** A snapshot's clock, which everyone has followed so far. */
export function worldTime(ruleset, seconds = 0) {
  return {
    clock: { uuid: CLOCK_UUID, seconds },
    followed: { uuid: followedUuid(ruleset), seconds },
    downtime: { uuid: DOWNTIME_UUID, shares: [] },
  };
}
