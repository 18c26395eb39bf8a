import { expect } from "@playwright/test";

/** Unfolds a row, unless it is unfolded already, and gives it back. */
export async function unfold(row) {
  const toggle = row.getByRole("button", { name: "Details", exact: true });
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  await expect(toggle).toHaveAttribute("aria-expanded", "true");
  return row;
}

/** Puts more tokens of a token's actor on the map and into the encounter. */
export function addCopies({ page }, tokenName, count) {
  return page.evaluate(
    async ([name, length]) => {
      const { scene } = canvas;
      const actor = game.actors.get(scene.tokens.getName(name).actorId);
      const { size, sceneX, sceneY } = scene.dimensions;
      for (let column = 0; column < length; column++) {
        const token = await actor.getTokenDocument({ x: sceneX + column * size, y: sceneY + 7 * size });
        await TokenDocument.createCombatants(
          await scene.createEmbeddedDocuments("Token", [token.toObject()]),
        );
      }
    },
    [tokenName, count],
  );
}

/** How many different creatures have a line that is wholly on the screen, with no scrolling. */
export function creaturesInView(tracker) {
  return tracker.evaluate((element) => {
    const list = element.querySelector(".combat-tracker").getBoundingClientRect();
    const inView = [...element.querySelectorAll(".combatant:not(.repeat)")].filter((row) => {
      const { top, bottom, height } = row.getBoundingClientRect();
      return height > 0 && top >= list.top - 1 && bottom <= Math.min(list.bottom, innerHeight) + 1;
    });
    return new Set(inView.map(({ dataset }) => dataset.combatantId)).size;
  });
}
