import { inspect } from "./support/inspect";
import { expect, test, V14_ONLY } from "./support/test";

const TABLES = {
  adventura: "Name\tHealth\tSize\tWeapon\tLoot\nFen Stalker\t31\tlarge\tLongsword\t<b>a ring</b>",
  "dark-fantasy": "Name\tHP\tSize\tWeapon\tLoot\nFen Stalker\t31\tlarge\tLongsword (1d8)\t<b>a ring</b>",
};

/** What an import makes anew. */
function withoutIds({ system, prototypeToken, items }) {
  return { system, width: prototypeToken.width, items: items.map((item) => [item.name, item.system]) };
}

for (const [ruleset, cells] of Object.entries(TABLES)) {
  test.describe(`importing in ${ruleset}`, V14_ONLY, () => {
    test.use({ ruleset });

    test("makes creatures from a table and from a stat block, and one that is exported comes back the same", async ({
      gm,
      table,
    }) => {
      const importer = gm.window("importer-window");
      const paste = (text) => importer.locator("textarea").fill(text);
      await gm.tool("Import stat blocks");
      await inspect(gm, `importer-empty-${ruleset}`, importer);
      await paste(cells);
      await gm.sees(importer, "To create: 1. To replace: 0. Lines to look at: 1.");
      await gm.button("Import", importer).click();
      await gm.isTold("Creatures imported: 1.");
      expect(table.stored("Fen Stalker")).toMatchObject({
        prototypeToken: { width: 2 },
        system: {
          hp: { value: 31, max: 31 },
          description: "<p>Not imported: Loot: &lt;b&gt;a ring&lt;/b&gt;</p>",
        },
        items: [{ name: "Longsword", system: { damage: ruleset === "adventura" ? "1d10 + STR" : "1d8" } }],
      });

      await paste("");
      await gm.button("Try the example", importer).click();
      await gm.sees(importer, "To create: 1. To replace: 0. Lines to look at: 0.");
      await inspect(gm, `importer-${ruleset}`, importer);
      await gm.button("Import", importer).click();
      await expect(importer).toHaveCount(0);

      await gm.button("Bog Hound", await gm.worldEntry("Bog Hound")).click();
      await gm.button("Export as text", gm.sheet).click();
      const text = await gm.window("export-window").locator("textarea").inputValue();
      await inspect(gm, `export-${ruleset}`, gm.window("export-window"));
      await gm.closeWindows();
      await gm.tool("Import stat blocks");
      await paste(`${text.replace("Bog Hound", "Twin")}\n\nFen Stalker\nHP: 40`);
      await gm.sees(importer, "The world has a creature of this name.");
      await importer.getByLabel("What to do with it").last().selectOption("replace");
      await gm.sees(importer, "To create: 1. To replace: 1.");
      await gm.button("Import", importer).click();
      await gm.isTold("Creatures imported: 2.");
      expect(withoutIds(table.stored("Twin"))).toEqual(withoutIds(table.stored("Bog Hound")));
      expect(table.stored("Fen Stalker")).toMatchObject({
        system: { hp: { value: 40, max: 40 } },
        items: [{ name: "Longsword" }],
      });
    });
  });
}

test(
  "a paste of very many lines is read without being put in the box, a page at a time",
  V14_ONLY,
  async ({ gm }) => {
    await gm.tool("Import stat blocks");
    const importer = gm.window("importer-window");
    const rows = Array.from({ length: 25 }, (_, index) => `Hound ${index}\t${index + 1}`);
    await importer.locator("textarea").evaluate(
      (box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      },
      `Name\tTgh\n${rows.join("\n".repeat(500))}`,
    );
    await gm.sees(importer, "too long to be shown");
    await gm.sees(importer, "To create: 25.");
    await gm.button("Next", importer).click();
    await gm.sees(importer, "Creatures 21 to 25 of 25");
    await gm.button("Clear it", importer).click();
    await expect(importer.locator("textarea")).toHaveValue("");
  },
);
