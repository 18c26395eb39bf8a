import { picture } from "./support/picture";
import { expect, test, V13_ONLY } from "./support/test";

test("a player reads the manual, with its pictures, and follows its link", V13_ONLY, async ({ table }) => {
  const player = await table.join("Player One");
  await player.button("Trivium manual", await player.packEntry("Trivium manual", "Trivium manual")).click();
  const journal = player.page.locator(".journal");
  await expect(journal.locator("img").first()).toBeVisible();

  const unfit = (images) =>
    images
      .filter((image) => image.naturalWidth === 0 || image.width > image.closest(".journal").clientWidth)
      .map(({ src }) => src);
  await expect.poll(() => journal.locator("img").evaluateAll(unfit)).toEqual([]);
  await picture(player, "manual-first-fight");

  await journal.locator(".content-link", { hasText: "a page of their own" }).click();
  await expect(journal.getByRole("heading", { name: "For players" }).last()).toBeInViewport();
  await picture(player, "manual-players");
});
