import { importAdventure, joinFight } from "./support/adventure";
import { inspect, LAPTOP } from "./support/inspect";
import { picture } from "./support/picture";
import { expect, test } from "./support/test";

const GAMES = [
  ["dark-woods", "Corvin the Rogue", "Look the place over", "Goblins at the mill", 9],
  ["adventura", "Tamsin Reed", "Read the ground", "Wreckers on the road", 8],
  ["dark-fantasy", "Berrin Coldhammer", "Haggle", "Rats in the storeroom", 10],
];

const namesIn = (list) => list.map(({ name }) => name).sort();

test.describe("an adventure", () => {
  test.use({ ruleset: "blank" });

  for (const [id, hero, check, fight, fighters] of GAMES)
    test(`of ${id} is imported from the welcome, ready to play`, async ({ gm, table, generation }) => {
      const { world } = table.server;
      const [packed] = table.packs[`${id}-adventure`];
      await gm.page.setViewportSize(LAPTOP);
      await importAdventure(gm, id);

      expect(namesIn(world.Actor)).toEqual(namesIn(packed.actors));
      expect(world.Scene.map(({ active }) => active)).toEqual([true, false, false]);
      const pictures = world.Scene.map(
        (scene) => (generation === 14 ? scene.levels[0] : scene).background.src,
      );
      expect(pictures).toEqual(packed.scenes.map(({ background }) => background.src));
      expect(table.stored(hero).ownership[table.userId("Player Two")]).toBe(3);
      await expect(gm.page.locator(".journal .content-link.broken")).toHaveCount(0);
      await picture(gm, `adventure-${id}-journal`);

      await gm.page.evaluate(
        (name) => void canvas.tokens.placeables.find(({ actor }) => actor.name === name).control(),
        hero,
      );
      await gm.page.locator(".journal .follow", { hasText: check }).click();
      await gm.sees(gm.cards.last(), /success|failure/i);
      await gm.closeWindows();
      await joinFight(gm, fight);
      expect(world.Combat[0].combatants).toHaveLength(fighters);
      await picture(gm, `adventure-${id}-map`);
    });

  test("that is imported again replaces only what the GM ticks", async ({ gm, table }) => {
    const { world } = table.server;
    const again = async () => {
      await gm.panel("Packs");
      await gm.button("The Rimegate Beacon", gm.page.locator("#packs")).click();
      await gm.button("Import Adventure").click();
    };
    const notes = () => world.JournalEntry[0].pages[0].text.content;
    await importAdventure(gm, "adventura");
    await gm.closeWindows();
    await gm.page.evaluate(async () => {
      for (const name of ["Brenna Holt", "Toll Ogre"])
        await game.actors.getName(name).update({ name: `My ${name}` });
      await game.journal.contents[0].pages.contents[0].update({ "text.content": "<p>Mine</p>" });
      await game.scenes.getName("The beacon").delete();
    });
    await gm.settled();
    const [actors, scenes] = structuredClone([world.Actor, world.Scene]);

    await gm.panel("Packs");
    await gm.page.getByText("Adventure: The Rimegate Beacon").click();
    await again();
    await gm.dialog.press("Escape");
    await again();
    await gm.sees(gm.dialog, "will be added: 1.");
    await inspect(gm, "import-again", gm.dialog);
    await gm.button("Go on").click();
    await expect.poll(() => world.Scene.length).toBe(3);
    expect([world.Actor, world.Scene.slice(0, 2), notes()]).toEqual([actors, scenes, "<p>Mine</p>"]);

    await again();
    for (const name of ["My Brenna Holt", "The wrecked sledge"]) await gm.dialog.getByLabel(name).check();
    await gm.button("Go on").click();
    await expect.poll(() => table.stored("Brenna Holt")?.ownership[table.userId("Player One")]).toBe(3);
    await gm.settled();
    expect(table.stored("My Toll Ogre")).toBeDefined();
    expect([notes(), world.Scene[0].active]).toEqual(["<p>Mine</p>", true]);
  });

  test("uses the heroes of the starter encounter, and leaves its scene active", async ({ gm, table }) => {
    const { world } = table.server;
    await gm.button(/^The Dark Woods/).click();
    await gm.button("Set it up").click();
    await gm.sees(gm.window("welcome"), /The fight is ready/i);
    await gm.closeWindows();
    const heroes = world.Actor.filter(({ type }) => type === "darkWoodsCharacter").map(({ _id }) => _id);

    await gm.tool("Starter encounter");
    await gm.button("Import the adventure").dblclick();
    await gm.sees(gm.page.locator(".journal"), "Before you begin");
    await gm.token("Hobgoblin Boss").waitFor();
    expect(world.Actor.filter(({ type }) => type === "darkWoodsCharacter")).toHaveLength(4);
    expect(world.Scene.map(({ active }) => active)).toEqual([true, false, false, false]);
    for (const { tokens } of world.Scene)
      expect(tokens.filter(({ actorLink }) => actorLink).map(({ actorId }) => actorId)).toEqual(heroes);
    await expect(gm.page.locator(".journal .content-link.broken")).toHaveCount(0);

    await gm.closeWindows();
    await gm.button("Locked door").click({ button: "right" });
    await expect(gm.button("Closed door")).toHaveCount(2);
    await gm.button("Closed door").first().click();
    await expect.poll(() => world.Scene[1].walls.filter(({ ds }) => ds === 1)).toHaveLength(1);
  });
});
