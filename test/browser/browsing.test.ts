import { inspect } from "./support/inspect";
import { expect, test, V14_ONLY } from "./support/test";

async function browse(client) {
  await client.panel("Packs");
  await client.button(/Browse/).click();
  const window = client.window("browser");
  const names = () => window.locator(".item-name").allInnerTexts();
  return {
    window,
    names: () => expect.poll(names),
    search: (text) => window.getByRole("searchbox").fill(text),
    pick: (filter, label) =>
      window.getByRole("combobox", { name: filter, exact: true }).selectOption({ label }),
    row: (name) => client.entry(name, window).first(),
  };
}

test.describe("the compendium browser", V14_ONLY, () => {
  test("forgives typos, filters, and drags onto the map, a token and a sheet", async ({ gm }) => {
    const { window, names, search, pick, row } = await browse(gm);
    await search("brwon  BEAR");
    await gm.sees(window.locator(".item-name").first(), "Bear, Brown");
    await gm.drag(row("Bear, Brown"), gm.page.locator(".map"), { position: { x: 1000, y: 720 } });
    await gm.token("Bear, Brown (1)").waitFor();

    await search("swamp undead");
    await gm.sees(window.locator(".keywords").first(), /Undead.*Swamp/);
    await search("");
    await pick("Token size", "4 × 4 squares");
    await names().toEqual(["Death Worm", "Dragon, Celestial", "Dragon, Infernal", "Roc", "Whale, Sperm"]);
    await inspect(gm, "browser", window);
    await gm.type(window.getByLabel("Point value, at most"), "lots");
    await gm.isTold("lots");
    await gm.type(window.getByLabel("Point value, at most"), " 10 ");
    await gm.sees(window, "Nothing matches");

    await gm.button("Clear", window).click();
    await expect(window.getByLabel("Point value, at most")).toHaveValue("");
    await pick("Melee or ranged", "Ranged");
    await search("crosbow");
    await gm.sees(window.locator(".item-name").first(), /^crossbow$/);
    await gm.drag(row("crossbow"), gm.token("Goblin (3)"));
    await gm.finds("Goblin (3)", { items: { crossbow: { category: "weapon" } } });

    await gm.token("Goblin (3)").dblclick();
    await gm.sheet.evaluate((sheet) => (sheet.style.left = "900px"));
    await search("slng");
    await gm.sees(window.locator(".item-name").first(), /^sling$/);
    await gm.drag(row("sling"), gm.sheet);
    await gm.finds("Goblin (3)", { items: { sling: { category: "weapon" } } });
  });

  test("has the world's own packs and lists, and shows a player only what they may read", async ({
    gm,
    table,
  }) => {
    await gm.page.evaluate(async () => {
      await Item.create({ name: "Goblin bane", type: "darkWoodsAbility" });
      await Item.create({ name: "Goblin whistle", type: "darkWoodsAbility", ownership: { default: 2 } });
    });
    const player = await table.join("Player One");
    const homebrew = [
      { _id: "homebrew00000001", name: "Goblin stew", type: "darkWoodsAbility" },
      { _id: "homebrew00000002", name: "Goblin spear", type: "adventuraWeapon" },
    ];
    for (const { page } of [gm, player]) {
      await page.route("**/packs/homebrew", (route) => route.fulfill({ json: homebrew }));
      await page.evaluate(() => {
        const ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
        const [{ constructor: Pack }] = game.packs;
        game.packs.set(
          "world.homebrew",
          new Pack({ system: "world", name: "homebrew", label: "Ours", type: "Item", ownership }),
        );
      });
    }

    const [gms, players] = [await browse(gm), await browse(player)];
    for (const { search } of [gms, players]) await search("goblin");
    await gms.names().toEqual(expect.arrayContaining(["Goblin", "Hobgoblin", "Goblin bane", "Goblin stew"]));
    await players.names().toEqual(expect.arrayContaining(["Goblin stew", "Goblin whistle"]));
    const seen = await players.window.locator(".item-name").allInnerTexts();
    expect(seen.filter((name) => /^(Goblin|Hobgoblin|Goblin bane|Goblin spear)$/.test(name))).toEqual([]);
  });

  test("follows the world's game, with that game's filters", async ({ gm, table }) => {
    await gm.setting("ruleset", "dark-fantasy");
    const skills = await browse(gm);
    await skills.pick("Type", "Skill");
    await skills.pick("Skill type", "Mystic");
    const mystic = Object.values(table.packs)
      .flat()
      .filter(({ type, system }) => type === "darkFantasySkill" && system.type === "mystic");
    await gm.sees(skills.window, `${mystic.length} found`);
    expect(await skills.window.getByLabel("Size").count()).toBe(0);
    await inspect(gm, "browser-skills", skills.window);

    await gm.closeWindows();
    await gm.setting("ruleset", "adventura");
    const effects = await browse(gm);
    await effects.pick("Bane or Boon", "Boon");
    const boons = table.packs["banes-and-boons-effects"].filter(({ system }) => system.kind === "boon");
    await effects
      .names()
      .toEqual(boons.map(({ name }) => name).sort((one, other) => one.localeCompare(other)));
  });
});
