import { inspect } from "../support/inspect";
import { editSheet } from "../support/sheets";
import { expect, test, V14_ONLY } from "../support/test";

test("keywords are completed, mended, looked up and marked as unpriced", V14_ONLY, async ({ table }) => {
  const chali = await table.player();
  const { keyboard } = chali.page;
  const keywords = () => table.stored("Chali").items.find(({ name }) => name === "brand")?.system.keywords;
  await editSheet(chali);
  const line = chali.sheet.locator(".new-line input");
  await line.pressSequentially("brand (mel");
  await chali.sheet.getByRole("option", { name: /^melee vs Per/ }).waitFor();
  await keyboard.press("ArrowDown");
  await inspect(chali, "completion", chali.sheet);
  await keyboard.press("Enter");
  await line.pressSequentially("; +1d6 f");
  await chali.sheet.getByRole("option", { name: /^\+1d6 fire/ }).click();
  await line.pressSequentially("; hit: porne; dubble Pwr)");
  await chali.button(/Did you mean .hit: prone/, chali.sheet).click();
  await keyboard.press("Enter");
  await expect.poll(keywords).toBe("melee vs Agi; +1d6 fire; hit: prone; dubble Pwr");
  await chali.sees(chali.ability("brand"), "Unpriced");
  await chali.sees(chali.sheet.locator(".account"), "Unpriced");
  await inspect(chali, "unpriced", chali.sheet);

  await chali.page.evaluate(
    () => void game.actors.getName("Chali").items.getName("brand").sheet.render({ force: true }),
  );
  await chali.button(/Did you mean .double Pwr/, chali.itemSheet).waitFor();
  await inspect(chali, "did-you-mean", chali.itemSheet);
  await chali.button(/Did you mean .double Pwr/, chali.itemSheet).click();
  await expect.poll(keywords).toMatch(/; double Pwr$/);
  await chali.settled();
  await keyboard.type("; rech");
  await chali.itemSheet.getByRole("option", { name: /^recharge/ }).click();
  await chali.button(/Keyword list/, chali.itemSheet).click();
  await expect.poll(keywords).toMatch(/; double Pwr; recharge 5\+$/);

  const glossary = chali.window("glossary");
  await glossary.getByRole("searchbox").fill("fire");
  await expect(glossary.getByText("resists fire")).toBeVisible();
  await expect(glossary.getByText("far area")).toBeHidden();
  await inspect(chali, "keyword-list", glossary);
});
