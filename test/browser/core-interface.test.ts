// What Foundry's own interface does for a user must still happen.
import { expect, test } from "./support/test";
import { unfold } from "./support/tracker";

const SECRET = '<section class="secret" id="secret-1"><p>The blade is cursed.</p></section>';

test.describe("the tracker's rows", () => {
  test("select, open, hide, ping and pan as core's do", async ({ gm, table }) => {
    const chali = await table.join("Player One");
    await gm.row("Grum").locator(".token-image").click();
    await gm.sees(gm.page.locator(".token.controlled"), "Grum");
    await gm.row("Grum").locator(".token-image").dblclick();
    await gm.sees(gm.sheet, "warhammer");

    for (const client of [gm, chali]) await unfold(client.row("Goblin (2)"));
    await gm.button("Ping the token", gm.row("Goblin (2)")).click();
    await gm.page.locator(".map-mark.pinged").waitFor();
    await chali.button("Pan to the token", chali.row("Goblin (2)")).click();
    await chali.page.locator(".map-mark.panned").waitFor();
    expect(await chali.button("Hide from players").count()).toBe(0);

    await gm.button("Hide from players", gm.row("Goblin (2)")).click();
    await chali.row("Goblin (2)").waitFor({ state: "detached" });
    await gm.button("Hide from players", gm.row("Goblin (2)")).click();
    await chali.row("Goblin (2)").waitFor();
  });

  test("mark a creature defeated through the rules, with an Undo", async ({ gm, table }) => {
    const before = await table.storedPlay();
    await gm.button("Defeated", await unfold(gm.row("Goblin (1)"))).click();
    await gm.finds("Goblin (1)", { states: ["dead"] });
    await expect(gm.row("Goblin (1)")).toContainClass("defeated");
    await gm.settled();
    await gm.button("Undo", gm.card("Dead")).click();
    await expect.poll(() => table.storedPlay()).toEqual(before);
  });

  test("keep the context menu, less the roll that the rules make", async ({ gm }) => {
    await gm.row("Goblin (3)").click({ button: "right" });
    await gm.sees(gm.page.locator("#context-menu"), /^Clear initiative Remove combatant$/);
    await gm.button("Remove combatant").click();
    await gm.row("Goblin (3)").waitFor({ state: "detached" });
  });

  test("show a module's status and the tracked resource, in a part named tracker", async ({ gm }) => {
    await gm.page.evaluate(async () => {
      await game.settings.set("core", "combatTrackerConfig", { resource: "actionPoints" });
      await game.actors.getName("Chali").toggleStatusEffect("invisible");
    });
    await gm.row("Chali").getByRole("img", { name: "invisible" }).waitFor();
    await gm.sees(gm.row("Chali").locator(".token-resource"), "12");
    await gm.tracker.locator("[data-application-part=tracker] .combatant").first().waitFor();
  });

  test("scroll the acting row into view", async ({ gm, table }) => {
    await table.startFight();
    await gm.page.evaluate(() => ui.combat.popout.setPosition({ height: 260 }));
    const isInView = () =>
      gm.tracker.locator(".combatant.active").evaluate((row) => {
        const [own, list] = [row, row.closest(".combat-tracker")].map((box) => box.getBoundingClientRect());
        return own.top >= list.top - 1 && own.bottom <= list.bottom + 1;
      });
    for (let turns = 0; turns < 3; turns++)
      await gm.page.evaluate(() => ui.combat.viewed.nextTurn().then(() => {}));
    await gm.isActing("Goblin (1)");
    await expect.poll(isInView).toBe(true);
  });

  test("are drawn for another game's encounter, and for one of no game", async ({ gm }) => {
    const add = (ruleset) =>
      gm.page.evaluate(async (id) => {
        await Combat.create({ system: { ruleset: id }, combatants: [{ name: `Stranger of ${id}` }] });
      }, ruleset);
    await add("dark-fantasy");
    await gm.row("Stranger of dark-fantasy").waitFor();
    await add("withdrawn");
    await gm.row("Stranger of withdrawn").waitFor();
  });
});

test.describe("sheets", () => {
  test("reveal a secret, and save a field that a module adds", async ({ gm, table }) => {
    const { server } = table;
    await gm.page.evaluate(async (description) => {
      const item = await Item.create({ name: "Blade", type: "darkWoodsArmor", system: { description } });
      await item.sheet.render({ force: true });
    }, SECRET);
    await gm.button("Reveal", gm.itemSheet).click();
    await expect.poll(() => server.world.Item[0].system.description).toContain('class="secret revealed"');

    await gm.button("Hide", gm.itemSheet).waitFor();
    await gm.itemSheet.locator(".masthead").evaluate((header) => {
      header.append(
        Object.assign(document.createElement("input"), { type: "number", name: "flags.a.weight" }),
      );
    });
    await gm.type(gm.itemSheet.locator("[name='flags.a.weight']"), "3");
    await expect.poll(() => server.world.Item[0].flags).toEqual({ a: { weight: 3 } });
  });
});

test.describe("the chat log", () => {
  test("is given no whisper and no old card by a redraw", async ({ gm, table }) => {
    await gm.hud("Chali", "Prone");
    await gm.finds("Chali", { states: ["prone"] });
    await gm.page.evaluate(() => ChatMessage.createDocuments(Array(100).fill({ content: "Chatter" })));
    await gm.page.getByLabel("Roll mode").selectOption("Only to myself");
    await gm.hud("Grum", "Prone");
    await gm.finds("Grum", { states: ["prone"] });
    const chali = await table.join("Player One");

    await gm.setting("revealNumbers", true);
    await gm.chat("Last word");
    const messages = chali.page.locator("#chat .chat-message");
    await chali.sees(messages.last(), "Last word");
    expect(await messages.filter({ hasNotText: "Chatter" }).count()).toBe(1);
  });
});
