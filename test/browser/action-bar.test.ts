import { inspect, LAPTOP } from "./support/inspect";
import { layOut } from "./support/map";
import { picture } from "./support/picture";
import { expect, test, V13_ONLY, V14_ONLY } from "./support/test";
import { skipTo } from "./support/turns";

/** For each game: the first player's hero, and the foe beside them. */
const GAMES = [
  ["dark-woods", "Chali", "Goblin (1)"],
  ["adventura", "Brenna Holt", "Road Bandit (1)"],
  ["dark-fantasy", "Aldric Stone", "Highway Robber (1)"],
];

const floating = ({ page }) => page.locator(".scrolling-text");
const lit = ({ page }) => page.locator(".targeting .target");
const turnOf = ({ page }) => page.evaluate(() => game.combats.contents[0].marker.turn);

for (const [ruleset, hero, foe] of GAMES) {
  test.describe(`in ${ruleset}`, V14_ONLY, () => {
    test.use({ ruleset });

    test("a monster attacks and ends its turn in two gestures", async ({ gm }) => {
      await gm.page.setViewportSize(LAPTOP);
      await gm.ready();
      await skipTo(gm, foe);
      const turn = await turnOf(gm);
      // An Adventura creature still has its Secondary, so there a drag saves the gesture that End turn takes.
      if (ruleset === "adventura") {
        await gm.drag(gm.action(1), gm.token(hero));
        await gm.sees(gm.cards.last(), `${foe} misses ${hero}`);
        await gm.button("End turn", gm.bar).click();
      } else {
        await gm.action(1).click();
        await expect(lit(gm).first()).toContainText("%");
        await inspect(gm, `bar-${ruleset}`, gm.bar);
        await gm.token(hero).click();
      }
      await gm.sees(gm.cards.filter({ hasText: "misses" }), `${foe} misses ${hero}`);
      await expect.poll(() => turnOf(gm)).toBeGreaterThan(turn);
    });

    test("a player attacks and ends their turn by keyboard alone", async ({ gm, table }) => {
      await skipTo(gm, hero);
      const player = await table.join("Player One");
      const { keyboard } = player.page;
      await player.sees(player.page.locator(".map-notices .notice"), `Your turn: ${hero}`);
      const turn = await turnOf(gm);

      await keyboard.press("Shift+1");
      await expect(lit(player).first()).toHaveAccessibleName(foe);
      await expect(lit(player).first()).not.toContainText("%");
      await keyboard.press("Enter");
      await player.sees(floating(player), "Miss");
      await player.settled();
      await keyboard.press("End");
      await expect.poll(() => turnOf(gm)).toBeGreaterThan(turn);
    });
  });
}

test.describe("the action bar", V13_ONLY, () => {
  test("dims what cannot be used, searches the rest, and keeps favourites", async ({ gm, table }) => {
    await table.startFight("GM");
    const chali = await table.join("Player One");
    await chali.action("saber").click();
    await chali.isTold(/not Chali's turn/i);

    await chali.page.keyboard.press("b");
    const list = chali.page.locator(".action-bar .list");
    await inspect(chali, "bar-list", list);
    await list.getByRole("searchbox").fill("agil");
    await expect(list.locator("li:visible")).toHaveCount(1);
    await chali.button("Keep Agility on the bar").click();
    await expect(chali.action("Agility")).toBeVisible();
    await gm.token("Chali").click();
    await expect(gm.action("Agility")).toBeVisible();
  });

  test("shows an area's shape, cancels on Escape, and takes Shift for the dialog", async ({ gm }) => {
    await gm.page.evaluate(() =>
      game.actors
        .getName("Chali")
        .createEmbeddedDocuments("Item", [
          { name: "blast", type: "darkWoodsAbility", system: { keywords: "far area; ranged vs Agi" } },
        ]),
    );
    await gm.token("Chali").click();
    await gm.action("blast").click();
    await gm.token("Goblin (3)").hover();
    await gm.sees(gm.page.locator(".targeting .instruction"), "Goblin (3)");
    expect(await gm.page.locator(".targeting .covered").count()).toBeGreaterThan(0);
    await picture(gm, "bar-area");
    await gm.page.keyboard.press("Escape");
    await expect(gm.page.locator(".targeting")).toHaveCount(0);

    await gm.action("saber").click({ modifiers: ["Shift"] });
    await expect(lit(gm)).toHaveCount(1);
    await inspect(gm, "targeting", gm.page.locator(".targeting .instruction"));
    await gm.token("Goblin (1)").click();
    await expect(gm.dialog.getByLabel("Reason")).toBeVisible();
  });

  test("a creature's macro works for any selected creature with that ability", async ({ gm }) => {
    await layOut(gm, { "Goblin (2)": [10, 4] });
    await gm.token("Goblin (1)").click();
    await gm.drag(gm.action("strike"), gm.slot(1));
    await gm.slot(1).getByRole("img").waitFor();
    await gm.token("Goblin (2)").click();
    await gm.target("Chali");
    await gm.willRoll(2);
    await gm.slot(1).click();
    await gm.sees(gm.card("strike"), "Goblin (2) misses Chali");
  });

  test("acting with the next creature ends the turn before it", async ({ gm, table }) => {
    await layOut(gm, { "Goblin (2)": [10, 4] });
    await table.startFight("GM");
    await gm.button("Begin turn", gm.bar).click();
    await gm.isActing("Goblin (1)");
    await gm.token("Goblin (2)").click();
    await gm.sees(gm.bar, "Up next");
    await gm.willRoll(2);
    await gm.action(1).click();
    await gm.token("Chali").click();
    await gm.sees(gm.cards.last(), "Goblin (2) misses Chali");
    await gm.isActing("Goblin (3)");
  });

  test("has no key that core has", async ({ gm }) => {
    const keys = await gm.page.evaluate(() =>
      [...game.keybindings.actions.values()].flatMap(({ editable }) =>
        editable.map(({ key, modifiers = [] }) => [...modifiers, key].join("+")),
      ),
    );
    // From Foundry's article on controls. Escape is shared, and is taken only while there is something to cancel.
    const core =
      /^((ALT\+)?Digit\d|(\w+\+)?(Key[ACDEFQRSTUVWXZ]|Arrow\w+|Space|Tab|Delete|Backspace|Page\w+|Bracket\w+))$/;
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter((key) => core.test(key))).toEqual([]);
  });
});

