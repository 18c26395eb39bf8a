import { BANDIT, BRENNA, OSWIN, WOLF } from "./adventura/support";
import { dropOn, give, holdOver, layOut, squareOf, terrain, walk, wall } from "./support/map";
import { picture } from "./support/picture";
import { expect, test } from "./support/test";

const shown = ({ page }, selector) => page.locator(selector);

test.describe("the map in The Dark Woods", () => {
  test("a fireball takes a large token, spares one behind a wall, and keeps a hidden one hidden", async ({
    gm,
    table,
    generation,
  }) => {
    const places = {
      Chali: [2, 9],
      Grum: [10, 2],
      "Goblin (1)": [12, 7, { width: 2, height: 2 }],
      "Goblin (2)": [11, 3],
      "Goblin (3)": [12, 5, { hidden: true }],
    };
    const walls = [wall([8, 4], [14, 4]), wall([12, 4], [12, 10], { door: 1, ds: 1 })];
    if (generation === 14) walls.push(wall([9, 0], [9, 10], { levels: ["cellar0000000000"] }));
    await layOut(gm, places, { walls });
    await give(gm, "Chali", "dark-woods-abilities", "fireball");
    const chali = await table.player();

    await holdOver(chali, chali.ability("fireball"), [9, 7]);
    await chali.sees(shown(chali, ".hovering"), "too near: 14 m away, where the least is 15 m");
    await chali.page.keyboard.press("Escape");
    await chali.page.mouse.up();
    await holdOver(chali, chali.ability("fireball"), [10, 5]);
    await chali.sees(shown(chali, ".hovering"), /^Goblin \(1\)$/);
    await expect(shown(chali, ".hovering .caught")).toHaveCount(1);
    await picture(chali, "area-preview");
    await gm.willRoll(17, 1, 1, 17, 2, 2);
    await chali.page.mouse.up();

    await gm.finds("Goblin (1)", { hp: 9 });
    await gm.finds("Goblin (3)", { hp: 7 });
    await gm.finds("Goblin (2)", { hp: 12 });
    await gm.sees(gm.card("fireball"), /Goblin \(1\).*Goblin \(3\)/);
    await chali.sees(chali.card("fireball"), "Goblin (1) takes 3");
    expect(await chali.textOf(chali.card("fireball"))).not.toMatch(/Someone|\(3\)|takes 5/);
    expect([await chali.cards.count(), await shown(chali, ".hovering:not(.strikes)").count()]).toEqual([
      1, 0,
    ]);
  });

  test("hexagons, no grid and a GM with no canvas each resolve an attack", async ({ table }) => {
    const chali = await table.player();
    await layOut(table.gm, {}, { grid: { type: 2 } });
    await table.gm.leave();
    const gm = await table.join("Gamemaster", "&canvas=off");
    for (const [type, hp] of [
      [2, 9],
      [0, 6],
      [1, 3],
    ]) {
      await layOut(gm, {}, { grid: { type } });
      await chali.attack("strike", "Goblin (3)");
      await chali.isTold("Goblin (3) is out of reach");
      await gm.willRoll(17, 1, 1);
      await chali.attack("strike", "Goblin (1)");
      await chali.finds("Goblin (1)", { hp });
    }
  });
});

/** Starts the fight with Brenna to act, and gives her player. */
async function brennaFirst(table) {
  const { gm } = table;
  await gm.willRoll(20, 10, 5, 1);
  await gm.page.evaluate(() => game.combats.contents[0].startCombat());
  return table.join("Player One");
}

const isAt = (client, name, square) => expect.poll(() => squareOf(client, name)).toEqual(square);

test.describe("the map in Adventura", () => {
  test.use({ ruleset: "adventura" });

  test("a walk over rough ground and out of a threatened square is paid for, and answered once", async ({
    gm,
    table,
  }) => {
    await layOut(
      gm,
      { [WOLF]: [8, 4, { hidden: true }], [OSWIN]: [2, 8] },
      { regions: [terrain("sandy", [7, 2, 2, 2])] },
    );
    const brenna = await brennaFirst(table);
    await brenna.sees(brenna.card("Initiative"), "Road Bandit (1)");
    expect(await brenna.textOf(brenna.card("Initiative"))).not.toContain("Someone");
    await holdOver(brenna, brenna.token(BRENNA), [6, 3]);
    await brenna.sees(shown(brenna, "#ruler"), /Secondary · 1 sq left · Sandy · Provokes Road Bandit \(1\)$/);
    await picture(brenna, "ruler");
    await brenna.page.mouse.up();

    const card = gm.card(`${BRENNA} moves`);
    await gm.sees(card, /spends: Secondary.*Frost Wolf \(1\): ACA.*Road Bandit \(1\): ACA/);
    await brenna.sees(brenna.card(`${BRENNA} moves`), "spends: Secondary");
    expect(await brenna.cards.last().getByRole("button").count()).toBe(0);

    await gm.willRoll(1);
    await gm.button(/^Road Bandit/, card).click();
    await gm.sees(gm.cards.last(), "An Advantage Caused Attack");
    await expect(gm.button(/^Road Bandit/, card)).toHaveCount(0);
    await isAt(gm, BRENNA, [6, 3]);
  });

  test("a Zone is a Region that touches once in a Round, and Undo takes it and a knockback away", async ({
    gm,
    table,
  }) => {
    await layOut(gm, { [BANDIT]: [12, 3], [WOLF]: [12, 8] }, { walls: [wall([7, 0], [7, 9])] });
    await give(gm, BRENNA, "adventura-sample-items", "Wall of Thorns");
    const brenna = await brennaFirst(table);
    await brenna.openSheet(BRENNA);
    await dropOn(brenna, brenna.ability("Wall of Thorns"), [11, 3]);
    await expect(shown(brenna, '[data-region="Wall of Thorns"]')).toHaveCount(5);

    const { hp } = await gm.state(BANDIT);
    for (const column of [11, 12, 11, 10]) await walk(gm, BANDIT, [column, 3]);
    await gm.sees(gm.card(`${BANDIT} moves`), "Wall of Thorns reaches Road Bandit (1)");
    await expect(gm.cards.filter({ hasText: "reaches" })).toHaveCount(1);
    expect((await gm.state(BANDIT)).hp).toBeLessThan(hp);

    const [source, target] = await Promise.all(
      [BANDIT, BRENNA].map(async (name) => (await gm.state(name)).uuid),
    );
    const item = await gm.page.evaluate(async () => {
      const banes = await game.packs.find(({ collection }) => collection.includes("banes")).getDocuments();
      return banes.find(({ name }) => name === "Knockback").uuid;
    });
    const intent = { kind: "drop", item, source, targets: [target], choices: { squares: 5 } };
    await (
      await table.join("Assistant GM")
    ).emit({ type: "act", intent, privacy: "public", isForced: false });
    await isAt(brenna, BRENNA, [7, 3]);
    await gm.sees(gm.card("Knockback"), "is stopped after 2 sq, short of 5 sq");
    await gm.button("Undo", gm.card("Knockback")).click();
    await isAt(brenna, BRENNA, [9, 3]);

    await gm.button("Undo", gm.card("Wall of Thorns")).click();
    await expect(shown(brenna, "[data-region]")).toHaveCount(0);
  });
});
