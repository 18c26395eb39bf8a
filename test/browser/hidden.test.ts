import { expect, test, V14_ONLY } from "./support/test";

/** All that a player's chat shows, and the dice that a module would throw for them. */
const chatOf = ({ page }) =>
  page.evaluate(() => ({
    text: [...document.querySelectorAll(".chat-log .chat-message:not([hidden])")]
      .map((card) => card.textContent)
      .join(" "),
    dice: game.messages.contents.flatMap(({ rolls }) => rolls).length,
  }));

for (const [ruleset, lurker, initiativeDice] of [
  ["adventura", "Frost Wolf (1)", 3],
  ["dark-fantasy", "Grey Wolf (1)", 3],
]) {
  test.describe(`in ${ruleset}`, V14_ONLY, () => {
    test.use({ ruleset });

    test("players learn nothing of a hidden creature from initiative, its turn or its own rolls", async ({
      gm,
      table,
    }) => {
      const player = await table.join("Player One");
      await gm.hud(lurker, "Hide or show");
      await expect(player.token(lurker)).toHaveCount(0);
      await gm.willRoll(1, 2, 3, 4, 5, 5, 5, 5);
      const { uuid } = await gm.state(lurker);
      await gm.page.evaluate(async (wolf) => {
        const [combat] = game.combats;
        await combat.startCombat();
        while (combat.marker.active !== wolf) await combat.nextTurn();
        await trivium.rollCheck(wolf, combat.marker.ruleset === "adventura" ? "Perception" : "Agility", {
          dc: 10,
        });
        await ChatMessage.create({ content: "All is quiet." });
      }, uuid);

      await expect.poll(async () => (await chatOf(player)).text).toContain("All is quiet.");
      const { text, dice } = await chatOf(player);
      expect(text).not.toMatch(/someone|wolf|private/i);
      expect(dice).toBe(initiativeDice);
      expect((await chatOf(gm)).text).toContain(lurker);
    });
  });
}
