import { valueAt } from "../../src/engine/core/changes/paths";
import { editSheet } from "./support/sheets";
import { expect, test, V13_ONLY } from "./support/test";

/** Opens the sheet of a new actor. */
function create(gm, type, system) {
  return gm.page.evaluate(
    async (data) => {
      const actor = await Actor.create(data);
      await actor.sheet.render({ force: true });
    },
    { name: "Wren", type, system },
  );
}

test.describe("a sign in a pool or a tally", V13_ONLY, () => {
  const GAMES = {
    "dark-woods": [
      "darkWoodsCharacter",
      {},
      [
        ["hp.value", "-5", 15],
        ["hp.value", "+2", 17],
        ["hp.value", "-40", 0],
        ["attributes.agility", "+12", 12],
      ],
    ],
    adventura: [
      "adventuraHero",
      {},
      [
        ["hp.value", "-5", 15],
        ["hp.value", "=-5", -5],
        ["hp.value", "-2", -7],
        ["morale", "+1", 8],
      ],
    ],
    "dark-fantasy": [
      "darkFantasyCharacter",
      { experience: 900 },
      [
        ["experience", "+350", 1250],
        ["lp.value", "-2", 5],
      ],
    ],
  };
  for (const [ruleset, [type, system, steps]] of Object.entries(GAMES))
    test.describe(ruleset, () => {
      test.use({ ruleset });
      test("is a change, and leaving the field is none", async ({ gm, table }) => {
        await create(gm, type, system);
        for (const [path, typed, value] of steps) {
          const field = gm.sheet.locator(`[name="system.${path}"]`);
          const stored = () => valueAt(table.stored("Wren").system, path);
          await gm.type(field, typed);
          await expect.poll(stored).toBe(value);
          await expect(field).toHaveValue(String(value));
          await field.dispatchEvent("change");
          await gm.settled();
          expect(stored()).toBe(value);
        }
      });
    });
});

test("tokens follow a name and a picture that they have not been given apart", async ({ gm, table }) => {
  const chali = await table.player();
  await editSheet(chali);
  await chali.type(chali.sheet.getByLabel("Name"), "Wren");
  await gm.token("Wren").waitFor();
  expect(table.stored("Wren").prototypeToken.name).toBe("Wren");

  const [img, mask] = ["darkWoodsCreature", "darkWoodsParty"].map(
    (type) => `systems/trivium/icons/types/${type}.svg`,
  );
  await gm.page.evaluate(
    async (pictures) => {
      await canvas.scene.tokens
        .getName("Goblin (2)")
        .update({ name: "Beggar", "texture.src": pictures.mask });
      await game.actors.getName("Goblin").update({ name: "Imp", img: pictures.img });
    },
    { img, mask },
  );
  await gm.token("Imp (1)").waitFor();
  const pictureOf = (token) =>
    table.server.world.Scene[0].tokens.find(({ name }) => name === token).texture.src;
  expect(["Imp (1)", "Beggar"].map(pictureOf)).toEqual([img, mask]);
  expect(table.stored("Imp").prototypeToken).toMatchObject({ name: "Imp", texture: { src: img } });
});

test("the GM is told once of a unit that is not known", async ({ gm }) => {
  await gm.page.evaluate(async () => void (await canvas.scene.update({ "grid.units": "cubits" })));
  await gm.hud("Grum", "Prone");
  await gm.isTold("is measured in “cubits”");
  await gm.hud("Chali", "Prone");
  await gm.finds("Chali", { states: ["prone"] });
  expect(await gm.page.locator("#notifications li").count()).toBe(0);
});
