import { inspect } from "./support/inspect";
import { picture } from "./support/picture";
import { expect, test } from "./support/test";

const GAMES = [
  ["dark-woods", "The Dark Woods", "longsword", "Goblin (1)", ["difficult", "difficult", "difficult"]],
  ["adventura", "Adventura", "Longsword", "Road Bandit (1)", ["moderateBrush", "lightMud", "rocky"]],
  ["dark-fantasy", "Dark Fantasy", "Longsword", "Barrow Skeleton (1)", ["difficult", "difficult"]],
];

test.describe("a new world", () => {
  test.use({ ruleset: "blank" });

  for (const [id, name, weapon, foe, terrains] of GAMES)
    test(`three clicks lead to the first attack in ${name}`, async ({ gm, table, generation }) => {
      const { server } = table;
      const welcome = gm.window("welcome");
      const look = (step) =>
        generation === 13 && id === "dark-woods" && inspect(gm, `welcome-${step}`, welcome);
      await gm.page.evaluate(() => (CONFIG.Dice.randomUniform = (sides) => (sides === 20 ? 0.99 : 0.1)));

      await look("games");
      await gm.button(new RegExp(`^${name}`), welcome).click();
      await gm.sees(welcome, /Starter encounter/i);
      await look("offer");
      await gm.button("Set it up", welcome).click();
      await gm.sees(welcome, `${weapon} against ${foe}`);
      await look("ready");
      await gm.button("Attack", welcome).click();

      await gm.sees(gm.card(weapon), foe);
      await gm.settled();
      const { hp, max } = await gm.state(foe);
      expect(hp).toBeLessThan(max);
      const [[scene], [combat]] = [server.world.Scene, server.world.Combat];
      const { background } = generation === 14 ? scene.levels[0] : scene;
      expect(background.src).toBe(`systems/trivium/starters/${id}.svg`);
      expect(scene.walls.length).toBeGreaterThan(20);
      expect(scene.regions.flatMap(({ behaviors }) => behaviors.map(({ system }) => system.terrain))).toEqual(
        terrains,
      );
      expect([combat.system.ruleset, combat.combatants.length]).toEqual([id, id === "adventura" ? 7 : 8]);
      if (generation === 13) await picture(gm, `starter-${id}`);
    });

  test("the starter fight of The Dark Woods is followed by its aftermath", async ({ gm }) => {
    await gm.button(/^The Dark Woods/, gm.window("welcome")).click();
    await gm.button("Set it up").click();
    await gm.sees(gm.window("welcome"), /The fight is ready/i);
    await gm.closeWindows();
    await gm.page.evaluate(
      async () => void (await game.combats.contents[0].update({ round: 1 }, { turnEvents: false })),
    );
    await gm.button("End the encounter").click();
    await gm.button("Yes", gm.dialog).click();
    await gm.sees(gm.window("aftermath-window"), /Alder.*Corvin.*Maerith.*Ysolwen/);
  });

  test("the welcome leads to the manual", async ({ gm }) => {
    await gm.button("Read the manual").click();
    await gm.sees(gm.page.locator(".journal"), "Your first fight");
  });

  test("the welcome comes once and only to a GM, and the Scenes tab offers the encounter later", async ({
    gm,
    table,
  }) => {
    const player = await table.join("Player Two");
    await gm.button(/^Adventura/).click();
    await gm.button("Not now").click();
    await gm.window("welcome").waitFor({ state: "detached" });
    await gm.reload();
    await gm.tool("Starter encounter");
    await gm.button("Set it up").dblclick();

    await player.token("Frost Wolf (1)").waitFor();
    await gm.sees(gm.window("welcome"), /The fight is ready/i);
    expect(await player.window("welcome").count()).toBe(0);
    const owned = await player.page.evaluate(() =>
      game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name),
    );
    expect([table.server.world.Scene.length, ...owned]).toEqual([1, "Tamsin Reed", "Isaura Penn"]);

    // Initiative reorders core's own list, and the marker on the map must still find whose turn it is.
    await gm.closeWindows();
    await gm.willRoll(1, 1, 20, 1, 1, 1, 1);
    await gm.button("Roll initiative").click();
    await player.isActing("Oswin Vale");
    await player.sees(player.page.locator(".token.acting"), "Oswin Vale");
  });
});
