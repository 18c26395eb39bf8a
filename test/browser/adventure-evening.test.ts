// An evening of each game's adventure, with a GM and two players on laptops and default settings.
import { importAdventure, joinFight } from "./support/adventure";
import { BarPlay } from "./support/bar";
import { belongings, endFight } from "./support/belongings";
import { LAPTOP } from "./support/inspect";
import { picture } from "./support/picture";
import { expect, test } from "./support/test";

const HOUR = 3_600;

const GAMES = {
  "dark-woods": {
    tag: "@v14-only",
    hero: "Corvin the Rogue",
    check: "Look the place over",
    fight: "Goblins at the mill",
    roundSeconds: 6,
    reward: ["Action Points for each", "20"],
    rest: { name: "Rest", hours: 8 },
    async advance(player) {
      await player.button(/Retrain/, player.sheet).click();
      const builder = player.window("builder-window");
      await player.button("Raise Toughness", builder).click();
      await player.button("Save", builder).click();
    },
    hasAdvanced: (now, before) => now.budget === before.budget + 20 && now.hp.max > before.hp.max,
  },
  adventura: {
    tag: "@v13-only",
    hero: "Tamsin Reed",
    check: "Read the ground",
    fight: "Wreckers on the road",
    roundSeconds: 15,
    reward: ["Experience for each hero", "100"],
    rest: { name: "Full Rest", hours: 8 },
    async advance(player) {
      await player.button("Inventory", player.sheet.locator("nav")).click();
      await player.button(/New level/, player.sheet).click();
      await player.dialog.locator("[name=hp-max]").fill("+6");
      await player.button(/^Reach level/, player.dialog).click();
    },
    hasAdvanced: (now, before) =>
      now.experience === before.experience + 100 && now.level === before.level + 1,
  },
  "dark-fantasy": {
    tag: "@v14-only",
    hero: "Berrin Coldhammer",
    check: "Haggle",
    scene: "The churchyard",
    fight: "The night shift",
    roundSeconds: 6,
    reward: ["Epic threats", "2"],
    rest: { name: "Rest", hours: 24, asks: true },
    async advance(player) {
      await player.button("Level up", player.sheet).click();
      const levelUp = player.window("level-up-window");
      const open = levelUp.locator("select.open");
      await open.first().waitFor();
      for (let left = await open.count(); left > 0; left = await open.count()) {
        const pick = await open.first().getAttribute("data-pick");
        await open.first().selectOption({ index: 1 });
        await expect(open.and(levelUp.locator(`[data-pick="${pick}"]`))).toHaveCount(0);
      }
      await player.button("Finish", levelUp).click();
    },
    hasAdvanced: (now, before) =>
      now.experience === before.experience + 2_000 && now.level === before.level + 1,
  },
};

const timeOn = ({ page }) => page.evaluate(() => game.time.worldTime);

/** Runs in the page. */
function thingsOnFoes() {
  const foes = game.combats.contents[0].combatants.filter(({ token }) => !token.actorLink);
  return foes.flatMap(({ actor }) => actor.items.map(({ name }) => name));
}

test.use({ ruleset: "blank" });

for (const [
  ruleset,
  { tag, hero, check, scene, fight, roundSeconds, reward, rest, advance, hasAdvanced },
] of Object.entries(GAMES))
  test(`an evening of ${ruleset} adds up`, { tag }, async ({ gm, table }) => {
    test.slow();
    await gm.page.setViewportSize(LAPTOP);
    await importAdventure(gm, ruleset);
    const players = [];
    for (const name of ["Player One", "Player Two"])
      players.push(await (await table.arrive(name, { viewport: LAPTOP })).ready());
    const player = players[1];
    const heroAtFirst = structuredClone(table.stored(hero).system);

    await test.step("a check from the journal", async () => {
      await gm.page.evaluate(
        (name) => void canvas.tokens.placeables.find(({ actor }) => actor.name === name).control(),
        hero,
      );
      await gm.page.locator(".journal .follow", { hasText: check }).click();
      await player.sees(player.cards.last(), /success|failure/i);
      await gm.page.evaluate(() => canvas.tokens.releaseAll());
      await gm.closeWindows();
    });

    if (scene)
      await gm.page.evaluate(async (name) => void (await game.scenes.getName(name).activate()), scene);
    await joinFight(gm, fight);
    const names = await gm.page.evaluate(thingsOnFoes);
    const rounds = await test.step("the fight", async () => {
      for (const client of [gm, ...players]) await client.collapseSidebar();
      const play = new BarPlay(gm, players, true);
      await play.begin();
      while (!(await play.isOver())) await play.playTurn();
      return (await play.state()).round;
    });
    // The fight may have spent arrows, so things are counted from here.
    const held = (client = gm) => belongings(client, ...names);
    const beforeLoot = await held();

    await test.step("loot and a reward", async () => {
      const aftermath = await endFight(gm);
      const shared = player.window("aftermath-window");
      await shared.waitFor();
      await picture(gm, `evening-loot-${ruleset}`);
      await shared.getByRole("combobox", { name: "For" }).selectOption(hero);
      await player.button("Claim", shared).first().click();
      await gm.sees(aftermath.locator(".claim"), hero);
      await gm.button("Share out", aftermath).click();
      await gm.dialog.getByLabel(reward[0]).fill(reward[1]);
      await gm.button("Share out", gm.dialog).click();
      await expect(shared).toHaveCount(0);
    });

    await test.step("a rest for everybody", async () => {
      await gm.button(rest.name, gm.window("aftermath-window")).click();
      if (rest.asks) await gm.button("Go ahead", gm.dialog).click();
      await expect.poll(() => timeOn(player)).toBeGreaterThanOrEqual(rest.hours * HOUR);
      await gm.settled();
      await gm.button("Done", gm.window("aftermath-window")).click();
    });

    await test.step("advancing", async () => {
      await player.page.evaluate(
        (name) => void game.actors.getName(name).sheet.render({ force: true }),
        hero,
      );
      await advance(player);
      await expect.poll(() => hasAdvanced(table.stored(hero).system, heroAtFirst)).toBe(true);
      await gm.settled();
    });

    for (const client of [gm, ...players]) {
      await client.reload();
      const now = await held(client);
      expect(now.all).toEqual(beforeLoot.all);
      expect(now[hero].things).toBeGreaterThan(beforeLoot[hero].things);
      expect(now[hero].coin).toBeGreaterThan(beforeLoot[hero].coin);
      expect(await timeOn(client)).toBe((rounds - 1) * roundSeconds + rest.hours * HOUR);
    }
  });
