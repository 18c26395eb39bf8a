import { layOut } from "./support/map";
import { expect, test } from "./support/test";

test.describe("dropping and applying", () => {
  test("an effect is applied and an item given, by a player only to their own", async ({ table }) => {
    const chali = await table.join("Player One");
    await chali.drag(await chali.packEntry("States", "prone"), chali.token("Chali"));
    await chali.finds("Chali", { states: ["prone"] });
    await chali.drag(await chali.packEntry("Armor", "gambeson"), chali.token("Chali"));
    await chali.finds("Chali", { hp: 24, max: 24 });
    await chali.drag(await chali.packEntry("Weapons", "flail"), chali.token("Chali"));
    await chali.finds("Chali", { items: { flail: { category: "weapon" } } });
    await chali.settled();

    const before = await table.storedPlay();
    await chali.drag(await chali.packEntry("States", "stunned"), chali.token("Goblin (1)"));
    await chali.isTold("You do not own Goblin (1)");
    await chali.drag(await chali.packEntry("Weapons", "flail"), chali.token("Grum"));
    await chali.isTold("You do not own Grum");
    expect(await table.storedPlay()).toEqual(before);
    expect(await chali.page.locator("#packs summary").allInnerTexts()).not.toContain("Bestiary");
  });

  test("a drop on a sheet never attacks: it sorts, copies or applies", async ({ gm }) => {
    await gm.openSheet("Chali");
    await gm.drag(gm.ability("saber"), gm.ability("bow"));
    await gm.sees(gm.sheet.locator(".lists .item-name"), /^saber bow/);
    await gm.drag(await gm.packEntry("Weapons", "whip"), gm.sheet.locator(".masthead"));
    await gm.finds("Chali", { hp: 18, items: { whip: {} } });
    expect(await gm.cards.count()).toBe(0);

    await gm.drag(await gm.packEntry("States", "exposed"), gm.sheet.locator(".masthead"));
    await gm.finds("Chali", { states: ["exposed"] });
    await gm.sees(gm.sheet.locator(".attributes"), "8 base 13");
  });

  test("any roll in chat can be applied to the selected tokens, and undone", async ({ gm }) => {
    await gm.willRoll(3, 4);
    await gm.chat("/r 2d6");
    const harm = gm.page.locator(".harm").first();
    await harm.locator("summary").click();
    await gm.button("Damage", harm).click();
    await gm.isTold("Select one or more tokens first.");

    await gm.token("Goblin (1)").click();
    await gm.token("Grum").click({ modifiers: ["Shift"] });
    for (const [mode, goblin, grum] of [
      ["Half", 9, 23],
      ["Damage", 2, 16],
      ["Healing", 9, 23],
      ["Double", 0, 9],
    ]) {
      await gm.button(mode, harm).click();
      await gm.finds("Goblin (1)", { hp: goblin });
      await gm.finds("Grum", { hp: grum });
    }
    await gm.button("Undo", gm.card("Double 7 damage")).click();
    await gm.finds("Goblin (1)", { hp: 9, states: [] });
    await gm.finds("Grum", { hp: 23, states: [] });
  });

  test("a drop finds the far corner of a large token, on a padded scene of 80-pixel squares", async ({
    gm,
    table,
  }) => {
    const chali = await table.player();
    await gm.drag(await gm.packEntry("Bestiary", "Ogre"), gm.page.locator(".map"));
    const ogre = chali.token("Ogre (1)");
    await ogre.waitFor();
    await layOut(gm, { "Ogre (1)": [7, 3] });
    await chali.page.evaluate(() => (document.querySelector(".fighter-sheet").style.left = "1130px"));
    const sizeOf = (token) =>
      token.evaluateAll(([{ offsetWidth, offsetHeight }]) => [offsetWidth, offsetHeight]);
    const [[width, height], [usualWidth]] = await Promise.all([ogre, chali.token("Grum")].map(sizeOf));
    expect(width).toBeGreaterThan(1.9 * usualWidth);

    const { hp } = await gm.state("Ogre (1)");
    await gm.willRoll(17, 1, 2);
    await chali.drag(chali.ability("saber"), ogre, { position: { x: width - 8, y: height - 8 } });

    await gm.finds("Ogre (1)", { hp: hp - 6 });
  });
});
