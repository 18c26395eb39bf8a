import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { casesBelow, runCase } from "./run";

describe("rule cases", () => {
  for (const ruleCase of casesBelow(import.meta.dirname)) {
    test(`${ruleCase.rule}: ${ruleCase.name}`, () => runCase(ruleCase));
  }
});

const RIGHT = { name: "right", given: { DC: 15, modifier: 2 }, dice: [13], expect: { success: true } };
const WRONG = { ...RIGHT, name: "wrong", expect: { success: false } };

test("a case fails when it scripts more dice than the rules roll, or fewer", () => {
  const check = { ...RIGHT, rule: "dark-woods/check" };
  expect(() => runCase({ ...check, dice: [13, 4] })).toThrow("left over");
  expect(() => runCase({ ...check, dice: [] })).toThrow("more dice");
});

describe("the command line", () => {
  function runOn(rule, cases) {
    const folder = mkdtempSync(join(tmpdir(), "trivium-cases-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "cases.json"), JSON.stringify({ rule, cases }));
    const command = ["--import", "tsx", join(import.meta.dirname, "cli.ts"), folder];
    const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8" });
    return { status, stdout, summary: stdout.trim().split("\n").at(-1) };
  }

  test("succeeds when every case passes", () => {
    expect(runOn("dark-woods/check", [RIGHT])).toMatchObject({ status: 0, summary: "1 passed, 0 failed" });
  });

  test("fails on a wrong expectation, and names the case", () => {
    const run = runOn("dark-woods/check", [WRONG, RIGHT]);
    expect(run).toMatchObject({ status: 1, summary: "1 passed, 1 failed" });
    expect(run.stdout).toContain("FAIL dark-woods/check: wrong");
  });

  test("fails on an unknown kind", () => {
    const run = runOn("dark-woods/juggling", [RIGHT]);
    expect(run).toMatchObject({ status: 1, summary: "0 passed, 1 failed" });
    expect(run.stdout).toContain("Unknown kind of case: dark-woods/juggling");
  });
});
