import { expect, test } from "./support/test";

test.describe("questions and automation", () => {
  test("a GM who reloads while a question is open loses neither it nor its dice", async ({ gm, table }) => {
    const chali = await table.join("Player One");
    await gm.willRoll(14, 6, 9);
    await gm.button("Roll initiative").click();
    await chali.sees(chali.card("Initiative"), "Who starts?");

    await gm.reload();
    await gm.willRoll();
    await gm.sees(gm.card("Initiative"), "Waiting for Player One");
    await chali.button("Player Two", chali.card("Initiative")).click();

    await gm.isActing("Grum");
    await gm.sees(gm.card("Initiative"), "26 Player One");
  });

  test("a question takes a standing answer, its default in time, or an answer after a reload", async ({
    gm,
    table,
  }) => {
    const chali = await table.join("Player One");
    const again = async () => {
      await gm.settled();
      await gm.button("Undo the last turn change").click();
      await gm.button("Roll initiative").click();
    };
    await gm.willRoll(...Array(4).fill([14, 6, 9]).flat());
    await gm.button("Roll initiative").click();
    await chali.card("Initiative").getByLabel("Always answer this way").check();
    await chali.button("Player Two", chali.card("Initiative")).click();
    await gm.isActing("Grum");

    await again();
    await chali.sees(chali.card("Initiative"), "Standing answer from Player One: Player Two.");
    await chali.settled();
    await chali.button("Ask me next time").last().click();

    await gm.setting("answerSeconds", 1);
    await again();
    await gm.isActing("Chali");

    await gm.setting("answerSeconds", 600);
    await again();
    await chali.sees(chali.card("Initiative"), "Who starts?");
    await chali.reload();
    await chali.button("Player Two", chali.prompts).click();
    await gm.isActing("Grum");
  });

  test("an action waits for the GM under one setting, and is only rolled under another", async ({
    gm,
    table,
  }) => {
    const chali = await table.player();
    await gm.setting("automation", "confirm");
    const before = await table.storedPlay();
    await gm.willRoll(...Array(4).fill([19, 1, 1]).flat());

    await chali.attack("bow", "Goblin (1)");
    await chali.sees(chali.card("bow"), "Waiting for GM");
    await gm.button("Discard", gm.prompts).click();
    await chali.sees(chali.card("bow"), /Discarded/i);

    await gm.setting("automation", "rollOnly");
    await chali.attack("saber", "Goblin (1)");
    await chali.sees(chali.card("saber"), /Not applied.*4 Damage/i);
    expect(await table.storedPlay()).toEqual(before);

    await gm.setting("automation", "confirm");
    await chali.attack("strike", "Goblin (1)");
    await gm.button("Apply", gm.prompts).click();
    await chali.finds("Goblin (1)", { hp: 9 });

    // The target is deleted while the action waits.
    await chali.attack("bow", "Goblin (2)");
    await gm.button("Apply", gm.prompts).waitFor();
    await gm.hud("Goblin (2)", "Delete token");
    await gm.token("Goblin (2)").waitFor({ state: "detached" });
    await gm.button("Apply", gm.prompts).click();
    await gm.isTold("One of the creatures is no longer there");
    await chali.finds("Chali", { states: [], items: { bow: { usesSpent: 0 } } });
  });
});
