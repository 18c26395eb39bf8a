import { inspect } from "../support/inspect";
import { addFromTracker, BANDIT, BRENNA, dropEffect, OSWIN, rowOf, showsCounters, WOLF } from "./support";
import { layOut } from "../support/map";
import { editSheet } from "../support/sheets";
import { expect, test, V13_ONLY } from "../support/test";
import { unfold } from "../support/tracker";

test.describe("an Adventura fight", () => {
  test.use({ ruleset: "adventura" });

  async function isActing(client, name) {
    await expect(client.tracker.locator(".combatant.active")).toHaveAttribute("aria-label", name);
    await client.settled();
  }

  test("runs three Rounds, with stacking, cancelling, a defender's choice, a Rally and Undo of a New Round", async ({
    gm,
    table,
  }) => {
    await gm.setting("defendsAtOnce", false);
    const brenna = await table.join("Player One");
    await brenna.openSheet(BRENNA);
    await gm.willRoll(20, 1, 12, 5);
    await gm.button("Roll initiative").click();
    await isActing(brenna, BRENNA);

    await dropEffect(gm, "Dazzled", gm.token(BANDIT), "1");
    await gm.finds(BANDIT, { states: ["dazzled"] });
    await addFromTracker(gm, BANDIT, "Dazzled", "1");
    await showsCounters(await unfold(rowOf(brenna, BANDIT)), "Dazzled 2");
    await addFromTracker(brenna, BRENNA, "Slowed", "3");
    await showsCounters(brenna.sheet, "Slowed 3");
    await addFromTracker(gm, BRENNA, "Swift", "4");
    await showsCounters(brenna.sheet, "Swift 1");

    // The GM chooses for the bandit, and its Dazzled turns a tie into a hit.
    await gm.willRoll(10, 13, 4);
    await brenna.attack("Longsword", BANDIT);
    await brenna.sees(brenna.card("Longsword"), "Waiting for GM");
    await gm.button("Dodge", gm.card("Longsword")).click();
    await gm.sees(gm.card("Longsword"), /17 Attack Hit .* 15 .*Dodge 13 Dodge \+4 Dazzled −2/);
    await gm.settled();
    expect(await brenna.textOf(brenna.card("Longsword"))).not.toMatch(/Dodge \+4|Health 20/);
    await inspect(gm, "adventura-card", gm.card("Longsword"));
    await brenna.attack("Longsword", BANDIT);
    await brenna.isTold("has no Primary action left");
    await inspect(brenna, "adventura-hero", brenna.sheet);
    await brenna.endTurn();
    await gm.button("Pass", gm.prompts).click();

    // The player chooses for Brenna, who is cut down.
    await isActing(gm, BANDIT);
    await brenna.type(brenna.sheet.getByLabel("Health", { exact: true }), "1");
    await gm.finds(BRENNA, { hp: 1 });
    await gm.openSheet(BANDIT);
    await gm.willRoll(19, 2, 8);
    await gm.attack("Longsword", BRENNA);
    await brenna.button("Toughness", brenna.card("Longsword")).waitFor();
    await inspect(brenna, "adventura-question", brenna.card("Longsword"));
    await brenna.button("Toughness", brenna.card("Longsword")).click();
    await brenna.sees(brenna.card("Longsword"), "Brenna Holt falls Unconscious.");
    await gm.settled();
    const { hp: fallenTo } = await gm.state(BRENNA);
    await gm.closeWindows();

    await brenna.button("Pass", brenna.prompts).click();
    await gm.button("New Round").click();
    await gm.sees(gm.card("New Round"), /Round 2 Nothing ran out/i);
    await isActing(brenna, BRENNA);
    await gm.willRoll(15);
    await brenna.endTurn();
    await brenna.sees(brenna.cards.last(), "Brenna Holt Rallies.");
    await brenna.finds(BRENNA, { hp: fallenTo + 3, states: ["staggered", "swift"] });
    await isActing(gm, BANDIT);
    await inspect(gm, "adventura-tracker", gm.tracker);
    await inspect(brenna, "adventura-tracker-player", brenna.tracker);

    for (const next of [WOLF, OSWIN]) {
      await gm.endTurn();
      await isActing(gm, next);
    }
    const before = await table.storedPlay();
    await gm.endTurn();
    await brenna.sees(brenna.card("New Round"), /Round 3 Brenna Holt: Swift ends/i);
    await showsCounters(rowOf(brenna, BANDIT), "Dazzled 1");
    await gm.settled();
    await gm.button("Undo", gm.card("New Round")).click();
    await showsCounters(brenna.sheet, "Staggered ∞ Swift 1");
    await gm.settled();
    expect(await table.storedPlay()).toEqual(before);
  });
});

