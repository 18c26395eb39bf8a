import { inspect } from "../support/inspect";
import { layOut } from "../support/map";
import { expect, test, V13_ONLY } from "../support/test";

const PASTE = [
  "BOG HOUND",
  "It hunts by <b>smell</b>.",
  "Agi\tPer\tStr\tCrd\tTgh\tPwr",
  "12\t13\t11\t−1\t18\t2d6+1",
  "bite (melee vs Agi; +1/2 Pwr; hit: grabbed",
  "1 turn): It holds on.",
  "",
  "goblin",
  "Agi 15, Per 9, Str 7, Crd +3, Tgh 14, Pwr 1d6+2",
  "",
  "Troll",
  "Agi 8, Per 8, Str 17, Crd 0, Tgh 44, Pwr 4d6",
  "howl (ranged vs Per",
].join("\r\n");

test.describe("the stat-block importer", V13_ONLY, () => {
  async function paste(gm, text) {
    const importer = gm.window("importer-window");
    await importer.locator("textarea").fill(text);
    return importer;
  }

  test("creates and replaces nothing until the GM confirms, and then gives working actors", async ({
    gm,
    table,
  }) => {
    const before = structuredClone(table.server.world.Actor);
    await gm.tool("Import stat blocks");
    const importer = await paste(gm, PASTE);
    await gm.sees(importer, "To create: 2. To replace: 1. Lines to look at: 1.");
    await gm.sees(importer.locator(".problems"), "Line 13: The keywords have no closing bracket.");
    await importer.getByLabel("Name").first().fill("Bog Hound");
    await gm.page.keyboard.press("Tab");
    await inspect(gm, "importer", importer);
    expect(table.server.world.Actor).toEqual(before);

    await gm.button("Import", importer).click();
    await gm.isTold("Creatures imported: 3.");
    expect(table.stored("Bog Hound").system).toMatchObject({
      attributes: {
        agility: 12,
        perception: 13,
        strength: 11,
        coordination: -1,
        toughness: 18,
        power: "2d6+1",
      },
      isEstimated: false,
      description: "<p>It hunts by &lt;b&gt;smell&lt;/b&gt;.</p>",
    });
    expect(table.stored("Goblin").system).toMatchObject({
      attributes: { agility: 15 },
      isEstimated: false,
    });
    await gm.finds("Goblin (2)", { hp: 14, max: 14 });
    expect(table.stored("Troll")).toMatchObject({
      prototypeToken: { width: 2 },
      system: { hp: { value: 44 } },
    });
    expect(table.stored("Troll").items.map(({ name }) => name)).toContain("regenerates");
    await gm.sees(importer, "To create: 0. To replace: 0.");

    await gm.sees(await paste(gm, `${PASTE})`), "To create: 0. To replace: 1. Lines to look at: 0.");
    await gm.button("Import", importer).click();
    await gm.isTold("Creatures imported: 1.");
    expect(table.stored("Troll").items.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["howl", "regenerates"]),
    );

    await gm.closeWindows();
    await gm.drag(await gm.worldEntry("Bog Hound"), gm.page.locator(".map"), {
      position: { x: 900, y: 100 },
    });
    await gm.token("Bog Hound (1)").waitFor();
    await layOut(gm, { "Bog Hound (1)": [9, 2] });
    await gm.openSheet("Bog Hound (1)");
    await gm.willRoll(16, 2, 3);
    await gm.attack("bite", "Chali");
    await gm.finds("Chali", { hp: 9, states: ["grabbed"] });
  });

  test("figures with no name go to the creature whose sheet asked, and too long a paste is refused", async ({
    gm,
    table,
  }) => {
    await gm.openSheet("Goblin (1)");
    await gm.button(/Paste the book's figures/, gm.sheet).click();
    await gm.sees(await paste(gm, "x".repeat(500_001)), "at most 500000 characters");
    const importer = await paste(gm, "Agi 15, Per 9, Str 7, Crd +3, Tgh 14, Pwr 1d6+2");
    await gm.sees(importer, "To replace: 1.");
    await gm.button("Import", importer).click();
    await gm.finds("Goblin (3)", { max: 14 });
    await expect(gm.sheet.locator(".masthead .badge")).toHaveCount(0);

    await gm.button("Export as text", gm.sheet).click();
    const text = await gm.window("export-window").locator("textarea").inputValue();
    await gm.closeWindows();
    await gm.tool("Import stat blocks");
    await gm.sees(
      await paste(gm, text.replace("Goblin", "Twin")),
      "To create: 1. To replace: 0. Lines to look at: 0.",
    );
    await gm.button("Import", importer).click();
    await expect(importer).toHaveCount(0);
    const [twin, goblin] = ["Twin", "Goblin"].map((name) => {
      const { system, items } = table.stored(name);
      return [
        system.attributes,
        system.profile,
        system.description,
        items.map((item) => [item.name, item.system]),
      ];
    });
    expect(twin).toEqual(goblin);
  });
});
