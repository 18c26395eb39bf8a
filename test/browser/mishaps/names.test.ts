import { holdOver } from "../support/map";
import { expect, test, V14_ONLY } from "../support/test";

const NAME = `"'><img src=x onerror=broken()>{{braces}}&amp;{who}\`\${x}`;

const GAMES = [
  ["dark-woods", "saber", ["darkWoodsParty", "darkWoodsEncounter"]],
  ["adventura", "Longsword", ["adventuraEncounter"]],
  ["dark-fantasy", "Longsword", ["darkFantasyEncounter"]],
];

/** Runs in the page. Gives the name to everything that has one, and notes any element that it turns into. */
async function nameEverything([name, weaponName, groupTypes]) {
  window.injected = [];
  const note = () =>
    window.injected.push(
      ...[...document.querySelectorAll("img[src=x]")].map(({ parentElement }) => parentElement.outerHTML),
    );
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });

  const [scene] = game.scenes;
  const hero = scene.tokens.contents[0].actor;
  const weapon = hero.items.getName(weaponName).uuid;
  const renamed = (collection) => collection.map(({ id }) => ({ _id: id, name }));
  for (const document of [...game.users, scene, ...game.actors]) await document.update({ name });
  await scene.updateEmbeddedDocuments("Token", renamed(scene.tokens));
  for (const actor of game.actors) await actor.updateEmbeddedDocuments("Item", renamed(actor.items));
  const system = {
    members: [{ uuid: hero.uuid }],
    creatures: [{ uuid: game.actors.contents.at(-1).uuid, name, count: 1 }],
  };
  for (const type of groupTypes) await Actor.create({ name, type, system });
  await Item.createDocuments((await Item.createDialog()).map((type) => ({ name, type })));
  await trivium.applyEffect(game.items.find(({ type }) => type === "baneOrBoon").uuid, {
    targets: [hero.uuid],
    rounds: 2,
  });
  await ChatMessage.create({
    content: Handlebars.escapeExpression(`@Check[${name}] @Effect[prone]{"<img src=x>"}`),
  });
  return weapon;
}

/** Runs in the page. Gives the name as each sheet shows it. */
async function openEverySheet() {
  const shown = [];
  for (const document of [...game.actors, ...game.items, ...game.actors.contents[0].effects]) {
    const sheet = await document.sheet.render({ force: true });
    const name = sheet.element.querySelector("input[name=name], h2.name");
    shown.push(name.value ?? name.textContent);
    for (const tipped of sheet.element.querySelectorAll("[data-tooltip], [data-tooltip-text]"))
      tipped.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
    await sheet.close();
  }
  return shown;
}

for (const [ruleset, weaponName, groupTypes] of GAMES) {
  test.describe(`a name made of markup, in ${ruleset}`, V14_ONLY, () => {
    test.use({ ruleset });

    test("is text in every sheet, card, row, tooltip, dialog and macro", async ({ gm }) => {
      const { page } = gm;
      const weapon = await page.evaluate(nameEverything, [NAME, weaponName, groupTypes]);
      expect(new Set(await page.evaluate(openEverySheet))).toEqual(new Set([NAME]));
      const shows = (locator) => expect.poll(() => locator.allTextContents().then(String)).toContain(NAME);
      const rowName = page.locator(".combatant .who").first();
      await expect.poll(() => rowName.evaluate((who) => who.value ?? who.textContent)).toContain(NAME);
      await shows(page.locator(".inline-link"));

      await page.locator(".token").first().dblclick();
      const row = gm.sheet.locator(`.row[data-uuid="${weapon}"]`).first();
      await gm.drag(row, gm.slot(1));
      await gm.slot(1).getByRole("img", { name: NAME }).hover();
      await shows(page.locator("#tooltip"));
      await holdOver(gm, row, [10, 3]);
      await page.locator(".hovering").waitFor();
      await page.evaluate(() => (CONFIG.Dice.randomUniform = (sides) => (sides === 20 ? 0.99 : 0.1)));
      await page.mouse.up();
      await shows(page.locator(".card .result"));
      await gm.settled();
      await gm.button("Correct, keeping the dice").click();
      await shows(gm.dialog.locator("label"));
      await gm.closeWindows();

      await gm.slot(1).click();
      await expect(page.locator("#notifications li, dialog")).toHaveCount(1);
      await gm.closeWindows();
      await page.evaluate(
        (name) => trivium.applyEffect(`${name}!x`, { targets: [game.actors.contents[0].uuid] }),
        NAME,
      );
      await shows(page.locator("#notifications"));
      await gm.button("Forecast this fight").click();
      await shows(gm.window("forecast").locator(".fates tbody"));
      await gm.closeWindows();
      await gm.panel("Packs");
      await gm.button(/Browse/).click();
      await gm.window("browser").getByRole("searchbox").fill(NAME);
      await shows(gm.window("browser").locator(".item-name"));
      expect(await page.evaluate(() => window.injected)).toEqual([]);
    });
  });
}
