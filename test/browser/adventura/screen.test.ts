import { inspect } from "../support/inspect";
import { giveRounds, rowOf, showsCounters, WOLF } from "./support";
import { expect, test } from "../support/test";
import { unfold } from "../support/tracker";

// The figures here are made up.
const TABLE = "\nMy table\nDie;Tier;CL 1;CL 2;CL 3\nd6;1;1d6;1d6+1;2d6\nd8;2;2d8;2d8+POWER;3d8";

test.describe("the GM screen", () => {
  test.use({ ruleset: "adventura" });

  async function open(gm) {
    await gm.tool("GM screen");
    const screen = gm.window("screen-window");
    const card = (id) => screen.locator(`[data-calculator=${id}]`);
    const look = (name) => inspect(gm, `screen-${name}`, screen);
    return { screen, card, look, shown: screen.locator(".entry:visible h4") };
  }

  async function pickOnNewPower(gm) {
    await gm.page.evaluate(async () => {
      const power = await CONFIG.Item.documentClass.create({ name: "Zap", type: "adventuraPower" });
      await power.sheet.render({ force: true });
    });
    await gm.button("Damage by Tier", gm.itemSheet).click();
  }

  test("searches, calculates, and applies a result and a Bane to tokens", async ({ gm }) => {
    const { screen, card, look, shown } = await open(gm);
    await gm.button("Actions", screen).click();
    await expect(shown).toHaveCount(35);
    await gm.drag(screen.locator("[data-entry='Fold Net']"), gm.token(WOLF));
    await gm.finds(WOLF, { items: { "Fold Net": { action: "foldNet" } } });
    await gm.button("Banes and Boons", screen).click();
    await expect(screen.locator(".entry[draggable=true]:visible")).toHaveCount(61);

    await screen.getByRole("searchbox").fill("DAZZLED");
    await gm.sees(screen.locator("[data-entry=Dazzled]"), "Base Modifier 4 Opposite: Alert");
    await look("search");
    await gm.drag(screen.locator("[data-entry=Dazzled]"), gm.token(WOLF));
    await giveRounds(gm, "2");
    await showsCounters(await unfold(rowOf(gm, WOLF)), "Dazzled 2");

    await screen.getByRole("searchbox").fill("merciful");
    await expect(shown.filter({ hasText: "Attack Rolls" })).toHaveCount(1);

    await screen.getByRole("searchbox").fill("gravity");
    await expect(shown).toHaveText(["Falling", "Turns and Rounds"]);
    const height = card("falling").getByLabel("Height");
    await height.fill("4.5");
    await gm.sees(card("falling").locator("[data-field=height]"), "needs a whole number");
    await height.fill("6");
    await gm.sees(card("falling").locator(".results"), /Damage 2d6 \+ 5/);
    await look("falling");
    await gm.button("Fall now", screen).click();
    await gm.isTold("Select one or more tokens first.");

    const { hp } = await gm.state(WOLF);
    await gm.token(WOLF).click();
    await gm.willRoll(1, 2);
    await gm.button("Fall now", screen).click();
    await gm.sees(gm.card("A fall"), "lands after 6 sq.");
    await expect.poll(async () => (await gm.state(WOLF)).hp).toBeLessThan(hp);
    await gm.button("Undo", gm.card("A fall")).click();
    await gm.finds(WOLF, { hp });
  });

  test("names a bad cell of a tier table and keeps the paste, then saves a good one for the pickers", async ({
    gm,
  }) => {
    await pickOnNewPower(gm);
    await gm.isTold("No Damage by Tier table has been entered yet.");
    await gm.closeWindows();

    const { screen, card, look } = await open(gm);
    const stored = () => gm.page.evaluate(() => game.settings.get("trivium", "adventuraTierTable"));
    const paste = screen.getByLabel("Type or paste the table");
    const mistyped = TABLE.replace("3d8", "<b>3d8");
    await gm.button("Damage by Tier", screen).click();
    await paste.fill(mistyped);
    await gm.button("Save the table", screen).click();
    await gm.sees(screen.locator(".verdicts"), "Row 5, column 5: “<b>3d8” is not a formula");
    expect([await paste.inputValue(), await stored()]).toEqual([mistyped, ""]);

    await paste.fill(TABLE);
    await gm.button("Save the table", screen).click();
    await gm.sees(screen.locator(".verdicts"), "Saved. Series: 2. Figures: 6.");
    await card("tiers").getByLabel("Die and tier").selectOption("d8, Tier 2");
    await card("tiers").getByLabel("CL").fill("2");
    await card("tiers").getByLabel("POWER").fill("4");
    await gm.sees(card("tiers").locator(".results"), /2d8 \+ POWER Comes to 6 to 20/);
    await look("tiers");

    await gm.closeWindows();
    await pickOnNewPower(gm);
    await gm.dialog.getByLabel("CL", { exact: true }).fill("3");
    await inspect(gm, "pick-tier", gm.dialog);
    await gm.button("Use this Damage", gm.dialog).click();
    await expect(gm.itemSheet.locator("[name='system.damage']")).toHaveValue("2d6");
  });
});
