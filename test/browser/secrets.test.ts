import { layOut } from "./support/map";
import { editSheet, ruleText } from "./support/sheets";
import { expect, test } from "./support/test";

const HOSTILE_NAME = `O'Neil's "axe" & <img src=x onerror="console.error('ran')"> {{name}} {who}`;

test.describe("what is shown", () => {
  test("a player is shown nothing of a hidden creature, nor an enemy's numbers", async ({ gm, table }) => {
    const chali = await table.player();
    await gm.drag(await gm.packEntry("Bestiary", "Gorgon"), gm.page.locator(".map"));
    await gm.token("Gorgon (1)").waitFor();
    await layOut(gm, { "Gorgon (1)": [9, 2] });
    await gm.hud("Gorgon (1)", "Hide or show");
    await gm.hud("Gorgon (1)", "Join or leave the encounter");
    await gm.row("Gorgon (1)").waitFor();
    await table.startFight("GM");
    await gm.hud("Gorgon (1)", "Cover");
    await gm.openSheet("Gorgon (1)");
    await gm.closeWindows();
    await gm.button("Take turn", gm.row("Gorgon (1)")).click();
    await gm.isActing("Gorgon (1)");
    await gm.openSheet("Gorgon (1)");
    await gm.willRoll(15, 2, 2, 16);
    await gm.attack("snake hair", "Chali");
    await chali.button(/Force a re-roll/, chali.prompts).click();
    await chali.finds("Chali", { hp: 15, actionPoints: 7 });
    await chali.settled();
    await chali.sees(chali.cards.last(), "Chali takes 3 damage.");

    expect(await chali.page.locator("body").innerHTML()).not.toMatch(/gorgon|snake/i);
    await chali.sees(chali.row("Goblin (1)"), /^Goblin \(1\) 1 Healthy/i);
  });

  test("the GM can reveal enemies' numbers, and a blind roll stays blind", async ({ gm, table }) => {
    await layOut(gm, { "Goblin (2)": [10, 4] });
    const chali = await table.player();
    const grum = await table.join("Player Two");
    await gm.willRoll(14, 1, 2, 2);
    await chali.attack("saber", "Goblin (1)");
    await chali.sees(chali.card("saber"), /14 Melee vs Agility Hit/i);
    await chali.settled();
    expect(await chali.textOf(chali.card("saber"))).not.toMatch(/13|12 →/);
    expect(await chali.token("Goblin (1)").locator("meter").count()).toBe(0);
    await expect(gm.token("Goblin (1)").locator("meter")).toHaveAttribute("value", "6");

    await gm.setting("revealNumbers", true);
    await chali.sees(chali.card("saber"), /vs Agility 13.*12 → 6/);
    await chali.sees(chali.row("Goblin (1)"), /6 ?\/12/);

    await chali.page.getByLabel("Roll mode").selectOption("Blind to the GM");
    await chali.attack("strike", "Goblin (2)");
    await gm.sees(gm.card("strike"), /Natural miss/i);
    for (const player of [chali, grum]) {
      await player.sees(player.page.locator(".chat-message").last(), "Rolled some dice in private.");
    }
  });

  test("a foe's rolls show only their totals, and a private one still offers its reaction", async ({
    gm,
    table,
  }) => {
    const chali = await table.join("Player One");
    await gm.openSheet("Goblin (1)");
    await gm.willRoll(15, 1, 15, 1);
    await gm.attack("strike", "Chali");
    await chali.sees(chali.card("strike"), /Hit.*Damage/i);
    await gm.sees(gm.card("strike"), /Coordination/);
    expect(await chali.textOf(chali.card("strike"))).not.toMatch(/Coordination/);
    await chali.button("Pass", chali.prompts).click();
    await expect(chali.prompts).toHaveCount(0);

    await gm.page.getByLabel("Roll mode").selectOption("Blind to the GM");
    await gm.attack("strike", "Chali");
    await chali.button(/Force a re-roll/, chali.prompts).waitFor();
    expect(await chali.textOf(chali.prompts)).not.toMatch(/strike|Goblin|Hit/i);
  });

  test("a name full of quotes, tags and braces shows literally everywhere", async ({ gm, table }) => {
    const chali = await table.player();
    await editSheet(chali);
    await chali.type(chali.sheet.getByLabel("Name"), HOSTILE_NAME);
    await chali.button("Edit", chali.ability("saber")).click();
    await chali.type(chali.itemSheet.getByLabel("Name"), HOSTILE_NAME);
    await chali.itemSheet.getByLabel("Close").click();
    await chali.sees(chali.sheet.locator(".item-name"), HOSTILE_NAME);
    await gm.sees(gm.tracker.locator(".combatant .who"), HOSTILE_NAME);

    await chali.ability("Neil").locator(".figure").first().hover();
    await chali.sees(chali.page.locator("#tooltip"), HOSTILE_NAME);
    await chali.button("Delete", chali.ability("Neil")).click();
    await chali.sees(chali.dialog, HOSTILE_NAME);
    await chali.button("No", chali.dialog).click();
    await chali.button(/Post to chat as text/, await ruleText(chali, "Neil")).click();
    await gm.sees(gm.cards.last(), HOSTILE_NAME);

    await chali.drag(chali.ability("Neil"), chali.slot(1));
    await chali.slot(1).getByRole("img").click();
    await chali.isTold(`${HOSTILE_NAME} needs a target.`);
    await gm.willRoll(2);
    await chali.drag(chali.slot(1), chali.token("Goblin (1)"));
    await gm.sees(gm.cards.last(), `${HOSTILE_NAME}: Cover`);
    for (const { page } of [gm, chali]) expect(await page.locator("img[src=x]").count()).toBe(0);
  });
});
