import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { DIST } from "../../tools/paths";

let folder, target;

function link() {
  const command = ["--import", "tsx", "tools/link.ts", "--data-path", folder];
  return spawnSync(process.execPath, command, { encoding: "utf8" });
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "trivium data "));
  target = join(folder, "Data", "systems", "trivium");
});
afterEach(() => rmSync(folder, { recursive: true }));

test("links the built system into a data folder, as often as it is asked", () => {
  mkdirSync(join(folder, "Data"));
  expect([link().status, link().status]).toEqual([0, 0]);
  expect(realpathSync(target)).toBe(realpathSync(DIST));
});

test("says so when the folder holds no Data", () => {
  expect(link()).toMatchObject({ status: 1, stderr: expect.stringContaining("There is no Data folder") });
});

test("leaves an installed copy untouched", () => {
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, "mine.txt"), "");
  expect(link()).toMatchObject({ status: 1, stderr: expect.stringContaining("is an installed copy") });
  expect(existsSync(join(target, "mine.txt"))).toBe(true);
});
