import { inspect } from "../support/inspect";
import { editSheet } from "../support/sheets";
import { expect, test, V13_ONLY } from "../support/test";

test.describe("planned encounters and arrivals", () => {
  const tokens = (table) => table.server.world.Scene[0].tokens;
  const rows = (table) => table.server.world.Combat[0].combatants;

  test("an encounter is weighed, saved by name and placed hidden, with the party in the tracker", async ({
    gm,
    table,
  }) => {
    await gm.page.evaluate(async () => void (await game.combats.contents[0].delete()));
    await gm.tool("Plan an encounter");
    const plan = gm.window("plan-sheet");
    await gm.type(plan.getByLabel("Name", { exact: true }), "Toll bridge");
    await plan.getByRole("searchbox").fill("TROLL");
    await gm.button("Add Troll", plan).click();
    await plan.getByRole("searchbox").fill("gob");
    await gm.sees(gm.entry("Goblin", plan.locator(".candidates")), "World");
    await gm.button("Add Goblin", plan).dblclick();
    await gm.sees(gm.entry("Goblin", plan.locator(".line-up")).locator(".count"), "2");
    await gm.sees(plan.locator(".gauge"), /Fair fight 120/i);
    await gm.sees(plan.locator(".heroes"), /Chali.*Grum/);
    await plan.getByLabel("Place them hidden").check();
    await plan.getByRole("searchbox").fill("");
    await inspect(gm, "encounter-builder", plan);

    await gm.reload();
    await gm.drag(await gm.worldEntry("Toll bridge"), gm.page.locator(".map"), {
      position: { x: 100, y: 100 },
    });
    await gm.isTold("added to the tracker: 3.");
    const placed = tokens(table).slice(5);
    expect(placed.map(({ name, hidden }) => [name, hidden])).toEqual([
      ["Troll (1)", true],
      ["Goblin (4)", true],
      ["Goblin (5)", true],
    ]);
    expect(new Set(placed.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
    expect(rows(table).map(({ hidden }) => hidden)).toEqual([false, false, true, true, true]);
  });

  test("a creature splits into a twin beside it, and Undo takes the twin away", async ({ gm }) => {
    await gm.drag(await gm.packEntry("Bestiary", "Slime, Sticky Tar"), gm.page.locator(".map"), {
      position: { x: 900, y: 100 },
    });
    await gm.openSheet("Slime, Sticky Tar (1)");
    const hp = 9;
    await gm.type(gm.sheet.getByRole("textbox", { name: "Hit Points" }), String(hp));
    await gm.finds("Slime, Sticky Tar (1)", { states: ["injured"] });
    await gm.button(/^split/, gm.sheet).click();
    await gm.token("Slime, Sticky Tar (2)").waitFor();
    await gm.finds("Slime, Sticky Tar (2)", { hp: 4 });

    await gm.button("Undo", gm.card("split")).click();
    await gm.token("Slime, Sticky Tar (2)").waitFor({ state: "detached" });
    await gm.finds("Slime, Sticky Tar (1)", { hp });
  });
});

test.describe("companions, forms, summons and environments", V13_ONLY, () => {
  async function dropOnCompany(gm, name, list) {
    await gm.openSheet("Chali");
    await gm.button("Company", gm.sheet).click();
    await gm.drag(await gm.packEntry("Bestiary", name), gm.sheet.locator(`[data-drop=${list}]`));
    await gm.sees(gm.sheet.locator(`[data-drop=${list}]`), name);
  }

  async function giveToChali(gm, name) {
    await gm.drag(await gm.packEntry("Template Abilities", name), gm.token("Chali"));
    await gm.finds("Chali", { items: { [name]: {} } });
  }

  test("a companion belongs to its player, who pays for it to fight, and a form has its own body", async ({
    gm,
    table,
  }) => {
    await gm.page.evaluate(
      async () => void (await game.actors.getName("Chali").update({ "system.actionPoints": 60 })),
    );
    await dropOnCompany(gm, "Wolf", "companions");
    await dropOnCompany(gm, "Bear, Black", "forms");
    await giveToChali(gm, "wild transformation");
    expect(table.stored("Chali's Wolf")).toMatchObject({
      ownership: { [table.userId("Player One")]: 3 },
      prototypeToken: { actorLink: true, disposition: 1 },
    });

    const chali = await table.player();
    await chali.button("Company", chali.sheet).click();
    await inspect(chali, "company", chali.sheet);
    const recruit = chali.button(/Fight for/, chali.sheet);
    const price = await chali.figureIn(recruit, /(\d+)/);
    await recruit.click();
    await chali.sees(chali.sheet.locator("[data-drop=companions]"), "Fighting");
    await gm.finds("Chali", { actionPoints: 60 - price });

    await chali.button("Abilities", chali.sheet).click();
    await chali.button(/^wild transformation/, chali.sheet).click();
    await chali.button("Use", chali.dialog).click();
    const { toughness } = table.stored("Chali").items.find(({ name }) => name === "Bear, Black")
      .system.attributes;
    await gm.finds("Chali", { hp: toughness, max: toughness });
    await expect(chali.entry("saber", chali.sheet.locator("[data-page=abilities]"))).toHaveCount(0);
    await inspect(chali, "in-form", chali.sheet);

    await gm.button("Bear, Black", gm.sheet.locator("[data-drop=forms]")).click();
    await inspect(gm, "form", gm.itemSheet);
    await gm.itemSheet.getByLabel("Close").click();
    await editSheet(gm);
    await gm.button("Remove Bear, Black", gm.sheet).click();
    await gm.button("Yes", gm.dialog).click();
    await gm.finds("Chali", { hp: 18, max: 18, states: [] });
    expect(table.stored("Chali").items.filter(({ system }) => system.form)).toEqual([]);
  });

  test("a summoned creature arrives once, on its caller's side, in its player's hands", async ({
    gm,
    table,
  }) => {
    await giveToChali(gm, "summon steed");
    const secondTab = await table.join("Gamemaster");
    const chali = await table.player();
    await chali.button(/^summon steed/, chali.sheet).click();
    await chali.dialog.getByLabel("Creature that comes").selectOption("Unicorn");
    await chali.button("Use", chali.dialog).click();
    await expect.poll(() => table.server.world.Combat[0].combatants.length).toBe(6);
    const steed = table.server.world.Scene[0].tokens.at(-1);
    expect(steed).toMatchObject({ name: "Unicorn (1)", disposition: 1, actorLink: false });
    await chali.openSheet(steed.name);
    await chali.type(chali.sheet.getByRole("textbox", { name: "Hit Points" }), "3");
    await gm.finds(steed.name, { hp: 3 });
    await secondTab.reload();
    expect([
      table.server.world.Scene[0].tokens.length,
      table.server.world.Combat[0].combatants.length,
    ]).toEqual([6, 6]);
  });

  test("a scene's environment is ticked or dropped, and reaches the rolls made there", async ({ gm }) => {
    await gm.tool("Environment of this scene");
    await gm.dialog.getByLabel("Jungle").check();
    await inspect(gm, "scene-environment", gm.dialog);
    await gm.button("Save", gm.dialog).click();
    await gm.isTold("The environment of A clearing: Jungle.");
    await gm.drag(await gm.packEntry("Environments", "darkness"), gm.page.locator(".map"), {
      position: { x: 900, y: 100 },
    });
    await gm.isTold("Darkness, Jungle.");

    await gm.openSheet("Grum");
    await gm.willRoll(4);
    await gm.attack("warhammer", "Goblin (2)");
    await gm.sees(gm.card("warhammer"), "Darkness −2");
  });
});
