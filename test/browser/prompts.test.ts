import { BANDIT, BRENNA } from "./adventura/support";
import { inspect } from "./support/inspect";
import { expect, test } from "./support/test";

test.describe("a question over the map", () => {
  test.use({ ruleset: "adventura" });

  async function attackBrenna(table) {
    const { gm } = table;
    const brenna = await table.join("Player One");
    await brenna.panel("Encounter");
    await gm.openSheet(BANDIT);
    await gm.willRoll(19, 2, 1);
    await gm.attack("Longsword", BRENNA);
    await brenna.prompts.waitFor();
    return brenna;
  }

  test("outlasts the floating card, counts down in any tab, and goes once it is answered", async ({
    gm,
    table,
  }) => {
    const brenna = await attackBrenna(table);
    const floating = brenna.page.locator("#chat-notifications .card");
    await floating.waitFor();
    await floating.waitFor({ state: "detached" });
    expect(await brenna.figureIn(brenna.prompts.getByRole("timer"), /(\d+) s$/)).toBeLessThan(57);
    expect(await gm.prompts.count()).toBe(0);

    const secondTab = await table.join("Player One");
    await secondTab.sees(
      secondTab.prompts,
      /Longsword Road Bandit \(1\) .*With no answer: Whichever is best [1-5]\d s/i,
    );
    await inspect(brenna, "prompt", brenna.prompts);
    await brenna.button(/^Toughness \+/, brenna.prompts).click();
    await gm.sees(gm.card("Longsword"), /Hit .*Toughness/);
    await brenna.prompts.locator(".question").waitFor({ state: "detached" });
  });

  test("is all that is shown of a private roll", async ({ gm, table }) => {
    await gm.page.getByLabel("Roll mode").selectOption("Only to myself");
    const brenna = await attackBrenna(table);
    expect(await brenna.prompts.locator("header, .rolls").count()).toBe(0);
    await brenna.button(/^Dodge \+/, brenna.prompts).click();
    await gm.sees(gm.card("Longsword"), /Hit .*Dodge/);
  });
});

test.describe("a reaction over the map", () => {
  test("holds up the turn, even across a reload, until it is taken or passed", async ({ gm, table }) => {
    const chali = await table.join("Player One");
    const reaction = chali.prompts.filter({ hasText: "Force a re-roll" });
    await table.startFight("GM");
    await gm.openSheet("Goblin (1)");
    await gm.willRoll(17, 1, 2, 2, 2, 2, 2);
    await gm.attack("strike", "Chali");
    await gm.sees(gm.prompts, "Waiting for Player One");
    await inspect(chali, "reaction", reaction);

    await chali.reload();
    await gm.isActing("Goblin (1)");
    await chali.button("Pass", reaction).click();
    await expect(gm.prompts).toHaveCount(0);
    await expect(gm.tracker.locator(".combatant.active")).toHaveCount(0);

    await gm.button("Undo the last turn change").click();
    await chali.button(/Force a re-roll/, chali.card("strike")).click();
    await chali.finds("Chali", { hp: 18, actionPoints: 7 });
  });
});
