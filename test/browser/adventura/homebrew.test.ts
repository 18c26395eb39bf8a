import { inspect } from "../support/inspect";
import { BANDIT, BRENNA, dropEffect, giveRounds, showsCounters } from "./support";
import { expect, test } from "../support/test";
import { unfold } from "../support/tracker";

test.describe("Adventura's forms", () => {
  test.use({ ruleset: "adventura" });

  async function create(gm, kind, name) {
    await gm.closeWindows();
    await gm.panel("World");
    await gm.button(`+ ${kind}`).click();
    await gm.type(gm.itemSheet.getByLabel("Name"), name);
    return gm.itemSheet;
  }

  const addTo = (gm, list) => gm.button(/Add/, gm.itemSheet.locator(`[data-list="system.${list}"]`)).click();

  test("a GM builds a Bane, a Power that gives it, and a +1 ring, and bad input changes nothing", async ({
    gm,
    table,
  }) => {
    const bane = await create(gm, "Bane or Boon", "Hexed");
    await bane.getByLabel("Cancels against").selectOption("Alert");
    await gm.type(bane.getByLabel("Base Modifier"), "5");
    await addTo(gm, "bonuses");
    await gm.type(bane.getByLabel("Modifier", { exact: true }), "−1");
    await bane.getByLabel("Times").selectOption("Source's CL");
    await bane.getByLabel("What it changes").selectOption("Dodge");
    await addTo(gm, "implies");
    await bane.getByLabel("Also brings").selectOption("Slowed");
    await expect.poll(() => table.server.world.Item[0].system.implies).toEqual(["slowed"]);
    await inspect(gm, "bane", bane);

    const power = await create(gm, "Power", "Evil Eye");
    await gm.type(power.getByLabel("Damage", { exact: true }), "2d");
    await gm.isTold("“2d” is not a formula.");
    await gm.type(power.getByLabel("Damage", { exact: true }), "1D4 + power");
    await addTo(gm, "effects");
    await power.getByLabel("Bane or Boon").selectOption("Hexed");
    await gm.type(power.getByLabel("Rounds", { exact: true }), "1.5");
    await gm.isTold("Rounds needs a whole number");
    await gm.sees(power.locator(".rating"), "6 + POWER");
    expect(table.server.world.Item[1].system).toMatchObject({
      damage: "1D4 + power",
      effects: [{ rounds: 1 }],
    });
    await inspect(gm, "power", power);

    const ring = await create(gm, "Gear", "Ring +1");
    await addTo(gm, "bonuses");
    await ring.getByLabel("What it changes").waitFor();
    await inspect(gm, "gear", ring);
    await gm.closeWindows();
    for (const name of ["Ring +1", "Evil Eye"]) {
      await gm.drag(await gm.worldEntry(name), gm.token(BRENNA));
      await gm.finds(BRENNA, { items: { [name]: {} } });
    }

    const brenna = await table.join("Player One");
    await brenna.openSheet(BRENNA);
    await gm.willRoll(15, 2, 1);
    await brenna.attack("Evil Eye", BANDIT);
    await brenna.sees(brenna.card("Evil Eye"), /Ring \+1 \+1 .*Hexed, 1 Round/);
    await gm.sees((await gm.openSheet(BANDIT)).locator(".stats"), /Speed 3,.* \+1 base/);
    await gm.settled();

    const before = await table.storedPlay();
    await gm.drag(await gm.worldEntry("Hexed"), gm.sheet.locator(".stats"));
    for (const [typed, message] of [
      ["-1", "must be from 1"],
      ["1.5", "“1.5” is not one"],
      ["two", "“two” is not one"],
      ["2", "Source's CL"],
    ]) {
      await giveRounds(gm, typed);
      await gm.isTold(message);
    }
    expect(await table.storedPlay()).toEqual(before);
    await inspect(gm, "add-bane", gm.dialog);
    await gm.dialog.getByLabel("Source's CL").fill("1");
    await giveRounds(gm, " ２ ");
    await showsCounters(gm.sheet, "Hexed 3");
  });
});

test.describe("Banes and Boons in The Dark Woods", () => {
  test("a Bane dropped on a monster changes its defense, and a Poison asks for its figure", async ({
    gm,
    table,
  }) => {
    await dropEffect(gm, "Blinded", gm.token("Goblin (1)"), "2");
    await gm.sees(gm.card("Blinded"), "left to the table");
    await gm.drag(await gm.packEntry("Banes and Boons", "Poisoned"), gm.token("Goblin (1)"));
    await gm.dialog.getByLabel("Source's POWER").fill("3");
    await giveRounds(gm, "");
    await gm.finds("Goblin (1)", { states: ["blinded", "poisoned"] });

    const chali = await table.player();
    await showsCounters(await unfold(chali.row("Goblin (1)")), "Blinded 2 Poisoned ∞");
    await gm.willRoll(9, 1, 1);
    await chali.attack("saber", "Goblin (1)");
    await gm.sees(gm.card("saber"), /vs Agility 9 Hit .* Blinded −4/);
    await showsCounters(await gm.openSheet("Goblin (1)"), "Blinded 2 Poisoned ∞");
    await inspect(gm, "bane-on-goblin", gm.sheet);
    await gm.button("Remove Blinded", gm.sheet).click();
    await gm.finds("Goblin (1)", { states: expect.not.arrayContaining(["blinded"]) });
  });
});
