import { inspect, LAPTOP } from "./support/inspect";
import { expect, test, V13_ONLY } from "./support/test";

const PACKS = [
  ["dark-woods", "creatures"],
  ["adventura", "bestiary"],
  ["dark-fantasy", "bestiary"],
];

/** Runs in the page. Opens each creature's sheet, and says what is wrong with any. */
async function faultsOfSheets(pack) {
  const creatures = await game.packs.get(pack).getDocuments();
  const faults = [];
  for (const creature of creatures) {
    const sheet = await creature.sheet.render({ force: true });
    const { element } = sheet;
    const tooWide = [...element.querySelectorAll(".window-content, .row, .stats")].filter(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
    );
    if (tooWide.length > 0) faults.push(`${creature.name} overflows`);
    if (element.getBoundingClientRect().bottom > innerHeight) faults.push(`${creature.name} is too tall`);
    if (!element.querySelector(".row [data-action=use]") && !creature.type.startsWith("darkWoods"))
      faults.push(`${creature.name} has no attack`);
    if (/undefined|NaN|\[object|TRIVIUM\./.test(element.innerText))
      faults.push(`${creature.name} is badly worded`);
    await sheet.close();
  }
  return { count: creatures.length, faults };
}

for (const [ruleset, slug] of PACKS) {
  test.describe(`in ${ruleset}`, V13_ONLY, () => {
    test.use({ ruleset });

    test("every creature of the bestiary opens as a stat block that fits", async ({ gm }) => {
      const pack = `trivium.${ruleset}-${slug}`;
      await gm.page.setViewportSize(LAPTOP);
      expect(await gm.page.evaluate(faultsOfSheets, pack)).toEqual({ count: 113, faults: [] });

      await gm.page.evaluate(async (name) => {
        const dragon = (await game.packs.get(name).getDocuments()).find(
          (one) => one.name === "Dragon, Infernal",
        );
        await (await Actor.create(game.actors.fromCompendium(dragon))).sheet.render({ force: true });
      }, pack);
      await inspect(gm, `bestiary-${ruleset}`, gm.sheet);
    });
  });
}
