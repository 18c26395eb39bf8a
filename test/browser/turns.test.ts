import { expect, test } from "./support/test";
import { unfold } from "./support/tracker";

test.describe("turns", () => {
  test("a state ends at the named creature's turn, by whatever route it came", async ({ gm, table }) => {
    await table.startFight();
    await gm.openSheet("Chali");
    await gm.willRoll(2);
    await gm.attack("saber", "Goblin (1)");
    await gm.closeWindows();
    await gm.hud("Chali", "Rushed");
    await gm.drag(await gm.packEntry("States", "intimidated"), gm.token("Grum"));
    await gm.sees(await unfold(gm.row("Goblin (1)")), "Distracted through Chali's next turn");
    await gm.sees(await unfold(gm.row("Grum")), "Intimidated through Grum's next turn");
    await gm.token("Chali").getByAltText("Rushed").waitFor();

    await gm.endTurn();
    await gm.isActing("Grum");
    await gm.finds("Chali", { states: ["cover", "rushed"] });
    await gm.finds("Grum", { states: ["defending", "intimidated"] });
    await gm.endTurn();
    await gm.finds("Grum", { states: [] });
    for (const goblin of ["Goblin (2)", "Goblin (1)"]) {
      await gm.button("Take turn", gm.row(goblin)).click();
      await gm.isActing(goblin);
      await gm.endTurn();
    }
    await gm.isActing("Goblin (3)");
    await gm.endTurn();
    await gm.isActing("Chali");
    await gm.sees(gm.tracker.locator(".encounter-header"), "Round 2");
    await gm.finds("Goblin (1)", { states: ["distracted"] });
    await gm.finds("Chali", { states: ["cover", "rushed"] });

    await gm.endTurn();
    await gm.finds("Goblin (1)", { states: [] });
    await gm.finds("Chali", { states: [] });
    const durations = await gm.page.evaluate(() =>
      game.scenes.contents[0].tokens.contents.flatMap(({ actor }) =>
        actor.effects.map(({ duration }) => duration),
      ),
    );
    expect(durations.filter((duration) => Object.keys(duration).length > 0)).toEqual([]);
  });

  test("the GM orders the seats, and creatures join and leave in the middle of a round", async ({
    gm,
    table,
  }) => {
    await gm.button("Set up the encounter").click();
    await gm.dialog.getByLabel("Player Two").fill("9");
    await gm.dialog.getByLabel("Darkness").check();
    await gm.button("Save", gm.dialog).click();
    await gm.sees(gm.tracker.locator(".seat > h4"), /Player One GM Player Two/i);
    await table.startFight("Player One", [1, 20, 1]);
    await gm.endTurn();
    await gm.button("Take turn", gm.row("Goblin (2)")).click();
    await gm.isActing("Goblin (2)");

    await gm.drag(await gm.packEntry("Bestiary", "Wolf"), gm.page.locator(".map"));
    await gm.hud("Wolf (1)", "Join or leave the encounter");
    await gm.hud("Goblin (2)", "Delete token");
    await gm.button("Take turn", gm.row("Wolf (1)")).click();

    await gm.isActing("Wolf (1)");
    await expect(gm.page.locator(".token.acting")).toHaveAttribute("data-name", "Wolf (1)");
    await gm.openSheet("Wolf (1)");
    await gm.sees(gm.sheet.locator(".attributes"), "+1 base");
  });
});
