import { belongings, endFight } from "./support/belongings";
import { inspect, LAPTOP } from "./support/inspect";
import { expect, test } from "./support/test";

const GAMES = {
  "dark-woods": { tag: "@v13-only", heroes: ["Maerith the Paladin", "Corvin the Rogue"], foe: "Goblin (1)" },
  adventura: { tag: "@v14-only", heroes: ["Brenna Holt", "Tamsin Reed"], foe: "Road Bandit (1)" },
  "dark-fantasy": {
    tag: "@v13-only",
    heroes: ["Aldric Stone", "Berrin Coldhammer"],
    foe: "Barrow Skeleton (1)",
  },
};

/** Runs in the page. The foe falls with two blades and 103 coins. The rest of its side carry no coin. */
async function fallWithLoot([heroName, foeName]) {
  const purse = (actor, sum) => ({
    "system.coins": typeof actor.system.coins === "number" ? sum : { gold: 0, silver: 0, copper: sum },
  });
  const foe = canvas.scene.tokens.getName(foeName).actor;
  const weapon = game.actors.getName(heroName).items.find(({ name }) => /sword/i.test(name));
  await foe.createEmbeddedDocuments(
    "Item",
    ["Notched blade", "Bent blade"].map((name) => ({ ...weapon.toObject(), name })),
  );
  await foe.update({ ...purse(foe, 103), "system.hp.value": -100 });
  if ("lp" in foe._source.system) await foe.update({ "system.lp.value": -100 });
  await game.combats.contents[0].update({ round: 1 }, { turnEvents: false });
}

test.use({ ruleset: "blank" });

for (const [ruleset, { tag, heroes, foe }] of Object.entries(GAMES))
  test(`in ${ruleset}, the party loots, shares out, gives and uses its stash`, { tag }, async ({ table }) => {
    test.slow();
    const [gm, one] = await table.starter(ruleset);
    const two = await (await table.arrive("Player Two", { viewport: LAPTOP })).ready();
    const [first, second] = heroes;
    await gm.page.evaluate(fallWithLoot, [first, foe]);
    const held = () => belongings(gm, "Notched blade", "Bent blade");
    const start = await held();

    await test.step("a fallen foe's weapon, dragged onto a hero, is given", async () => {
      const { hp } = await gm.state(first);
      await gm.openSheet(foe);
      await gm.page.evaluate(
        (name) => canvas.scene.tokens.getName(name).actor.sheet.setPosition({ left: 760, top: 0 }),
        foe,
      );
      await gm.attack("Bent blade", first);
      await gm.finds(first, { hp, items: { "Bent blade": {} } });
      await gm.closeWindows();
    });

    const aftermath = await endFight(gm);
    const blade = (client) => client.entry("Notched blade", client.window("aftermath-window"));
    await test.step("the first claim stands, across a reload", async () => {
      await two.window("aftermath-window").getByRole("combobox", { name: "For" }).selectOption(second);
      await two.button("Claim", blade(two)).click();
      await one.sees(blade(one), new RegExp(`${second}$`));
      await one.reload();
      await one.sees(blade(one), new RegExp(`${second}$`));
      await inspect(two, `loot-player-${ruleset}`, two.window("aftermath-window"));
      await inspect(gm, `loot-${ruleset}`, aftermath);
    });

    await test.step("sharing out is one card with one Undo", async () => {
      const shareOut = async () => {
        await gm.button("Share out", aftermath).click();
        await gm.button("Share out", gm.dialog).click();
        await expect(one.window("aftermath-window")).toHaveCount(0);
        await gm.settled();
      };
      const before = await held();
      await shareOut();
      await gm.page.evaluate(() => ui.combat.popout.close());
      await gm.button("Done", aftermath).click();
      await gm.button("Undo", gm.card("Share out")).click();
      await expect.poll(held).toEqual(before);
      await shareOut();
      await gm.button("Done", aftermath).click();
      expect(await held()).toMatchObject({
        [second]: { coin: start[second].coin + 25, things: 1 },
        [foe]: { coin: 0, things: 0 },
        "The party": { coin: 3 },
        all: start.all,
      });
    });

    await test.step("a thing is given from its row", async () => {
      await two.page.evaluate((name) => void game.actors.getName(name).sheet.render({ force: true }), second);
      await two.button("Rules of Notched blade", two.sheet).first().click();
      await two.button(/Give$/, two.ability("Notched blade")).click();
      await two.dialog.getByLabel("To whom").selectOption("The stash of The party");
      await two.button("Give", two.dialog).click();
      await expect.poll(held).toMatchObject({ "The party": { things: 1 } });
      await two.closeWindows();
    });

    await test.step("of two who grab at once, one gets it", async () => {
      const takes = [];
      for (const client of [gm, one, two]) {
        await client.tool("Party");
        if (client === gm) await inspect(gm, `party-${ruleset}`, gm.window("party-sheet"));
        await client.button("Stash", client.window("party-sheet")).click();
        takes.push(
          await client
            .button("Take", client.entry("Notched blade", client.window("party-sheet")))
            .elementHandle(),
        );
      }
      await inspect(gm, `stash-${ruleset}`, gm.window("party-sheet"));
      // Nothing of the first request is written until both have asked.
      const waiting = [];
      table.server.beforeWrite = (_operation, land) => !waiting.push(land);
      await takes[1].click();
      await expect.poll(() => waiting.length).toBe(1);
      await takes[2].click();
      table.server.beforeWrite = () => true;
      for (const land of waiting) land();
      await two.isTold(/Someone else was quicker/);
      await expect.poll(held).toMatchObject({ "The party": { things: 0 }, all: start.all });
    });
  });
