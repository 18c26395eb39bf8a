import { inspect } from "./support/inspect";
import { picture } from "./support/picture";
import { editSheet, playSheet, ruleText } from "./support/sheets";
import { expect, test, V13_ONLY } from "./support/test";

const names = (client) => client.sheet.locator(".item-name:visible");

test.describe("a sheet for play", V13_ONLY, () => {
  test("keeps its tools for edit mode, and its mode, search and unfolded rows through a redraw", async ({
    gm,
    table,
  }) => {
    const chali = await table.player();
    const { sheet } = chali;
    await expect(chali.button("Delete", sheet)).toHaveCount(0);
    await expect(sheet.getByRole("textbox")).toHaveCount(2);
    await chali.sees(chali.ability("saber"), "1½×(2d6+1) damage");
    await gm.hud("Chali", "Exposed");
    await chali.sees(sheet.locator(".attributes"), /Agility 8 base 13/i);

    await chali.button("Switch to edit mode", sheet).press("Enter");
    await expect(chali.button("Switch to play mode", sheet)).toBeFocused();
    await chali.button("Rules of saber", sheet).press("Enter");
    await expect(sheet.locator("[data-page=abilities] .rule-text")).toBeVisible();
    await expect(chali.button("Rules of saber", sheet)).toBeFocused();
    await sheet.getByLabel("Search").fill("SABER");
    await sheet.getByLabel("Search").blur();

    await gm.page.evaluate(async () => {
      await game.actors
        .getName("Chali")
        .createEmbeddedDocuments("Item", [{ name: "saber guard", type: "darkWoodsArmor" }]);
    });
    await expect(names(chali)).toHaveText(["saber", "saber guard"]);
    await expect(sheet.getByLabel("Search")).toHaveValue("SABER");
    await expect(sheet.locator("[data-page=abilities] .rule-text")).toBeVisible();
    await expect(chali.button("Delete", chali.ability("saber"))).toBeVisible();

    await sheet.getByLabel("Search").fill("zither");
    await chali.sees(sheet.getByRole("status"), "Nothing on this sheet matches.");
    await chali.button("Inventory", sheet.locator("nav")).click();
    await expect(names(chali)).toHaveText(["bow 5", "saber", "saber guard"]);
    await chali.openSheet("Chali");
    await expect(chali.button("Switch to edit mode", sheet)).toBeVisible();
  });

  test("stars items, maneuvers and checks", async ({ table }) => {
    const chali = await table.player();
    const star = (name) => chali.button(`Favourite: ${name}`, chali.sheet);
    for (const name of ["saber", "Sprint", "Agility"]) {
      await star(name).press("Enter");
      await expect(star(name)).toHaveAttribute("aria-pressed", "true");
    }
    const stored = () => table.stored("Chali").flags.trivium.favourites;
    const saber = table.stored("Chali").items.find(({ name }) => name === "saber");
    expect(stored()).toEqual([`use:${saber._id}`, "maneuver:sprint", "check:agility"]);
    await star("saber").click();
    await expect.poll(stored).toEqual(["maneuver:sprint", "check:agility"]);
  });

  test("keeps a rule's secret from an observer, and a long name within its row", async ({ gm, table }) => {
    await gm.openSheet("Grum");
    const size = () => gm.ability("warhammer").evaluate((row) => [row.offsetWidth, row.offsetHeight]);
    const before = await size();
    await gm.page.evaluate(async () => {
      const grum = game.actors.getName("Grum");
      await grum.update({ "ownership.default": 2 });
      await grum.items.getName("warhammer").update({
        name: `warhammer${" of the deep".repeat(40)}`,
        "system.description":
          '<p>@Check[Agility 12]</p><section class="secret" id="secret-1"><p>Cursed</p></section>',
      });
    });
    await gm.sees(gm.ability("warhammer"), "of the deep");
    expect(await size()).toEqual(before);
    await gm.sees(await ruleText(gm, "warhammer"), "Cursed");
    await inspect(gm, "sheet-unfolded", gm.sheet);

    const observer = await table.join("Player One");
    await observer.openSheet("Grum");
    await observer.sheet.getByLabel("Search").fill("deep");
    await expect(names(observer)).toHaveCount(1);
    const text = await ruleText(observer, "warhammer");
    await expect(text.locator(".inline-link")).toBeVisible();
    expect(await observer.sheet.innerHTML()).not.toContain("Cursed");
    await expect(observer.button(/^Switch to|^Favourite/, observer.sheet)).toHaveCount(0);
  });
});

const GAMES = {
  "dark-woods": {
    hero: "Grum",
    creature: "Goblin (1)",
    attack: "strike",
    tab: "Inventory",
    type: "darkWoodsCreature",
  },
  adventura: {
    hero: "Oswin Vale",
    creature: "Frost Wolf (1)",
    attack: "Bite",
    tab: "Skills",
    type: "adventuraNpc",
  },
  "dark-fantasy": {
    hero: "Aldric Stone",
    creature: "Highway Robber (1)",
    attack: "Notched Sword",
    tab: "Attributes",
    type: "darkFantasyCreature",
  },
};

for (const [ruleset, { hero, creature, attack, tab, type }] of Object.entries(GAMES))
  test.describe(`the sheets of ${ruleset}`, V13_ONLY, () => {
    test.use({ ruleset });

    test("are readable in both modes, a creature's is small, and a blank one opens to be edited", async ({
      gm,
    }) => {
      await inspect(gm, `sheet-${ruleset}-hero-play`, await gm.openSheet(hero));
      await gm.button(tab, gm.sheet.locator("nav")).click();
      await inspect(gm, `sheet-${ruleset}-hero-tab`, gm.sheet);
      await editSheet(gm);
      await inspect(gm, `sheet-${ruleset}-hero-edit`, gm.sheet);

      await gm.openSheet(creature);
      await editSheet(gm);
      await inspect(gm, `sheet-${ruleset}-creature-edit`, gm.sheet);
      await playSheet(gm);
      await gm.sees(gm.ability(attack).locator(".figure"), /\dd\d/);
      await expect(gm.sheet).toHaveCSS("width", /^38\dpx$/);
      const { width, height } = await gm.sheet.boundingBox();
      expect(width * height).toBeLessThan((1366 * 768) / 4);
      await picture(gm, `sheet-${ruleset}-on-map`);
      await inspect(gm, `sheet-${ruleset}-creature-play`, gm.sheet);

      await gm.closeWindows();
      await gm.page.evaluate(
        async (data) => {
          const actor = await Actor.create(data);
          await actor.sheet.render({ force: true });
        },
        { name: "New", type },
      );
      await expect(gm.button("Switch to play mode", gm.sheet)).toBeVisible();
    });
  });

test.describe("a Dark Fantasy character", V13_ONLY, () => {
  test.use({ ruleset: "dark-fantasy" });

  test("has magic beside its attacks, and Study with its skills", async ({ gm }) => {
    await gm.page.evaluate(async () => {
      await game.actors.getName("Aldric Stone").createEmbeddedDocuments("Item", [
        { name: "Hexing", type: "darkFantasySkill", system: { type: "mystic", level: 1 } },
        { name: "Juggling", type: "darkFantasySkill", system: { level: 0 } },
      ]);
    });
    await gm.openSheet("Aldric Stone");
    await expect(gm.button("Hexing", gm.sheet)).toBeVisible();
    await expect(gm.button("Study", gm.sheet)).toHaveCount(0);
    await gm.button("Skills", gm.sheet.locator("nav")).click();
    await gm.button("Study", gm.sheet).click();
    await expect(gm.dialog).toContainText("Juggling");
  });
});
