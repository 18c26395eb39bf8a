// Takes every picture in docs/images/, by doing what the manual tells its reader to do.

import { join } from "node:path";
import { ROOT } from "../../tools/paths";
import { endFight } from "../browser/support/belongings";
import { editSheet } from "../browser/support/sheets";
import { expect, test } from "../browser/support/test";
import { skipTo } from "../browser/support/turns";

/** The practice table's own hints are no part of Trivium. */
const style = "p.help { visibility: hidden }";

/** A map is far smaller as a JPEG, and a window's text is sharper as a PNG. */
function save(subject, name) {
  const quality = name.endsWith(".jpg") ? 62 : undefined;
  return subject.screenshot({
    path: join(ROOT, "docs", "images", name),
    quality,
    style,
    animations: "disabled",
  });
}

async function declineTour(...clients) {
  for (const client of clients) await client.button("No thanks").click();
}

function untilStill({ page }) {
  return expect(page.locator(".scrolling-text, #notifications li")).toHaveCount(0);
}

test.use({ ruleset: "blank" });

test("the three clicks", async ({ gm }) => {
  const welcome = gm.window("welcome");
  await save(welcome, "welcome.jpg");
  await gm.button(/^The Dark Woods/, welcome).click();
  await gm.button("Set it up", welcome).click();
  await gm.willRoll(14, 3, 2, 2, 2);
  await gm.button("Attack", welcome).click();
  await gm.card("longsword").waitFor();
  await gm.settled();
  await gm.closeWindows();
  await save(gm.card("longsword"), "card.png");
});

test("the GM's fight", async ({ table }) => {
  const [gm] = await table.starter("adventura");
  await declineTour(gm);
  await skipTo(gm, "Frost Wolf (1)");
  await gm.page.locator(".plan-on-map").waitFor({ state: "attached" });
  await untilStill(gm);
  await save(gm.page, "plan.jpg");
  await save(gm.tracker, "tracker.png");
});

test("an attack from the bar", async ({ table }) => {
  const [gm] = await table.starter("dark-woods");
  await declineTour(gm);
  await table.startFight();
  await gm.token("Maerith the Paladin").click();
  await gm.button("Begin turn", gm.bar).click();
  await gm.willRoll(18, 2, 1, 1, 1);
  await gm.action("longsword").click();
  await gm.token("Goblin (1)").click();
  await gm.card("longsword").waitFor();
  await gm.settled();
  await gm.endTurn();
  await gm.isActing("Ysolwen the Elf");
  await gm.token("Ysolwen the Elf").click();
  await untilStill(gm);
  await gm.action("bow").click();
  await gm.page.locator(".targeting").getByRole("group").first().waitFor();
  await gm.page.mouse.move(0, 0);
  await save(gm.page, "action-bar.jpg");
});

test("a player's defense", async ({ table }) => {
  const [gm, player] = await table.starter("adventura");
  await declineTour(gm, player);
  await skipTo(gm, "Road Bandit (1)");
  await gm.willRoll(17, 2, 1, 1, 1);
  await gm.action(1).click();
  await gm.token("Brenna Holt").click();
  await save(player.prompts, "question.png");
});

test("a player's turn", async ({ table }) => {
  const [gm, player] = await table.starter("adventura");
  await declineTour(gm, player);
  await skipTo(gm, "Road Bandit (2)");
  await gm.endTurn();
  await player.button("End turn", player.bar).waitFor();
  await untilStill(player);
  await player.action(1).click();
  await player.page.locator(".targeting").getByRole("group").first().waitFor();
  await player.page.mouse.move(0, 0);
  await save(player.page, "player-turn.jpg");
  await player.page.keyboard.press("Escape");
  await save(await player.openSheet("Brenna Holt"), "sheet.png");
});

test("after the fight", async ({ table }) => {
  const [gm, player] = await table.starter("adventura");
  await declineTour(gm, player);
  await skipTo(gm, "Road Bandit (1)");
  const health = {
    "Road Bandit (1)": "0",
    "Road Bandit (2)": "0",
    "Frost Wolf (1)": "0",
    "Brenna Holt": "9",
  };
  for (const [name, left] of Object.entries(health)) {
    await gm.type(gm.row(name).getByLabel(`Health of ${name}`), left);
    await gm.finds(name, { hp: Number(left) });
  }
  const aftermath = await endFight(gm);
  await player.button("Claim", player.window("aftermath-window")).first().click();
  await gm.settled();
  await untilStill(gm);
  await save(aftermath, "aftermath.png");

  await gm.button("Share out", aftermath).click();
  await gm.button("Share out", gm.dialog).click();
  await gm.button("Done", aftermath).click();
  await gm.tool("Party");
  await save(gm.window("party-sheet"), "party.png");
});

test("a flaming sword", async ({ table }) => {
  const [gm] = await table.starter("dark-woods");
  await declineTour(gm);
  await gm.openSheet("Maerith the Paladin");
  await editSheet(gm);
  await gm.button("Edit", gm.ability("longsword")).click();
  await gm.button(/Damage/, gm.itemSheet.locator(".part-kinds")).click();
  const part = gm.itemSheet.locator(".part[role=group]");
  await part.getByLabel("Kind of damage").selectOption("fire");
  await gm.sees(part, /On a hit: 1d6 fire damage/i);
  await gm.itemSheet.locator(".part-kinds").scrollIntoViewIfNeeded();
  await save(gm.itemSheet, "parts.png");
});

test("preparing", async ({ table }) => {
  const [gm] = await table.starter("adventura");
  await declineTour(gm);
  await gm.tool("Import stat blocks");
  const importer = gm.window("importer-window");
  await gm.button("Try the example", importer).click();
  await gm.sees(importer, "To create: 1.");
  await save(importer, "import.png");
  await gm.closeWindows();

  await gm.tool("Plan an encounter");
  const plan = gm.window("plan-sheet");
  await plan.getByRole("combobox", { name: "What", exact: true }).selectOption("undead");
  await gm.button("Suggest", plan).click();
  await expect(plan.locator(".status")).toHaveText(/the party wins \d+%/, { timeout: 180_000 });
  await save(plan, "encounter.png");
});

test("the installation check", async ({ table }) => {
  const [gm] = await table.starter("dark-woods");
  await declineTour(gm);
  await gm.panel("Settings");
  await gm.button(/Check this installation/).click();
  await gm.button("Run the check").click();
  await gm.button("Copy the report").waitFor({ timeout: 90_000 });
  await save(gm.window("installation"), "installation.png");
});

test("a held queue", async ({ table }) => {
  const [gm] = await table.starter("dark-woods");
  await declineTour(gm);
  await skipTo(gm, "Goblin (1)");
  await gm.settled();
  table.server.beforeWrite = () => false;
  await gm.endTurn();
  await save(gm.window("held-queue"), "held-queue.png");
});
