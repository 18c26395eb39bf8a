import { inspect } from "./support/inspect";
import { editSheet } from "./support/sheets";
import { expect, test } from "./support/test";

test.describe("sheets", () => {
  const stored = (table, name) => table.stored(name);

  test("new heroes are linked, friendly and sighted, and creatures are not", async ({ gm, table }) => {
    await gm.panel("World");
    for (const kind of ["Dark Woods character", "Dark Woods creature"]) {
      await gm.button(`+ ${kind}`).click();
      await gm.sees(
        gm.sheet.locator(".item-name"),
        /strike distract grab coup de grace evade escape borrow release rearm/,
      );
      await gm.closeWindows();
    }

    const hero = { actorLink: true, disposition: 1, sight: { enabled: true }, bar1: { attribute: "hp" } };
    expect(stored(table, "Dark Woods character").prototypeToken).toMatchObject(hero);
    const creature = { actorLink: false, disposition: -1, appendNumber: true };
    expect(stored(table, "Dark Woods creature").prototypeToken).toMatchObject(creature);
  });

  test("text in a number field gets a message, and the field gets its value back", async ({ table }) => {
    const chali = await table.player();
    await editSheet(chali);
    const before = await table.storedPlay();
    for (const [label, typed, message, kept] of [
      ["Agility", "nimble", "Agility needs a whole number, and “nimble” is not one.", "13"],
      ["Hit Points", "", "Hit Points needs a whole number", "18"],
      ["Toughness", "0", "Toughness must be from 1", "18"],
      ["Power", "2d8", "“2d8” is not a Power.", "2d6+1"],
      ["Name", "  ", "A name cannot be blank.", "Chali"],
    ]) {
      const field = chali.sheet.getByRole("textbox", { name: label, exact: true });
      await chali.type(field, typed);
      await chali.isTold(message);
      await expect(field).toHaveValue(kept);
    }
    expect(await table.storedPlay()).toEqual(before);

    await chali.type(chali.sheet.getByRole("textbox", { name: "Coordination" }), " −１ ");
    await chali.type(chali.sheet.getByRole("textbox", { name: "Power" }), "3D6 + 2");
    await expect
      .poll(() => stored(table, "Chali").system.attributes)
      .toMatchObject({ coordination: -1, power: "3d6+2" });
  });

  test("a jump that barely reaches hangs, and a typed persona is held to its opposite", async ({ table }) => {
    const chali = await table.player();
    await chali.button("Jump a gap", chali.sheet).click();
    await chali.dialog.getByLabel("Width of the gap").fill("6");
    await inspect(chali, "jump", chali.dialog);
    await chali.button("Use", chali.dialog).click();
    await chali.sees(chali.card("Jump a gap"), "Chali can jump just 6 m, and hangs from the far edge.");
    await chali.finds("Chali", { states: ["exposed"] });
    await chali.button("Let go", chali.sheet).click();
    await chali.finds("Chali", { states: [] });

    await editSheet(chali);
    for (const line of ["cowardly (persona)", "bold (persona; not cowardly)"]) {
      await chali.sheet.locator(".new-line input").fill(line);
      await chali.page.keyboard.press("Enter");
      await chali.settled();
    }
    await chali.isTold("Chali is cowardly");
    expect(stored(table, "Chali").items.map(({ name }) => name)).not.toContain("bold");
  });

  test("another user's update leaves the tab, the scroll, the focus and the typed text alone", async ({
    gm,
    table,
  }) => {
    const chali = await table.player();
    await editSheet(chali);
    const gmUpdates = async (changes) => {
      await gm.page.evaluate((update) => game.actors.getName("Chali").update(update), changes);
      await chali.sees(
        chali.sheet.locator(".thresholds"),
        `Injured below ${changes["system.attributes.toughness"] / 2}`,
      );
    };
    await chali.sheet.evaluate((sheet) => (sheet.style.height = "420px"));
    // The list is found and used in one step, because a redraw between the two would replace it.
    const list = ".tab[data-tab=abilities]";
    await chali.sheet.evaluate((sheet, tab) => sheet.querySelector(tab).scrollTo({ top: 60 }), list);
    const agility = chali.sheet.getByRole("textbox", { name: "Agility" });
    await agility.fill("1");

    await gmUpdates({ "system.attributes.toughness": 30 });
    await chali.page.keyboard.type("5");
    expect(await chali.sheet.evaluate((sheet, tab) => sheet.querySelector(tab).scrollTop, list)).toBe(60);
    await chali.page.keyboard.press("Tab");
    await expect
      .poll(() => stored(table, "Chali").system.attributes)
      .toMatchObject({ agility: 15, toughness: 30 });

    // Tab has reached a button, and the next one selects all of Perception. Both outlast a redraw.
    await gmUpdates({ "system.attributes.toughness": 32 });
    await chali.page.keyboard.press("Tab");
    await gmUpdates({ "system.attributes.toughness": 34 });
    await chali.page.keyboard.type("9\n");
    await expect.poll(() => stored(table, "Chali").system.attributes.perception).toBe(9);

    await chali.button("Notes", chali.sheet).click();
    await chali.sheet.locator("prose-mirror").click();
    await chali.page.keyboard.type("Owes Grum");
    await gmUpdates({ "system.attributes.toughness": 40 });
    await chali.page.keyboard.type(" a drink");
    await chali.sheet.locator(".kind").click();
    await expect.poll(() => stored(table, "Chali").system.description).toContain("Owes Grum a drink");
  });

  test("saving twice with effects active stores no derived value and drops no modifier", async ({
    gm,
    table,
  }) => {
    await gm.hud("Grum", "Defending");
    await gm.openSheet("Grum");
    await editSheet(gm);
    await gm.button("Inventory", gm.sheet).click();
    await gm.button("gambeson", gm.sheet).click();
    for (const count of [1, 2]) {
      await gm.button(/Add/, gm.itemSheet).click();
      await expect(gm.itemSheet.locator(".bonus")).toHaveCount(count);
    }
    await gm.type(gm.itemSheet.getByLabel("Modifier", { exact: true }).last(), "-2");
    await gm.sees(gm.sheet.locator(".attributes"), "now +0");
    await gm.itemSheet.getByLabel("What it changes").first().selectOption("Strength as a defense");
    await gm.sees(gm.sheet.locator(".attributes"), "now 19");
    await gm.itemSheet.getByLabel("Close").click();
    for (const points of ["7", "8"]) {
      await gm.type(gm.sheet.getByLabel("Action Points"), points);
      await gm.finds("Grum", { actionPoints: Number(points) });
    }

    const bonuses = [
      { stat: "strength", value: 1 },
      { stat: "coordination", value: -2 },
    ];
    await gm.finds("Grum", { hp: 26, max: 26, items: { gambeson: { bonuses } } });
    expect(stored(table, "Grum").system.attributes).toMatchObject({
      strength: 13,
      coordination: 1,
      toughness: 20,
    });
  });

  test("every pack entry survives its data model whole, and opens", async ({ gm, table }) => {
    const packs = Object.entries(table.packs).filter(([, [first]]) => first.system);
    const opened = await gm.page.evaluate(async (listed) => {
      const systems = {};
      for (const [pack, documents] of listed) {
        const seenTypes = new Set();
        for (const { _id, _key } of documents) {
          const { type } = game.packs.get(`trivium.${pack}`).metadata;
          const document = await foundry.utils.fromUuid(`Compendium.trivium.${pack}.${type}.${_id}`);
          systems[_key] = document.toObject();
          if (!seenTypes.has(document.type)) await (await document.sheet.render({ force: true })).close();
          seenTypes.add(document.type);
        }
      }
      return systems;
    }, packs);

    // Cleaning respells the entities in a description, and nothing else may differ.
    const dataOf = ({ system: { description, ...system }, items }) => ({
      system,
      ...(items && { items: items.map(dataOf) }),
    });
    for (const document of packs.flatMap(([, documents]) => documents)) {
      expect(opened[document._key]).toMatchObject(dataOf(document));
    }
  });
});
