import { inspect } from "../support/inspect";
import { expect, test, V13_ONLY } from "../support/test";

test.describe("the character builder", V13_ONLY, () => {
  const totals = (client) => client.window("builder-window").locator(".totals");

  async function blankFor(table, playerName) {
    const ownership = { default: 0, [table.userId(playerName)]: 3 };
    await table.gm.page.evaluate((data) => void Actor.create(data), {
      name: "Newcomer",
      type: "darkWoodsCharacter",
      ownership,
    });
    const player = await table.join(playerName);
    await player.button("Newcomer", await player.worldEntry("Newcomer")).click();
    return player;
  }

  test("a player builds a blank character with no GM connected, and retrains it", async ({ gm, table }) => {
    const player = await blankFor(table, "Player One");
    await gm.leave();
    const builder = player.window("builder-window");
    await player.type(builder.getByLabel("Name", { exact: true }), "Wren");
    await player.button("Elf", builder).click();
    await player.button("Take the suggested equipment", builder).click();
    await player.entry("bow", builder.locator(".held")).waitFor();
    const value = await player.figureIn(totals(player), /Value (\d+)/i);

    await player.button("Raise Coordination", builder).click();
    await player.button("Persona", builder).click();
    await player.button(/^Take for \d: courageous/, builder).click();
    await player.sees(
      totals(player),
      new RegExp(`Budget 100 Value ${+value + 4} Action Points ${96 - value}`, "i"),
    );
    await player.button(/^Take for \d: cowardly/, builder).click();
    await player.isTold("who is courageous cannot also be cowardly");
    await builder.getByLabel("Second template").selectOption("Wizard");
    await player.button("Template", builder).click();
    await player.button(/^Take for \d: fireball/, builder).waitFor();
    await inspect(player, "builder", builder);
    expect(table.stored("Wren").items.map(({ system }) => system.category)).toEqual(Array(9).fill("basic"));

    await player.button("Save", builder).click();
    await builder.waitFor({ state: "detached" });
    const { system, items, prototypeToken } = structuredClone(table.stored("Wren"));
    expect(system).toMatchObject({ actionPoints: 96 - value, paidValue: +value + 4, budget: 100 });
    expect(system.hp.value).toBe(system.hp.max);
    expect(items.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Elf", "Wizard", "bow", "courageous"]),
    );
    expect(prototypeToken.name).toBe("Wren");
    await player.sees(player.sheet.locator(".kind"), "Elf, Wizard");
    await inspect(player, "built-character", player.sheet);

    await player.button(/Retrain/, player.sheet).click();
    await player.button("Lower Coordination", builder).click();
    await player.button("Remove courageous", builder).click();
    await player.button("Raise bow", builder).click();
    await player.button("Save", builder).click();
    await builder.waitFor({ state: "detached" });
    const rankOfBow = (held) => held.find(({ name }) => name === "bow").system.rank;
    expect(table.stored("Wren").system.actionPoints).toBe(99 - value);
    expect(rankOfBow(table.stored("Wren").items)).toBe(rankOfBow(items) + 1);
  });

  test("a player is held to the caps and the budget", async ({ table }) => {
    const player = await blankFor(table, "Player Two");
    const builder = player.window("builder-window");
    await player.button("Elf", builder).click();
    for (const attribute of ["Coordination", "Agility", "Strength"]) {
      const raise = player.button(`Raise ${attribute}`, builder);
      for (let step = 0; step < 7; step++) await raise.click();
      await expect(raise).toBeDisabled();
    }
    await player.button("Save", builder).click();
    await player.isTold("more than this character can pay");
    expect(table.stored("Newcomer").system.paidValue).toBeNull();
  });

  test("a GM builds a magic item from blank, and its finder uses it and pays for it", async ({
    gm,
    table,
  }) => {
    await gm.page.evaluate(() => game.actors.getName("Chali").update({ "system.paidValue": 0 }));
    await gm.openSheet("Chali");
    await gm.button("Waive", gm.sheet).click();
    await gm.button("Waive", gm.sheet).waitFor({ state: "detached" });
    await gm.closeWindows();

    await gm.panel("World");
    await gm.button("+ Ability").click();
    await gm.type(gm.itemSheet.getByLabel("Name"), "Frost wand");
    await gm.type(
      gm.itemSheet.getByRole("textbox", { name: "Keywords" }),
      "1 use/rank; ranged vs Agi; +2 Crd; hit: stunned 1 turn",
    );
    await gm.type(gm.itemSheet.getByLabel("Rank", { exact: true }), "3");
    await gm.itemSheet.getByLabel("Kind").selectOption("Magic item");
    await gm.itemSheet.getByLabel("Damage type").selectOption("cold");
    await gm.button(/Add/, gm.itemSheet).click();
    await gm.itemSheet.getByLabel("What it changes").selectOption("Agility as a defense");
    await expect
      .poll(() => table.server.world.Item[0].system.bonuses)
      .toEqual([{ stat: "agility", value: 1 }]);
    await gm.closeWindows();
    await gm.drag(await gm.worldEntry("Frost wand"), gm.token("Chali"));

    const chali = await table.player();
    await chali.sees(chali.sheet.locator(".attributes"), "14 base 13");
    await inspect(chali, "unpaid", chali.sheet);
    await chali.button("Pay 3 AP", chali.sheet).click();
    await gm.finds("Chali", { actionPoints: 9 });
    await gm.willRoll(15, 1, 1);
    await chali.attack("Frost wand", "Goblin (1)");
    await chali.sees(chali.card("Frost wand"), "takes 3 damage (cold)");
    await gm.finds("Goblin (1)", { states: ["stunned"] });
    await gm.finds("Chali", { items: { "Frost wand": { usesSpent: 1 } } });
  });

  test("a template that a GM writes is offered, and its unknown entries are named", async ({ gm }) => {
    await gm.panel("World");
    await gm.button("+ Template").click();
    await gm.type(gm.itemSheet.getByLabel("Name"), "Reeve");
    await gm.type(
      gm.itemSheet.getByLabel("Starting abilities"),
      "• Bow 4\r\n\nglare (ranged vs Per; no damage)\nwhistle",
    );
    await gm.sees(gm.itemSheet.locator(".warning"), /leaves them out: whistle$/);
    await inspect(gm, "template", gm.itemSheet);

    await gm.closeWindows();
    await gm.button("+ Dark Woods character").click();
    await gm.button(/Build/, gm.sheet).click();
    await gm.button("Reeve", gm.window("builder-window")).click();
    await gm.sees(gm.window("builder-window").locator(".held"), /bow .* 4 glare/);
  });
});
