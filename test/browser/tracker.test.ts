import { inspect, LAPTOP } from "./support/inspect";
import { expect, test, V13_ONLY } from "./support/test";
import { addCopies, creaturesInView, unfold } from "./support/tracker";

const CROWDS = {
  "dark-woods": { hero: "Chali", foe: "Goblin", copies: 11, fall: "dying" },
  adventura: { hero: "Brenna Holt", foe: "Road Bandit", copies: 12, fall: "down" },
  "dark-fantasy": { hero: "Aldric Stone", foe: "Highway Robber", copies: 12, fall: "coma" },
};

const healthOf = (client, name) => client.row(name).first().locator(".health input");
const grouping = (client) => client.tracker.getByRole("switch", { name: "Group like creatures" });

/** As a user does it: a click, the figure over what is there, and Enter. */
async function typeHealth(client, name, text) {
  await healthOf(client, name).click();
  await client.page.keyboard.type(`${text}\n`);
}

function give({ page }, name, effect, rounds) {
  return page.evaluate(
    async ([token, key, length]) => {
      const targets = [canvas.scene.tokens.getName(token).actor.uuid];
      await trivium.applyEffect(key, { targets, rounds: length });
    },
    [name, effect, rounds],
  );
}

async function startFight(table, ruleset) {
  if (ruleset === "dark-woods") return table.startFight();
  await table.gm.willRoll(...Array.from({ length: 16 }, (_, place) => 10 - (place % 10)));
  await table.gm.button("Roll initiative").click();
  await table.gm.tracker.locator(".combatant.active").waitFor();
  await table.gm.settled();
}

for (const [ruleset, { hero, foe, copies, fall }] of Object.entries(CROWDS))
  test.describe(`a crowd in ${ruleset}`, V13_ONLY, () => {
    test.use({ ruleset });

    test("has twelve in view on a laptop, folds into groups, and marks the fallen", async ({ gm, table }) => {
      await addCopies(gm, `${foe} (1)`, copies);
      await startFight(table, ruleset);
      for (const effect of ["Dazzled", "Swift", "Nervous", "Unbalanced"])
        await give(gm, `${foe} (2)`, effect, 2);
      await give(gm, hero, "Alert", 3);
      await typeHealth(gm, `${foe} (1)`, "2");
      await typeHealth(gm, `${foe} (3)`, "0");
      if (fall === "coma") await gm.hud(`${foe} (3)`, /coma/i);
      await gm.finds(`${foe} (3)`, { states: expect.arrayContaining([fall]) });
      await give(gm, `${foe} (4)`, "Unconscious", null);
      const player = await table.arrive("Player One", { viewport: LAPTOP });
      for (const fallen of [3, 4]) await player.token(`${foe} (${fallen})`).locator(".overlay").waitFor();
      await expect(
        player
          .row(hero)
          .first()
          .getByRole("img", { name: /^Alert: 3/ }),
      ).toHaveText("3");

      await gm.page.setViewportSize(LAPTOP);
      await player.ready();
      for (const [user, client] of Object.entries({ gm, player })) {
        await inspect(client, `crowd-${ruleset}-${user}`, client.tracker);
        await client.page.evaluate(() => ui.combat.activate());
        for (const tracker of [client.tracker, client.page.locator("#combat")])
          expect(await creaturesInView(tracker)).toBeGreaterThanOrEqual(12);
      }

      await grouping(gm).click();
      await player.tracker.locator(".like-creatures").first().waitFor();
      await expect(player.tracker.locator(".combatant.active")).toBeVisible();
      await unfold(gm.row(hero).first());
      await inspect(gm, `crowd-${ruleset}-grouped`, gm.tracker);
    });
  });

