import { inspect } from "./support/inspect";
import { expect, test, V13_ONLY, V14_ONLY } from "./support/test";

const SLOWLY = { timeout: 120_000 };

const select = (window, name) => window.getByRole("combobox", { name, exact: true });
const stored = (table) => table.stored("New encounter").system;

test.describe("the encounter builder in Adventura", V14_ONLY, () => {
  test.use({ ruleset: "adventura" });

  test("finds and filters creatures, and suggests a group that one click places", async ({ gm, table }) => {
    test.slow();
    await gm.tool("Plan an encounter");
    const plan = gm.window("plan-sheet");
    const words = () => plan.locator(".candidates .keywords").allTextContents();
    const allHave = (word) => async () =>
      (await words()).length > 2 && (await words()).every((row) => row.includes(word));
    await plan.getByRole("searchbox").fill("Undead");
    await expect.poll(allHave("Undead")).toBe(true);
    await plan.getByRole("searchbox").fill("swamp");
    await gm.sees(plan.locator(".candidates"), "Crocodile");
    await expect(gm.entry("Bat Swarm", plan)).toHaveCount(0);
    await gm.button("Clear", plan).click();
    await select(plan, "Role").selectOption("Brute");
    await gm.type(plan.getByLabel("Threat, at least"), "0,5");
    await expect.poll(allHave("Brute")).toBe(true);
    expect(Number(await plan.locator(".candidates .figure b").first().innerText())).toBeGreaterThanOrEqual(
      0.5,
    );

    await gm.button("Suggest", plan).click();
    await gm.button("Cancel", plan).click();
    await gm.sees(plan.locator(".status"), "Suggest fills the line-up");
    expect(stored(table).creatures).toEqual([]);

    await select(plan, "Difficulty (chance to win)").selectOption("hard");
    await select(plan, "What").selectOption("undead");
    await gm.button("Suggest", plan).click();
    await expect(plan.locator(".status")).toHaveText(/the party wins \d+%/, SLOWLY);
    await inspect(gm, "encounter-suggested", plan);
    const count = stored(table).creatures.reduce((total, line) => total + line.count, 0);
    await gm.button("Place on the map", plan).click();
    await gm.isTold(`added to the tracker: ${count}.`);
  });
});

test.describe("the encounter builder in Dark Fantasy", V13_ONLY, () => {
  test.use({ ruleset: "dark-fantasy" });

  test("picks heroes, makes a creature, and places it a step stronger", async ({ gm, table }) => {
    test.slow();
    await gm.tool("Plan an encounter");
    const plan = gm.window("plan-sheet");
    const heroes = plan.locator(".heroes").getByRole("checkbox");
    await heroes.first().uncheck();
    await expect.poll(() => stored(table).heroes.length).toBe((await heroes.count()) - 1);

    await gm.button("New creature", plan).click();
    await gm.dialog.getByLabel("Name").fill("Mire Hulk");
    await gm.dialog.getByLabel("Role").selectOption("brute");
    await gm.dialog.getByLabel("Threat").fill("2");
    await inspect(gm, "new-creature", gm.dialog);
    await gm.button("Create", gm.dialog).click();
    await gm.sees(gm.sheet.locator(".profile"), /Brute.*Threat (1\.[89]|2)/);
    const { hp } = structuredClone(table.stored("Mire Hulk").system);
    await gm.button("A step weaker", gm.sheet).click();
    await gm.sees(gm.sheet.locator(".profile"), "Step −1");
    await inspect(gm, "creature-stepped", gm.sheet);
    await gm.button("A step stronger", gm.sheet).click();
    await expect.poll(() => table.stored("Mire Hulk").system).toMatchObject({ hp, steps: { count: 0 } });
    await gm.button("Measure its threat", gm.sheet).click();
    await expect(gm.page.getByText(/Mire Hulk has a threat of/)).toBeVisible(SLOWLY);
    await gm.sheet.getByLabel("Close").click();

    await gm.button("Make Mire Hulk stronger", plan).click();
    await gm.sees(plan.locator(".strength"), "+1");
    await gm.button("Place on the map", plan).click();
    await gm.isTold("added to the tracker: 1.");
    const { delta } = table.server.world.Scene[0].tokens.at(-1);
    expect(delta.system).toMatchObject({ hp: { max: Math.round(hp.max * 1.2) }, steps: { count: 1 } });
    expect(table.stored("Mire Hulk").system.hp).toEqual(hp);
  });
});