test.describe("Adventura's tracker and actions", V13_ONLY, () => {
  test.use({ ruleset: "adventura" });

  test("ticking each row and pressing New Round plays every turn once", async ({ gm }) => {
    const acting = gm.tracker.locator(".combatant.active");
    await gm.willRoll(20, 1, 12, 5);
    await gm.button("Roll initiative").click();
    for (const name of [BRENNA, BANDIT, WOLF, OSWIN]) {
      await expect(acting).toHaveAttribute("aria-label", name);
      await gm.settled();
      await rowOf(gm, name).getByLabel("Acted").click();
    }
    await expect(acting).toHaveCount(0);
    await gm.settled();
    await gm.button("New Round").click();
    await gm.sees(gm.card("New Round"), /Round 2/i);
    await expect(acting).toHaveAttribute("aria-label", BRENNA);
    await expect(rowOf(gm, BRENNA).getByLabel("Acted")).not.toBeChecked();
  });

  test("a hero who is down outside a fight Rallies from the sheet", async ({ gm, table }) => {
    const brenna = await table.join("Player One");
    await brenna.openSheet(BRENNA);
    await brenna.type(brenna.sheet.getByLabel("Health", { exact: true }), "0");
    await gm.finds(BRENNA, { hp: 0 });
    await gm.willRoll(15);
    await brenna.button("Rally", brenna.sheet).click();
    await gm.finds(BRENNA, { hp: 3, states: ["failing", "staggered"] });
    await expect(brenna.button("Rally", brenna.sheet)).toHaveCount(0);
  });

  test("quick rows are typed, keep counters and Morale through a reload, and are cleared", async ({ gm }) => {
    await gm.button("Clear All").click();
    await gm.button("Yes", gm.dialog).click();
    const blanks = gm.tracker.locator(".blank");
    await expect(blanks).toHaveCount(5);
    await blanks.first().getByLabel("Initiative").click();
    await gm.page.keyboard.type("12");
    await gm.page.keyboard.press("Tab");
    await gm.page.keyboard.type("<b>Rat</b>\n");
    const rat = await unfold(rowOf(gm, "<b>Rat</b>"));
    await gm.type(rat.getByLabel("Notes"), "Under the table");
    await gm.type(blanks.first().getByLabel("Name"), "Cook");
    await gm.type(rowOf(gm, "Cook").getByLabel("Initiative"), "15");
    await unfold(rowOf(gm, "Cook"));
    await rowOf(gm, "Cook").getByLabel("Type").selectOption("PC");

    await addFromTracker(gm, "<b>Rat</b>", "Terrified", "1");
    await expect(rat.getByLabel("Morale", { exact: true })).toHaveValue("5");
    await gm.button("Lower Morale", rat).dblclick();
    await gm.sees(rat.locator(".modifier"), "−1");
    await (await gm.packEntry("Banes and Boons", "Confident")).waitFor();
    await rat.dispatchEvent("drop", { dataTransfer: await dragDataOf(gm, "Confident") });
    await gm.button("Add", gm.dialog).click();
    await showsCounters(rat, "Terrified 1 Confident ∞");
    await expect(rat.getByRole("img", { name: /share a track/ })).toHaveCount(2);
    await gm.button("Raise Terrified", rat).click();
    await rat.getByLabel("Acted").click();
    await expect(gm.tracker.locator(".combatant.active")).toHaveAttribute("aria-label", "Cook");
    await expect(rat.getByLabel("Acted")).toBeChecked();
    await showsCounters(rat, "Terrified 2 Confident ∞");
    await inspect(gm, "adventura-quick-rows", gm.tracker);

    await gm.reload();
    await unfold(rat);
    expect(await rat.getByLabel("Notes").inputValue()).toBe("Under the table");
    await expect(gm.tracker.locator(".combatant").first()).toHaveAttribute("aria-label", "Cook");
    await gm.button("Remove Confident", rat).click();
    for (const [round, left] of [
      [2, "Terrified 2"],
      [3, "Terrified 1"],
      [4, ""],
    ]) {
      await gm.button("New Round").click();
      await gm.sees(gm.tracker.locator(".combat-tracker h4"), new RegExp(`Round ${round}`, "i"));
      await showsCounters(rat, left);
      await gm.settled();
    }
    await expect(rat.getByLabel("Acted")).not.toBeChecked();
    await gm.sees(gm.card("New Round"), "<b>Rat</b>: Terrified ends.");
    await gm.button("Undo", gm.card("New Round")).click();
    await showsCounters(rat, "Terrified 1");

    await gm.setting("adventuraEnemyMorale", true);
    await gm.type(rat.getByLabel("Morale", { exact: true }), "1");
    await gm.settled();
    await gm.button("Lower Morale", rat).click();
    await gm.sees(gm.card("Morale falls"), "Begins to flee");
  });

  /** The table's packs and its tracker share a sidebar, so no mouse can go from one to the other. */
  async function dragDataOf(client, name) {
    const uuid = await client.page
      .locator("#packs")
      .getByText(name, { exact: true })
      .getAttribute("data-uuid");
    return client.page.evaluateHandle(
      (data) => {
        const transfer = new DataTransfer();
        transfer.setData("text/plain", JSON.stringify(data));
        return transfer;
      },
      { type: "Item", uuid },
    );
  }

  test("a player drags an action onto a token, and an area Power onto several", async ({ gm, table }) => {
    const oswin = await table.join("Player Two");
    await oswin.openSheet(OSWIN);
    await oswin.target(BANDIT, WOLF);
    await oswin.attack("Ember Burst", WOLF, { shift: true });
    await oswin.dialog.getByLabel("Cover").selectOption("Light Cover");
    await inspect(oswin, "adventura-use-dialog", oswin.dialog);
    await gm.willRoll(20, 1);
    await oswin.button("Use", oswin.dialog).click();
    await oswin.sees(
      oswin.card("Ember Burst"),
      /Critical Hit .*Light Cover −1.* Maximum Damage .* Natural 1/,
    );
    await gm.finds(BANDIT, { hp: 20 });

    await oswin.button("Actions", oswin.sheet).click();
    await inspect(oswin, "adventura-actions", oswin.sheet);
    await layOut(gm, { [OSWIN]: [9, 4] });
    await oswin.target(BANDIT);
    await gm.willRoll(20, 19, 1);
    await oswin.attack("Trip", BANDIT);
    await gm.finds(BANDIT, { states: ["prone"] });
    await editSheet(oswin);
    for (const tab of ["Skills", "Details"]) {
      await oswin.button(tab, oswin.sheet).click();
      await inspect(oswin, `adventura-${tab.toLowerCase()}`, oswin.sheet);
    }
  });
});
