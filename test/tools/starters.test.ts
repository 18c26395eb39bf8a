import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Layout } from "../../tools/starters/layout";

test("walls go round what is solid, in the fewest stretches", () => {
  expect(new Layout("....\n.#T.\n....").walls()).toEqual([
    [100, 100, 300, 100],
    [100, 200, 300, 200],
    [100, 100, 100, 200],
    [300, 100, 300, 200],
  ]);
});

test.each(["...\n..", "...\n.?."])("the map %j is refused", (map) => {
  expect(() => new Layout(map)).toThrow("This row needs 3");
});

test.each(["dark-woods", "adventura", "dark-fantasy"])(
  "in %s, everyone has a free square of their own",
  (game) => {
    const { heroes, opponents } = JSON.parse(readFileSync(`dist/starters/${game}.json`, "utf8"));
    const layout = new Layout(parse(readFileSync(`packs/starters/${game}.yaml`, "utf8")).map);
    const free = [...heroes, ...opponents].filter(({ x, y }) => !layout.isSolid(x / 100, y / 100));
    expect(new Set(free.map(({ x, y }) => `${x} ${y}`)).size).toBe(heroes.length + opponents.length);
  },
);

test("a door hangs between the two walls beside it, and is refused with none", () => {
  expect(new Layout("#+#\n...\n#..\n&..\n#..").doors("door")).toEqual([[100, 0, 200, 0]]);
  expect(new Layout("#\n&\n#").doors("lockedDoor")).toEqual([[0, 100, 0, 200]]);
  expect(() => new Layout("#+.").doors("door")).toThrow("column 1 of row 0 needs a wall on each side");
});