test.describe("the tracker", V13_ONLY, () => {
  test("takes health as the sheet does, from its owner only", async ({ gm, table }) => {
    const chali = await table.join("Player One");
    await typeHealth(chali, "Chali", "7");
    await gm.finds("Chali", { hp: 7, states: ["injured"] });
    await chali.row("Chali").getByRole("img", { name: "Injured" }).waitFor();
    // The keyboard stays in the box, with its figure selected.
    for (const [typed, hp] of Object.entries({ "-5": 2, "+3": 5, "+99": 18 })) {
      await chali.page.keyboard.type(`${typed}\n`);
      await gm.finds("Chali", { hp });
      await expect(healthOf(chali, "Chali")).toHaveValue(String(hp));
    }
    await typeHealth(chali, "Chali", "lots");
    await chali.isTold("Hit Points of Chali");
    await expect(healthOf(chali, "Chali")).toHaveValue("18");
    await expect(chali.tracker.getByRole("textbox")).toHaveCount(1);
    await chali.sees(chali.row("Goblin (1)"), /^Goblin \(1\) Healthy\s*$/);
  });

  test("unfolds a row by keyboard, and keeps it so through a redraw", async ({ gm }) => {
    const row = gm.row("Goblin (2)");
    await expect(gm.button("Defeated", row)).toBeHidden();
    await healthOf(gm, "Goblin (2)").focus();
    await gm.page.keyboard.press("Tab");
    await gm.page.keyboard.press("Enter");
    await expect(gm.button("Defeated", row)).toBeVisible();
    await give(gm, "Goblin (2)", "Dazzled", 2);
    await expect(gm.button("Raise Dazzled", row)).toBeVisible();
    await expect(gm.button("Details", row)).toBeFocused();
  });

  test("groups like creatures, shows the one that acts, and gives no secret away", async ({ gm, table }) => {
    await addCopies(gm, "Goblin (1)", 2);
    await table.startFight("GM");
    await gm.page.evaluate(async () => {
      await canvas.scene.tokens.getName("Goblin (4)").update({ hidden: true });
      await canvas.scene.tokens.getName("Goblin (5)").update({ name: "Lost child" });
    });
    await typeHealth(gm, "Goblin (2)", "-7");
    const chali = await table.join("Player One");
    const heading = (client) => client.tracker.locator(".like-creatures .heading");
    await expect(heading(gm)).toHaveCount(0);
    await expect(grouping(chali)).toHaveCount(0);

    await grouping(gm).click();
    await gm.sees(heading(gm), /Goblin ×4 41 ?\/48/);
    await chali.sees(heading(chali), /^Goblin ×3 3 left/);
    await heading(chali).getByRole("img", { name: "2 Healthy, 1 Injured" }).waitFor();
    await expect(chali.row("Lost child")).toBeVisible();
    expect(await chali.tracker.innerHTML()).not.toContain("(4)");

    await gm.button("Take turn: Goblin (1)", heading(gm)).click();
    await expect(chali.row("Goblin (1)")).toBeVisible();
    await expect(chali.row("Goblin (2)")).toBeHidden();
    await chali.button("Members", heading(chali)).click();
    await expect(chali.row("Goblin (2)")).toBeVisible();
    await expect(gm.row("Goblin (2)")).toBeHidden();
  });
});

test.describe("Adventura's tracker", V13_ONLY, () => {
  test.use({ ruleset: "adventura" });

  test("rolls once for a group, shows Fatigued, and takes a negative Health", async ({ gm }) => {
    await addCopies(gm, "Road Bandit (1)", 3);
    await grouping(gm).click();
    await expect(grouping(gm)).toBeChecked();
    await gm.willRoll(20, 1, 12, 5);
    await gm.button("Roll initiative").click();
    await gm.sees(gm.tracker.locator(".heading"), /^1\d Road Bandit ×4/);
    await gm.settled();

    await typeHealth(gm, "Brenna Holt", "1");
    await gm.token("Brenna Holt").getByAltText("Fatigued").waitFor();
    await gm.row("Brenna Holt").getByRole("img", { name: "Fatigued" }).waitFor();
    await typeHealth(gm, "Brenna Holt", "=-5");
    await gm.finds("Brenna Holt", { hp: -5, states: ["down"] });
  });
});

test.describe("Dark Fantasy's tracker", V13_ONLY, () => {
  test.use({ ruleset: "dark-fantasy" });

  test("takes life points in an unfolded row", async ({ gm }) => {
    const row = await unfold(gm.row("Aldric Stone"));
    await gm.type(row.getByLabel("Life points of Aldric Stone"), "=-1");
    await gm.sees(row, "Dying");
    await expect(row.getByLabel("Life points of Aldric Stone")).toHaveValue("-1");
  });
});
