import { expect, test, V13_ONLY } from "./support/test";

test("deleting the acting monster's token passes the turn, and frees whom it held", async ({ gm, table }) => {
  await gm.setting("passesSpentTurns", false);
  await table.startFight("GM");
  await gm.button("Take turn", gm.row("Goblin (1)")).click();
  await gm.isActing("Goblin (1)");
  await gm.openSheet("Goblin (1)");
  await gm.willRoll(20, 1, 1);
  await gm.button(/^Basic actions/, gm.sheet).click();
  await gm.attack("grab", "Chali");
  await gm.finds("Chali", { states: expect.arrayContaining(["grabbed"]) });
  await gm.closeWindows();

  await gm.hud("Goblin (1)", "Delete token");

  await gm.finds("Chali", { states: expect.not.arrayContaining(["grabbed"]) });
  await expect(gm.row("Goblin (1)")).toHaveCount(0);
  await gm.isActing("Goblin (2)");
  expect(await gm.page.locator("#notifications li").count()).toBe(0);
});

test.describe("at a messy table", V13_ONLY, () => {
  test("Undo after a deletion puts back what is left, and says what is not", async ({ gm }) => {
    await gm.openSheet("Chali");
    await gm.willRoll(19, 1, 1);
    await gm.attack("bow", "Goblin (1)");
    await gm.finds("Chali", { items: { bow: { usesSpent: 1 } } });
    await gm.settled();
    await gm.closeWindows();
    await gm.hud("Goblin (1)", "Delete token");
    await gm.token("Goblin (1)").waitFor({ state: "detached" });

    await gm.button("Undo", gm.card("bow")).click();

    await gm.finds("Chali", { items: { bow: { usesSpent: 0 } } });
    await gm.sees(gm.card("bow"), "Goblin (1) has been deleted, so nothing was put back there.");
  });

  test("Correct on an older card names the later one at once", async ({ gm }) => {
    await gm.openSheet("Chali");
    await gm.willRoll(19, 1, 1, 19, 1, 2);
    await gm.attack("strike", "Goblin (1)");
    await gm.finds("Goblin (1)", { hp: 9 });
    await gm.attack("bow", "Goblin (1)");
    await gm.finds("Goblin (1)", { hp: 3 });
    await gm.settled();

    await gm.button("Correct, keeping the dice", gm.card("strike")).click();

    await gm.isTold("Undo them first: Chali: bow");
    await expect(gm.dialog).toHaveCount(0);
  });

  test("a damaged card is set aside, and play goes on", async ({ gm }) => {
    await gm.openSheet("Chali");
    await gm.willRoll(19, 1, 1, 19, 1, 1);
    await gm.attack("strike", "Goblin (1)");
    await gm.finds("Goblin (1)", { hp: 9 });
    await gm.settled();
    await gm.page.evaluate(() => {
      const [message] = game.messages;
      const record = { ...JSON.parse(message.system.record), changes: [null], question: 7 };
      return message.update({ "system.record": JSON.stringify(record) });
    });
    await gm.isTold("Damaged cards in the chat log: 1.");

    await gm.attack("strike", "Goblin (1)");
    await gm.finds("Goblin (1)", { hp: 6 });
  });

  test("a double click on the hotbar, a card or a link does its thing once", async ({ gm }) => {
    await gm.openSheet("Chali");
    await gm.drag(gm.ability("strike"), gm.slot(1));
    await gm.slot(1).locator("img").waitFor();
    await gm.closeWindows();
    await gm.target("Goblin (1)");
    await gm.willRoll(19, 1, 1);
    await gm.slot(1).dblclick({ delay: 60 });
    await gm.finds("Goblin (1)", { hp: 9 });
    await gm.settled();

    await gm.token("Goblin (2)").click();
    await gm.button("Show the dice", gm.card("strike")).click();
    await gm.card("strike").locator("summary").click();
    await gm.card("strike").locator("button[value=damage]").dblclick({ delay: 60 });
    await gm.chat("@Effect[Dazzled 3]");
    await gm.page.locator("#chat .inline-link .follow").dblclick({ delay: 60 });

    // Requests are taken in order, so any repeat has been by the time that this one is.
    await gm.hud("Grum", "Prone");
    await gm.finds("Grum", { states: ["prone"] });
    await gm.finds("Goblin (2)", { hp: 9 });
    await expect(gm.cards).toHaveCount(4);
  });
});

test.describe("in a crowded or damaged world", V13_ONLY, () => {
  test("an effect on 200 targets is sent in one go", async ({ gm, table }) => {
    await gm.page.evaluate(async () => {
      const { _id, ...goblin } = canvas.scene.tokens.getName("Goblin (1)").toObject();
      await canvas.scene.createEmbeddedDocuments("Token", Array(197).fill(goblin));
    });
    const held = [];
    table.server.beforeWrite = ({ documentName }, land) =>
      documentName !== "ActiveEffect" || !held.push(land);
    const goblins = await gm.page.evaluateHandle(() =>
      canvas.scene.tokens.filter(({ actorLink }) => !actorLink),
    );
    const applying = goblins.evaluate((tokens) =>
      trivium.applyEffect("Dazzled", { targets: tokens.map(({ uuid }) => uuid), rounds: 3 }),
    );

    await expect.poll(() => held.length).toBe(200);
    for (const land of held) land();
    await applying;
    expect(
      await goblins.evaluate((tokens) => tokens.filter(({ actor }) => actor.effects.size === 1).length),
    ).toBe(200);
  });

  test("an actor or an item that Foundry sets aside stops nobody else", async ({ gm, table }) => {
    await table.startFight();
    table.stored("Grum").name = "";
    table.stored("Chali").items.find(({ name }) => name === "bow").name = "";
    await gm.reload();
    expect(await gm.page.evaluate(() => game.actors.invalidDocumentIds.size)).toBe(1);
    table.excuse(/is set aside/);

    await gm.openSheet("Chali");
    await gm.willRoll(19, 1, 1);
    await gm.attack("strike", "Goblin (1)");
    await gm.finds("Goblin (1)", { hp: 9 });
    await gm.endTurn();
    await expect(gm.row("Chali")).not.toHaveClass(/active/);
    table.excuse(/is set aside/);
  });

  test("a hero who is given to another player in mid-fight moves to their seat", async ({ gm, table }) => {
    await table.startFight();
    const second = await table.join("Player Two");
    await gm.button("Chali", await gm.worldEntry("Chali")).click({ button: "right" });
    await gm.dialog.getByLabel("Player One").selectOption("NONE");
    await gm.dialog.getByLabel("Player Two").selectOption("OWNER");
    await gm.button("Save", gm.dialog).click();

    await second.endTurn();
    await expect(gm.row("Chali")).not.toHaveClass(/active/);
  });

  test("a very long name stretches no row", async ({ gm }) => {
    const rows = gm.tracker.locator(".combatant");
    const sizes = () =>
      rows.evaluateAll((all) => all.map((row) => [row.scrollWidth, row.offsetHeight]).sort());
    await expect(rows).toHaveCount(5);
    const before = await sizes();
    const name = "Grishnakh the Unpronounceable ".repeat(20) + "x".repeat(300);
    await gm.page.evaluate((long) => canvas.scene.tokens.getName("Goblin (1)").update({ name: long }), name);
    await gm.row(name).waitFor();
    expect(await sizes()).toEqual(before);
  });
});
