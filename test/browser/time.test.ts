import { readFileSync } from "node:fs";
import { inspect } from "./support/inspect";
import { expect, test, V13_ONLY } from "./support/test";

const [HOUR, DAY] = [3_600, 86_400];
const [ALDRIC, WREN, ROBBER] = ["Aldric Stone", "Wren Ashby", "Highway Robber (1)"];

const reads = ({ page }, seconds) =>
  expect.poll(() => page.evaluate(() => game.time.worldTime)).toBe(seconds);
const advance = ({ page }, seconds) => page.evaluate((delta) => game.time.advance(delta), seconds);

/** Leaves each at 1 of 20 hit points, of which one comes back a day. */
function hurt({ page }, names) {
  return page.evaluate(async (wanted) => {
    for (const name of wanted) {
      const { actor } = game.scenes.contents[0].tokens.getName(name);
      await actor.update({ system: { attributes: { stamina: 10 }, hp: { value: 1 } } });
    }
  }, names);
}

test.describe("the world's clock", () => {
  test.use({ ruleset: "dark-fantasy" });

  test("moves with rounds and a shared rest, and a calendar heals once", async ({ gm, table }) => {
    const [aldric, wren] = [await table.join("Player One"), await table.join("Player Two")];
    await gm.page.evaluate(async () => {
      const [combat] = game.combats.contents;
      await combat.startCombat();
      await combat.nextRound();
      await combat.nextRound();
      await combat.previousRound();
      await combat.delete();
    });
    await reads(aldric, 6);
    for (const client of [gm, aldric, wren]) {
      await client.window("aftermath-window").waitFor();
      await client.closeWindows();
    }

    await hurt(gm, [ALDRIC, WREN, ROBBER]);
    for (const [player, name] of [
      [aldric, ALDRIC],
      [wren, WREN],
    ]) {
      await player.openSheet(name);
      await player.button("Rest", player.sheet).click();
      await player.dialog.getByLabel("Hours").fill("24");
      await player.page.keyboard.press("Enter");
      await gm.sees(gm.card("Rest"), `At rest for 1 day: ${name}`);
      await gm.settled();
    }
    await gm.sees(gm.card("Rest"), "At the same time as the others: 1 day");
    await reads(wren, DAY + 6);
    for (const name of [ALDRIC, WREN, ROBBER]) await gm.finds(name, { hp: 2 });
    const firstRest = ({ cards }) => cards.filter({ hasText: "Time passed: 1 day" }).first();
    await gm.sees(firstRest(gm), ROBBER);
    expect(await aldric.textOf(firstRest(aldric), /Time passed: 1 day/)).not.toMatch(/Robber|Someone/);

    await advance(gm, 2 * DAY);
    await aldric.sees(aldric.card("Time passes"), "Time passed: 2 days");
    await gm.settled();
    await inspect(gm, "time-cards", gm.page.locator("#chat"));
    await advance(gm, -2 * DAY);
    await gm.reload();
    await advance(gm, 3 * DAY);
    await gm.finds(WREN, { hp: 5 });
    await gm.settled();

    await gm.button("Undo", firstRest(gm)).click();
    await gm.button("Yes", gm.dialog).click();
    await reads(aldric, 3 * DAY + 6);
    await gm.finds(WREN, { hp: 1 });
  });

  test("of a version 1 world counts from where it stood", V13_ONLY, async ({ table }) => {
    const world = JSON.parse(readFileSync("test/worlds/version-1.json", "utf8"));
    world.Setting.push({ _id: "time000000000000", key: "core.time", value: String(400 * DAY) });
    world.Combat = [];
    await table.gm.leave();
    table.server.world = world;
    const gm = await table.join("Gamemaster");
    const roundsLeft = () =>
      gm.page.evaluate(() => {
        const actors = game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
        return actors.flatMap(({ effects }) =>
          effects.contents.flatMap(({ _source }) => _source.system.rounds ?? []),
        );
      });
    await expect.poll(() => gm.page.evaluate(() => game.settings.get("trivium", "dataVersion"))).toBe(2);
    // The referee takes this after whatever it did as the world opened.
    await gm.page.evaluate(() =>
      trivium.applyEffect("Marked", { targets: [game.actors.contents[0].uuid], rounds: 9_000 }),
    );
    const shortest = async () => Math.min(...(await roundsLeft()));
    expect(await shortest()).toBeLessThan(10);

    await advance(gm, HOUR);
    await expect.poll(shortest).toBeGreaterThan(10);
  });
});
