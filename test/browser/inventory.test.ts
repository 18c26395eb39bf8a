import { inspect } from "./support/inspect";
import { editSheet, playSheet } from "./support/sheets";
import { expect, test, V13_ONLY } from "./support/test";

const GAMES = {
  "dark-woods": {
    hero: "Chali",
    foe: "Goblin (1)",
    potion: ["dark-woods-potions", "healing potion"],
    coin: "Coins",
    carried: /Purse 3 coins.*trail rations/is,
  },
  adventura: {
    hero: "Brenna Holt",
    foe: "Road Bandit (1)",
    potion: ["adventura-sample-items", "Healing Potion"],
    coin: "Coins",
    carried: /Purse 8 coins/i,
  },
  "dark-fantasy": {
    hero: "Aldric Stone",
    foe: "Highway Robber (1)",
    potion: ["dark-fantasy-sample-items", "Healing Draught"],
    coin: "Silver",
    carried: /Purse 4 silver, 6 copper/i,
  },
};

async function openInventory(client, name) {
  const sheet = await client.openSheet(name);
  await client.button("Inventory", sheet.locator("nav")).click();
  return sheet.locator("[data-page=inventory]");
}

/** Leaves a hero on 1 Hit Point, with a potion. */
function hurtWithPotion(gm, hero, potion) {
  return gm.page.evaluate(
    async ([tokenName, packName, itemName]) => {
      const { actor } = game.scenes.contents[0].tokens.getName(tokenName);
      const entries = await game.packs.get(`trivium.${packName}`).getDocuments();
      await actor.createEmbeddedDocuments("Item", [entries.find(({ name }) => name === itemName).toObject()]);
      await actor.update({ "system.hp.value": 1 });
    },
    [hero, ...potion],
  );
}

for (const [ruleset, { hero, foe, potion, coin, carried }] of Object.entries(GAMES))
  test.describe(`an inventory in ${ruleset}`, V13_ONLY, () => {
    test.use({ ruleset });

    test("holds a purse and potions that are spent, and a foe's shows on its stat block", async ({
      gm,
      table,
    }) => {
      await hurtWithPotion(gm, hero, potion);
      const player = await table.join("Player One");
      const page = await openInventory(player, hero);
      await player.type(page.getByLabel(coin), "77");
      await expect.poll(async () => JSON.stringify(table.server.world.Actor)).toMatch(/"(coins|silver)":77/);

      const row = player.entry(potion[1], page);
      await editSheet(player);
      await player.button(/^Raise/, row).dblclick();
      await player.finds(hero, { items: { [potion[1]]: { quantity: 3 } } });
      await inspect(player, `inventory-${ruleset}-edit`, player.sheet);
      await playSheet(player);

      await player.button("Use", row).click();
      await player.sees(row, "×2");
      expect((await player.state(hero)).hp).toBeGreaterThan(1);
      await inspect(player, `inventory-${ruleset}`, player.sheet);

      await gm.sees((await gm.openSheet(foe)).locator("[data-page=statBlock]"), carried);
      await inspect(gm, `inventory-${ruleset}-foe`, gm.sheet);
    });
  });

test.describe("a new level in Adventura", V13_ONLY, () => {
  test.use({ ruleset: "adventura" });

  test("is typed by its player, refuses bad input, and can be undone", async ({ gm, table }) => {
    const { hero } = GAMES.adventura;
    const player = await table.join("Player One");
    const { max } = await player.state(hero);
    await player.button(/New level/, await openInventory(player, hero)).click();
    await player.dialog.locator("[name=hp-max]").fill("+6");
    await player.dialog.locator("[name=dodge]").fill("lots");
    await player.button(/^Reach level/, player.dialog).click();
    await player.isTold("Dodge needs a whole number");

    await player.dialog.locator("[name=dodge]").fill("1");
    await inspect(player, "new-level", player.dialog);
    await player.button(/^Reach level/, player.dialog).click();
    await gm.finds(hero, { hp: max + 6, max: max + 6 });
    await player.sees(player.card("New level"), /reaches level \d.*Dodge: \d+ → \d+/s);
    await gm.button("Undo", gm.card("New level")).click();
    await gm.finds(hero, { hp: max, max });
  });
});
