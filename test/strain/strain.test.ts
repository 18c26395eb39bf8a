import { expect, test } from "vitest";
import { strain } from "./strain";

const WHAT_MUST_HAPPEN = [
  ...["act", "answer", "spend", "pass", "play", "correct", "undo", "edit"].map((type) => `${type} accepted`),
  ...["failed", "lost", "vetoed", "delayed", "repeated", "interrupted", "late"].map(
    (fate) => `${fate} writes`,
  ),
  ...["lost messages", "repeated messages", "changes of GM", "releases", "drags"],
  ...["tokens", "rows", "encounters"].map((kind) => `deleted ${kind}`),
  ...["calendar moves forwards", "calendar moves backwards", "cards that follow a calendar"],
  ...["rounds that pass time", "other cards that pass time"],
  ...["giveThing", "giveCoin", "stashThing", "takeThing", "stashCoin", "takeCoin", "claim", "shareOut"],
  ...["refused", "refused for lack of right", "refused across scenes", "held turns"],
];

test("30,000 intents over a bad connection show no fault", { timeout: 600_000 }, async () => {
  const faults = [];
  const counts = await strain({ intents: 30_000, seed: 1, onFault: (fault) => faults.push(fault) });

  expect(faults).toEqual([]);
  expect(WHAT_MUST_HAPPEN.filter((what) => !(counts[what] > 100))).toEqual([]);
});
