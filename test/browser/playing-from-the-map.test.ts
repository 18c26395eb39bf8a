import { BarPlay, loadDice } from "./support/bar";
import { LAPTOP } from "./support/inspect";
import { picture, TAKES_PICTURES } from "./support/picture";
import { expect, test, V13_ONLY } from "./support/test";

const GAMES = ["dark-woods", "adventura", "dark-fantasy"];

test.use({ ruleset: "blank" });

/** Runs in the page. Brings the fight up to ten, with copies of the first foe near the heroes. */
async function fillToTen() {
  const { tokens, grid } = canvas.scene;
  const foe = tokens.find(({ actorLink }) => !actorLink).toObject();
  const copies = Array.from({ length: 10 - tokens.size }, (_, index) => ({
    ...foe,
    name: `Straggler ${index + 1}`,
    x: (5 + index) * grid.size,
    y: 8 * grid.size,
  }));
  await TokenDocument.createCombatants(await canvas.scene.createEmbeddedDocuments("Token", copies));
}

/** Runs in the page. */
function chatHeights() {
  const messages = [...document.querySelectorAll("#chat .chat-message:not([hidden])")];
  const isPlainHit = (message) =>
    / hits .* for \d+\s*$/.test(message.querySelector(".headline")?.textContent) &&
    !message.querySelector(".note, .announcement");
  return {
    all: messages.at(-1).getBoundingClientRect().bottom - messages[0].getBoundingClientRect().top,
    hits: messages.filter(isPlainHit).map(({ offsetHeight }) => offsetHeight),
  };
}

for (const ruleset of GAMES) {
  test(`a GM and a player finish the starter of ${ruleset} with no sheet and no chat`, async ({ table }) => {
    test.slow();
    const [gm, player] = await table.starter(ruleset);
    for (const client of [gm, player]) await client.collapseSidebar();
    const play = new BarPlay(gm, player, true);
    await play.begin();
    while (!(await play.isOver())) await play.playTurn();

    await player.sees(player.tracker.locator(".announcement"), /\S/);
    await expect(gm.sheet.or(gm.page.locator("#chat:visible"))).toHaveCount(0);
  });

  test(`a round of ten in ${ruleset} leaves little chat, under a small bar`, V13_ONLY, async ({ table }) => {
    const [gm, player] = await table.starter(ruleset);
    await gm.page.evaluate(fillToTen);
    const play = new BarPlay(gm, player);
    await loadDice(gm, 0.75);
    await play.begin();
    const { width, height } = await player.bar.boundingBox();
    while ((await play.state()).round === 1 && !(await play.isOver())) await play.playTurn();

    const figures = {
      bar: (width * height) / (LAPTOP.width * LAPTOP.height),
      gm: await gm.page.evaluate(chatHeights),
      player: await player.page.evaluate(chatHeights),
    };
    test.info().annotations.push({ type: "figures", description: JSON.stringify(figures) });
    expect(figures.bar).toBeLessThanOrEqual(0.12);
    for (const { all, hits } of [figures.gm, figures.player]) {
      expect(all).toBeLessThanOrEqual(1500);
      expect(hits.length).toBeGreaterThan(0);
      expect(Math.max(...hits)).toBeLessThanOrEqual(110);
    }

    if (!TAKES_PICTURES) return;
    await gm.tracker.locator(".combatant:not(.defeated) .token-image").first().click();
    await gm.action(1).click();
    await expect(gm.page.locator(".scrolling-text")).toHaveCount(0);
    await picture(gm, `fight-${ruleset}`, "jpg");
  });
}
