import { inspect } from "./support/inspect";
import { layOut } from "./support/map";
import { picture } from "./support/picture";
import { editSheet } from "./support/sheets";
import { test, V13_ONLY } from "./support/test";

test.describe("the look", V13_ONLY, () => {
  test("the fight's windows are readable", async ({ gm, table }) => {
    const player = await table.join("Player One");
    await gm.willRoll(14, 6, 9);
    await gm.button("Roll initiative").click();
    await player.sees(player.card("Initiative"), "Who starts?");
    await inspect(player, "question", player.card("Initiative"));
    await player.button("Player One", player.card("Initiative")).click();

    await player.openSheet("Chali");
    await player.attack("saber", "Goblin (1)", { shift: true });
    await player.dialog.getByLabel("Bonus").fill("+2");
    await player.dialog.getByLabel("Reason").fill("High ground");
    await inspect(player, "use-dialog", player.dialog);
    await gm.willRoll(17, 2, 3);
    await player.button("Use", player.dialog).click();
    await gm.finds("Goblin (1)", { hp: 3 });
    await gm.settled();

    await inspect(player, "character", player.sheet);
    await inspect(player, "tracker-player", player.tracker);
    await inspect(player, "card-player", player.card("saber"));
    await inspect(gm, "tracker", gm.tracker);
    await gm.button("Show the dice", gm.card("saber")).click();
    await gm.card("saber").locator("summary").click();
    await inspect(gm, "card", gm.card("saber"));
    await picture(player, "table");

    await gm.button("Correct, keeping the dice", gm.card("saber")).click();
    await inspect(gm, "correct-dialog", gm.dialog);
    await gm.closeWindows();
    await gm.button("Set up the encounter").click();
    await inspect(gm, "setup-dialog", gm.dialog);
    await inspect(gm, "creature", await gm.openSheet("Goblin (1)"));
    await gm.button("Distracted", gm.sheet).click();
    await inspect(gm, "applied-effect", gm.itemSheet);
  });

  test("the small windows that no other test looks at are readable", async ({ gm, table }) => {
    const open = async (name, show, parameter) => {
      await gm.closeWindows();
      await gm.page.evaluate(show, parameter);
      await inspect(gm, name, gm.page.locator(".application:not(.sidebar-popout)"));
    };
    for (const type of ["darkWoodsEnvironment", "adventuraAction"])
      await open(
        type,
        async (kind) =>
          void (await (await Item.create({ name: "Ours", type: kind })).sheet.render({ force: true })),
        type,
      );
    await open("counter", async () => {
      const chali = game.actors.getName("Chali");
      await trivium.applyEffect("Dazzled", { targets: [chali.uuid], rounds: 2 });
      await chali.effects.contents[0].sheet.render({ force: true });
    });
    await gm.openSheet("Chali");
    await editSheet(gm);
    await gm.button("Delete", gm.ability("saber")).click();
    await inspect(gm, "confirm", gm.dialog);
    await gm.closeWindows();

    await gm.setting("ruleset", "adventura");
    await gm.tool("Weather and light");
    await inspect(gm, "surroundings", gm.dialog);
    await gm.closeWindows();
    await gm.tool("GM screen");
    await inspect(gm, "screen", gm.page.locator(".application:not(.sidebar-popout)"));

    await gm.page.evaluate(() => game.actors.getName("Grum").update({ "ownership.default": 1 }));
    const player = await table.join("Player One");
    await player.token("Grum").dblclick();
    await inspect(player, "glimpse", player.sheet);
  });

  test("a tall dialog keeps its buttons", async ({ gm }) => {
    await layOut(gm, { "Goblin (3)": [10, 4] });
    await gm.page.evaluate(async () => {
      const { _id, ...goblin } = canvas.scene.tokens.getName("Goblin (1)").toObject();
      await TokenDocument.createCombatants(
        await canvas.scene.createEmbeddedDocuments("Token", Array(60).fill({ ...goblin, name: "Extra" })),
      );
    });
    await gm.openSheet("Chali");
    await gm.willRoll(2);
    await gm.attack("saber", "Goblin (3)");
    await gm.button("Correct, keeping the dice").click();
    await inspect(gm, "tall-dialog", gm.dialog);
  });

  test("the sheets of items are readable", async ({ gm }) => {
    await gm.openSheet("Grum");
    await gm.button("Notes", gm.sheet).click();
    await inspect(gm, "notes", gm.sheet);
    await gm.button("Inventory", gm.sheet).click();
    await inspect(gm, "armor-tab", gm.sheet);
    await editSheet(gm);
    await gm.button("gambeson", gm.sheet).click();
    await gm.button(/Add/, gm.itemSheet).click();
    await gm.itemSheet.locator(".bonus").waitFor();
    await inspect(gm, "armor", gm.itemSheet);

    await gm.openSheet("Grum");
    await gm.button("Abilities", gm.sheet).click();
    await editSheet(gm);
    await gm.button("Edit", gm.ability("throwing axe")).click();
    await gm.type(
      gm.itemSheet.getByRole("textbox", { name: "Keywords" }),
      "1 use/rank; ranged vs Agi; comes back when whistled for",
    );
    await gm.itemSheet.locator(".warning").waitFor();
    await gm.isTold("comes back");
    await inspect(gm, "ability", gm.itemSheet);

    await gm.closeWindows();
    await gm.button("rushed", await gm.packEntry("States", "rushed")).click();
    await inspect(gm, "effect", gm.itemSheet);
  });
});
