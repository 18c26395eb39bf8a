import { expect, test, V13_ONLY } from "./support/test";

/** Runs in the page. Copies tokens to a new scene, each to the given column, and activates it. */
async function goToCellar(columns) {
  const [old] = game.scenes;
  const tokens = Object.entries(columns).map(([name, column]) => {
    const { _id, ...token } = old.tokens.getName(name).toObject();
    return { ...token, x: (column + 2) * 80, y: 320 };
  });
  const { _id, ...data } = old.toObject();
  await (await Scene.create({ ...data, name: "Cellar", active: false, tokens })).activate();
}

const hpInCellar = ({ page }, name) =>
  page.evaluate((wanted) => canvas.scene.tokens.getName(wanted).actor.system.hp.value, name);

test("an encounter that was left unstarted on an old scene has no part in the new one", async ({
  gm,
  table,
}) => {
  await gm.page.evaluate(goToCellar, { Chali: 1, "Goblin (1)": 11 });
  const chali = await table.player();
  await chali.attack("saber", "Goblin (1)");
  await chali.isTold(/Goblin \(1\) is out of reach: 20 m away/);

  await gm.page.evaluate(() => canvas.scene.tokens.getName("Chali").update({ x: 12 * 80 }));
  await gm.willRoll(19, 1, 1);
  await chali.attack("strike", "Goblin (1)");
  await expect.poll(() => hpInCellar(gm, "Goblin (1)")).toBe(9);
});

test.describe("a fight that has partly moved to a second scene", V13_ONLY, () => {
  test("is measured on the scene of each action, and nothing reaches from one to the other", async ({
    gm,
    table,
  }) => {
    await table.startFight();
    await gm.page.evaluate(goToCellar, { Chali: 1, "Goblin (1)": 11 });
    await gm.page.evaluate(() => canvas.scene.tokens.contents[1].update({ name: "Lurker" }));
    await gm.page.evaluate(() => TokenDocument.createCombatants([canvas.scene.tokens.getName("Lurker")]));
    const chali = await table.player();

    await chali.attack("saber", "Lurker");
    await chali.isTold(/Lurker is out of reach: 20 m away/);
    await chali.drag(chali.ability("strike"), chali.row("Goblin (2)"));
    await chali.isTold("Goblin (2) is on another scene.");

    await gm.willRoll(19, 1, 1);
    await chali.attack("bow", "Lurker");
    await expect.poll(() => hpInCellar(gm, "Lurker")).toBeLessThan(12);
    await chali.attack("bow", "Lurker");
    await chali.isTold(/standard action/);
  });

  test("ends for a bystander what it gave them", async ({ gm, table }) => {
    await gm.page.evaluate(() => game.combats.contents[0].combatants.getName("Goblin (3)").delete());
    await table.startFight();
    const { uuid } = await gm.state("Goblin (3)");
    await gm.page.evaluate(
      (target) => trivium.applyEffect("Dazzled", { targets: [target], rounds: 3 }),
      uuid,
    );
    await gm.finds("Goblin (3)", { states: ["dazzled"] });
    await gm.page.evaluate(goToCellar, { Chali: 1 });

    await gm.page.evaluate(() => game.combats.contents[0].delete());
    await gm.finds("Goblin (3)", { states: [] });
  });
});