test("a hit floats over the token, is coloured from the reader's side, and is corrected or undone though the turn has passed", async ({
  gm,
  table,
}) => {
  await table.startFight("GM");
  const chali = await table.join("Player One");
  await gm.willRoll(19, 3);
  await gm.action(1).click();
  await gm.token("Chali").click();
  await chali.sees(floating(chali), "−5");
  await expect(chali.page.locator(".strikes line")).toHaveCount(1);
  await expect(chali.cards.last().locator(".headline.bad")).toHaveText("Goblin (1) hits Chali for 5");
  await expect(gm.cards.last().locator(".headline.good")).toBeVisible();
  await expect(gm.cards.last().locator(".roll").first()).toBeHidden();
  await inspect(chali, "card-folded", chali.cards.last());
  await gm.sees(gm.bar.locator(".who"), "Goblin (2)");
  await gm.settled();

  const card = gm.card("scimitars");
  await gm.button("Correct, keeping the dice", card).click();
  await gm.dialog.getByLabel("Extra damage").fill("2");
  await gm.button("Replay with the same dice", gm.dialog).click();
  await gm.finds("Chali", { hp: 11 });
  await gm.sees(gm.bar.locator(".who"), "Goblin (2)");
  await gm.settled();
  await gm.button("Undo", card).click();
  await gm.finds("Chali", { hp: 18 });
  await gm.sees(gm.bar.locator(".who"), "Goblin (1)");
});

test.describe("a defense", V13_ONLY, () => {
  test.use({ ruleset: "adventura" });

  test("shows each choice's bonus, and its odds where they may be seen, while the turn waits", async ({
    gm,
    table,
  }) => {
    await skipTo(gm, "Road Bandit (1)");
    const brenna = await table.join("Player One");
    await gm.setting("revealOdds", true);
    await gm.willRoll(10, 20);
    await gm.drag(gm.action(1), gm.token("Brenna Holt"));
    await brenna.sees(brenna.button(/^Dodge/, brenna.prompts), /^Dodge \+\d+ ?avoids \d+%$/);
    await gm.button("End turn", gm.bar).click();
    await gm.sees(gm.prompts, "Waiting for Player One");
    await inspect(brenna, "prompts-held", brenna.page.locator(".prompts"));
    await picture(brenna, "held-turn");

    await gm.button("Go on now", gm.prompts).click();
    await expect(brenna.prompts).toHaveCount(0);
    await brenna.sees(brenna.page.locator(".map-notices .notice"), "Your turn");
  });
});

test("each user is offered their own tour once", V13_ONLY, async ({ table }) => {
  for (const [name, first] of [
    ["Assistant GM", "The tracker"],
    ["Player One", "Your actions"],
  ]) {
    const client = await table.join(name);
    const tour = client.page.locator("#tour");
    await inspect(client, "tour-offer", client.page.locator(".map-notices"));
    await client.button("Take the tour").click();
    await client.sees(tour, first);
    for (let step = 0; step < 4; step++) {
      const hotbar = await client.page.locator("#hotbar").boundingBox();
      const id = await tour.getAttribute("data-step");
      expect(await tour.locator(".spotlight").boundingBox()).not.toEqual(hotbar);
      await client.button("Next step").click();
      await expect(client.page.locator(`#tour[data-step=${id}]`)).toHaveCount(0);
    }
    await client.reload();
    await client.page.locator(".map-notices").waitFor({ state: "attached" });
    await expect(client.button("Take the tour")).toHaveCount(0);
  }
});
