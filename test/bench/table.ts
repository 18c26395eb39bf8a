// The figures that are read off the built system on the practice table.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { ensureChromium } from "../../tools/browser";
import { DIST } from "../../tools/paths";
import { startTable } from "../../tools/practice-table/server";

/** Sets up a game's starter encounter, loads it again as its GM, and gives the gzipped size of the scripts that were fetched. */
async function open(table, page, ruleset) {
  const scripts = new Set();
  const listen = (request) => scripts.add(/systems\/trivium\/(.*\.mjs)$/.exec(request.url())?.[1]);
  await page.goto("about:blank");
  table.game.reset(13, ruleset);
  await page.goto(`${table.url}game.html?user=${table.game.world.User[0]._id}`);
  await page.locator("body[data-ready]").waitFor();
  page.on("request", listen);
  await page.reload();
  await page.locator("body[data-ready]").waitFor();
  page.off("request", listen);
  scripts.delete(undefined);
  return [...scripts].reduce((bytes, path) => bytes + gzipSync(readFileSync(join(DIST, path))).length, 0);
}

/** In a fight, a hero hits with an ability that has uses, does damage, and leaves a state on the target. */
async function countWrites(table, page) {
  await page.evaluate(async () => {
    const [scene] = game.scenes;
    const hero = scene.tokens.find(({ actorLink }) => actorLink).actor;
    const foe = scene.tokens.find(({ actorLink }) => !actorLink).actor;
    const system = { keywords: "3 uses; ranged vs Agi; hit: stunned 1 turn" };
    const [dart] = await hero.createEmbeddedDocuments("Item", [
      { name: "dart", type: "darkWoodsAbility", system },
    ]);
    const faces = [20, 1, 1, 19, 1, 1];
    CONFIG.Dice.randomUniform = (sides) => (faces.shift() - 0.5) / sides;
    await game.combats.contents[0].startCombat();
    await game.combats.contents[0].changeTurn("pick", hero.uuid);
    window.attack = async () => {
      await trivium.useAbility(dart.uuid, { targets: [foe.uuid] });
      return (
        foe.statuses.has("dark-woods-stunned") &&
        foe.system.hp.value < foe.system.hp.max &&
        dart.system.usesSpent === 1
      );
    };
  });
  const writes = [];
  table.game.beforeWrite = ({ action, documentName }) => void writes.push(`${action} ${documentName}`);
  if (!(await page.evaluate(() => window.attack())))
    throw new Error("The attack did not do all three things.");
  table.game.beforeWrite = () => true;
  return writes;
}

/** Runs in the page. Fills the log with copies of this fight's attack card, each from an earlier turn. */
async function fillLog(count) {
  const attack = game.messages
    .find(({ system }) => JSON.parse(system.record).intent.kind === "use")
    .toObject();
  const record = JSON.parse(attack.system.record);
  if (record.offers.length === 0) throw new Error("The card holds no offer.");
  const copies = Array.from({ length: count - game.messages.size }, (_, index) => {
    const older = { ...record, order: -index, requests: [], moment: { ...record.moment, turn: -index } };
    return { ...attack, system: { record: JSON.stringify(older), unfinished: "" } };
  });
  await ChatMessage.createDocuments(copies);
  // It is drawn after all that the log has queued.
  await ui.chat.updateMessage(game.messages.contents.at(-1));
}

const TURN_CHANGES = 20;

/** The page's processor time for a turn change, with all the drawing that follows it. */
async function timeTurns(page, cards) {
  await page.evaluate(fillLog, cards);
  await page.reload();
  await page.locator("body[data-ready]").waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const times = [];
  for (let turn = 0; turn < TURN_CHANGES; turn++) {
    const before = await busy();
    await page.evaluate(() => game.combats.contents[0].nextTurn().then(() => undefined));
    await page.waitForTimeout(300);
    times.push(1000 * ((await busy()) - before));
  }
  return times.sort((one, other) => one - other)[TURN_CHANGES / 2];
}

async function turnGrowth(page) {
  const [small, large] = [await timeTurns(page, 100), await timeTurns(page, 1000)];
  return { value: large / small, milliseconds: { small, large } };
}

export async function tableFigures() {
  const table = await startTable({ port: 0, generation: 13 });
  const browser = await chromium.launch({ executablePath: ensureChromium() });
  try {
    const page = await browser.newPage();
    const bytes = {};
    for (const ruleset of ["adventura", "dark-fantasy", "dark-woods"])
      bytes[ruleset] = await open(table, page, ruleset);
    const writes = await countWrites(table, page);
    return {
      writesPerAttack: { value: writes.length, writes },
      turnGrowth: await turnGrowth(page),
      bundleGzipBytes: { value: Math.max(...Object.values(bytes)), bytes },
    };
  } finally {
    await browser.close();
    await table.close();
  }
}
