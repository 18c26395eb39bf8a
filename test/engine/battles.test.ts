import { expect, test } from "vitest";
import { faultsOfBattle } from "../support/battles";

/** Enough for every pack creature to lead a side once. `npm run battles` plays any number. */
const BATTLES = 363;

test(
  "on generated maps the policy proposes nothing wrong, and finishes every turn",
  { timeout: 600_000 },
  () => {
    expect(Array.from({ length: BATTLES }, (_, seed) => faultsOfBattle(seed)).flat()).toEqual([]);
  },
);
