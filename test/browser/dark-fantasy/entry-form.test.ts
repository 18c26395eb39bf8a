import { inspect } from "../support/inspect";
import { layOut } from "../support/map";
import { editSheet, playSheet } from "../support/sheets";
import { expect, test, V14_ONLY } from "../support/test";

const [ALDRIC, ROBBER, WOLF] = ["Aldric Stone", "Highway Robber (1)", "Grey Wolf (1)"];

test.describe("Dark Fantasy's item form", V14_ONLY, () => {
  test.use({ ruleset: "dark-fantasy" });

  test("makes a fireball that is listed, is aimed on the map, and is halved by a save", async ({ gm }) => {
    const form = gm.itemSheet;
    const box = (label) => form.getByLabel(label, { exact: true });
    const choose = (name, option) => form.getByRole("combobox", { name, exact: true }).selectOption(option);
    const addPart = (kind) => gm.button(new RegExp(`${kind}$`), form.locator(".part-kinds")).click();
    await layOut(gm, { [ALDRIC]: [1, 1], "Wren Ashby": [1, 2], [ROBBER]: [6, 4], [WOLF]: [7, 4] });
    await gm.openSheet(ALDRIC);
    await editSheet(gm);
    await gm.button("Add to Magic and deeds", gm.sheet).click();

    await gm.type(box("Name"), "Fireball");
    await choose("Type", "Mystic");
    await addPart("Damage");
    await gm.type(box("Amount"), "2d6");
    await choose("Kind of damage", "Fire");
    await choose("Save", "Fire");
    await gm.type(box("Difficulty"), "12");
    await addPart("Range");
    await addPart("Burst");
    await gm.sees(form, /2d6 Fire damage \(Fire save 12 halves\).*Range 30.*within 10/);
    await inspect(gm, "dark-fantasy-fireball-form", form);
    await form.getByLabel("Close").click();
    await playSheet(gm);
    await gm.sees(gm.ability("Fireball"), "2d6 Fire damage");
    await inspect(gm, "dark-fantasy-fireball-row", gm.sheet);
    await gm.closeWindows();

    const [robber, wolf] = [await gm.state(ROBBER), await gm.state(WOLF)];
    await gm.token(ALDRIC).click();
    await gm.action("Fireball").click();
    await gm.token(ROBBER).hover();
    await gm.sees(gm.page.locator(".targeting .instruction"), WOLF);
    // The robber's save and damage, and then the wolf's.
    await gm.willRoll(2, 3, 3, 19, 3, 3);
    await gm.token(ROBBER).click();
    await gm.finds(ROBBER, { hp: robber.hp - 6 });
    await gm.finds(WOLF, { hp: wolf.hp - 3 });
    await inspect(gm, "dark-fantasy-fireball-card", gm.card("Fireball"));
  });

  test("keeps a weapon's rare fields folded until they are asked for", async ({ gm }) => {
    const form = gm.itemSheet;
    await gm.openSheet(ALDRIC);
    await editSheet(gm);
    await gm.button("Edit", gm.ability("Longsword")).click();
    await inspect(gm, "dark-fantasy-weapon-form", form);
    await expect(form.getByLabel("Needs a hold")).toHaveCount(0);
    await gm.button(/More fields/, form).click();
    await form.getByLabel("Needs a hold").check();

    await gm.button(/Rider/, form).click();
    await gm.type(form.getByLabel("Chance in 100"), "30");
    await form.getByLabel("Leaves the state").selectOption("Prone");
    await gm.type(form.getByLabel("Push in feet"), "far");
    await gm.isTold("far");
    await gm.sees(form, "On a hit: Prone until removed. It happens 30 times in 100.");
    await gm.finds(ALDRIC, {
      items: { Longsword: { needsHold: true, rider: { chance: 30, state: "prone", push: "" } } },
    });
    await inspect(gm, "dark-fantasy-rider-form", form);
  });
});
