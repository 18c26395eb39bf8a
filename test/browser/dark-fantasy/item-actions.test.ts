import { inspect } from "../support/inspect";
import { editSheet } from "../support/sheets";
import { expect, test, V14_ONLY } from "../support/test";
import { unfold } from "../support/tracker";

const ALDRIC = "Aldric Stone";

test.describe("a Dark Fantasy deed", V14_ONLY, () => {
  test.use({ ruleset: "dark-fantasy" });

  test("is done from the sheet, and has a form", async ({ gm }) => {
    await gm.page.evaluate(async (name) => {
      const skills = await game.packs.get("trivium.dark-fantasy-skills").getDocuments();
      const blessing = skills.find((skill) => skill.name === "Blood Blessing").toObject();
      await game.actors.getName(name).createEmbeddedDocuments("Item", [blessing]);
    }, ALDRIC);
    await gm.openSheet(ALDRIC);
    await gm.button("Blood Blessing", gm.sheet).click();
    await gm.dialog.getByLabel("Parry").check();
    await gm.button("Use", gm.dialog).click();
    await gm.sees(gm.card("Blood Blessing"), /Hit points.* Blood Blessing, 1 to Parry/i);

    await editSheet(gm);
    await gm.button("Edit", gm.ability("Blood Blessing")).click();
    await gm.itemSheet.getByLabel("Most hit points paid").first().scrollIntoViewIfNeeded();
    await inspect(gm, "dark-fantasy-deeds", gm.itemSheet);
  });

  test("an action is declared from the sheet, and shows on the tracker as typed", async ({ gm }) => {
    await gm.willRoll(9, 1, 1, 1);
    await gm.button("Roll initiative").click();
    await gm.isActing(ALDRIC);
    await gm.openSheet(ALDRIC);
    await gm.button("Declare", gm.sheet).click();
    await gm.dialog
      .getByLabel("What you will do")
      .fill("Hold the <b>door</b> until Wren has got clear of the wolf, and then fall back");
    expect(await gm.dialog.getByLabel("Bonus").count()).toBe(0);
    await inspect(gm, "dark-fantasy-declare", gm.dialog);
    await gm.button("Use", gm.dialog).click();
    await gm.sees(await unfold(gm.row(ALDRIC).first()), "Declared: Hold the <b>door</b>");
    await gm.settled();
    await inspect(gm, "dark-fantasy-declared", gm.tracker);
  });

  test("a bill is paid from the sheet, with change", async ({ gm }) => {
    await gm.closeWindows();
    await gm.page.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .update({ "system.coins": { gold: 1, silver: 0, copper: 0 } })
          .then(() => null),
      ALDRIC,
    );
    await gm.openSheet(ALDRIC);
    await gm.sheet.locator("nav.tabs [data-tab=combat]").click();
    await gm.button("Pay", gm.sheet).click();
    await gm.dialog.getByLabel("Meals").fill("2");
    await gm.dialog.getByLabel("Mugs of beer").fill("3");
    await inspect(gm, "dark-fantasy-pay", gm.dialog);
    await gm.dialog.locator("button[type=submit]").first().click();
    await gm.sees(gm.card("Pay"), "pays 0 gold, 2 silver and 3 copper");
    const coins = await gm.page.evaluate((name) => ({ ...game.actors.getName(name).system.coins }), ALDRIC);
    expect(coins).toEqual({ gold: 0, silver: 17, copper: 7 });
  });
});
