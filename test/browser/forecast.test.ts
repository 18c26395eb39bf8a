import { inspect } from "./support/inspect";
import { holdOver, layOut, terrain, wall } from "./support/map";
import { picture } from "./support/picture";
import { expect, test, V14_ONLY } from "./support/test";

const SLOWLY = { timeout: 90_000 };

/** A notice may lie over the help line, and is as good a place to let go. */
async function dropOffTheMap({ page }) {
  await page.locator(".help").hover({ force: true });
  await page.mouse.up();
}

test.describe("odds and forecasts", V14_ONLY, () => {
  test("the GM sees an attack's odds, and a player only once allowed", async ({ gm, table }) => {
    const chali = await table.player();
    await gm.openSheet("Chali");
    // +2 against Agility 13 needs an 11, and 2d6 + 1 reaches 12 Hit Points once in 12.
    const odds = /To hit 50% Expected damage 4.0 To drop 4%/;
    await holdOver(gm, gm.ability("strike"), [10, 3]);
    await gm.sees(gm.page.locator(".hovering"), odds);
    await picture(gm, "odds");

    await holdOver(chali, chali.ability("strike"), [9, 5]);
    await chali.sees(chali.page.locator(".hovering"), "To hit");
    for (const x of [20, 30]) await chali.token("Goblin (1)").hover({ position: { x, y: 20 } });
    await expect(chali.page.locator(".hovering")).toHaveCount(0);
    await dropOffTheMap(chali);

    await gm.setting("revealOdds", true);
    await holdOver(chali, chali.ability("strike"), [10, 3]);
    await chali.sees(chali.page.locator(".hovering"), odds);
    for (const client of [gm, chali]) await dropOffTheMap(client);
  });

  test("a forecast fills in while the page answers, follows the map and the line-up, and can be stopped", async ({
    gm,
  }) => {
    const window = gm.window("forecast");
    await gm.button("Forecast this fight").click();
    await expect(window).toContainText("The party wins", SLOWLY);
    await gm.chat("Still here");
    await gm.sees(gm.page.locator("#chat"), "Still here");
    await gm.sees(
      window,
      /On the map.*The party wins \d+% give or take \d.*Chali \d+% \d+% Grum.*Rounds that it lasts.*Who does most harm/i,
    );

    await gm.page.evaluate(async () => {
      await game.combats.contents[0].combatants.getName("Grum").delete();
      await game.scenes.contents[0].update({ "grid.type": 2 });
    });
    await gm.sees(window, "In an open field");
    await expect(window.locator(".fates tbody tr")).toHaveCount(1, SLOWLY);
    await gm.page.route("**/worker.mjs", () => undefined);
    await gm.button("Run again", window).click();
    await gm.sees(window.getByRole("status"), "Playing fight 1…");
    await gm.button("Stop", window).click();
    await gm.sees(window.getByRole("status"), "Stopped after 0 fights.");
    await expect.poll(() => gm.page.workers().length).toBe(0);
  });

  test("the GM watches a typical fight by keyboard, and nothing changes", async ({ gm, table }) => {
    await layOut(gm, {}, { walls: [wall([7, 1], [7, 3])], regions: [terrain("difficult", [5, 5, 3, 2])] });
    const before = await table.storedPlay();
    await gm.button("Forecast this fight").click();
    await expect(gm.button("Watch a typical fight")).toBeEnabled(SLOWLY);
    await gm.button("Watch a typical fight").press("Enter");

    const replay = gm.window("replay");
    const [narration, slider] = [replay.getByRole("status"), replay.getByRole("slider")];
    await expect(narration).toContainText("The fight as it stands", SLOWLY);
    await expect(gm.button("Play", replay)).toBeFocused();
    await gm.page.keyboard.press("Enter");
    await gm.sees(replay, /Step ([3-9]|\d\d+) of/);
    await gm.button("Pause", replay).press("Enter");
    await slider.press("End");
    await gm.sees(narration, /The party (wins|loses)/);
    await gm.button("Previous step", replay).press("Enter");
    await gm.sees(narration, /Round \d+ (Chali|Grum|Goblin)/i);
    await expect(replay.locator(".battlefield")).toBeVisible();
    await inspect(gm, "forecast-replay", replay);
    await slider.press("Home");
    await gm.button("Next step", replay).press("Enter");
    await gm.sees(replay, "Step 2 of");
    expect(await table.storedPlay()).toEqual(before);
  });

  test("the encounter builder forecasts a fight that is only planned, stops by itself, and refines", async ({
    gm,
  }) => {
    await gm.page.evaluate(async () => {
      const creatures = [{ uuid: game.actors.getName("Goblin").uuid, name: "Goblin", count: 12 }];
      const plan = await Actor.create({
        name: "Ambush",
        type: "darkWoodsEncounter",
        system: { creatures },
      });
      await plan.sheet.render({ force: true });
    });
    await gm.button("Forecast").click();
    const window = gm.window("forecast");
    const status = window.getByRole("status");
    await expect(status).toHaveText(/Played \d+ fights/, SLOWLY);
    await gm.sees(window, /In an open field.*The party wins \d+% give or take.*Goblin \(12\) \d+\.\d/i);
    await inspect(gm, "forecast", window);

    const played = async () => Number((await gm.textOf(status)).match(/\d+/)[0]);
    const atFirst = await played();
    await gm.button("Refine", window).click();
    await expect.poll(played, SLOWLY).toBeGreaterThan(atFirst + 1);
    await gm.page.evaluate(() => game.actors.getName("Ambush").update({ "system.creatures": [] }));
    await gm.sees(gm.window("forecast"), "A forecast needs someone on each side.");
  });
});
