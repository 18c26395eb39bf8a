import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject } from "vitest";
import { startTable } from "../../../tools/practice-table/server";
import { Client } from "./client";

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];
const VIEWPORT = { width: 1800, height: 1000 };

export function launchBrowser() {
  return chromium.launch({ executablePath: inject("chromium"), args: FLAGS });
}

/** A practice table of one test's own, with the starter fight laid out and the Gamemaster connected. */
class Session {
  errors = [];

  async open(browser, generation) {
    this.table = await startTable({ port: 0, generation, packs: inject("packs") });
    this.server = this.table.game;
    this.context = await browser.newContext({ viewport: VIEWPORT });
    this.context.setDefaultTimeout(10_000);
    this.context.on("weberror", (error) => this.errors.push(error.error().stack));
    this.context.on(
      "console",
      (message) =>
        message.type() === "error" && this.errors.push(`${message.text()} ${message.location().url}`),
    );
    this.gm = await this.join("Gamemaster");
  }

  userId(name) {
    return this.server.world.User.find((user) => user.name === name)._id;
  }

  async join(name, query = "") {
    const page = await this.context.newPage();
    await page.goto(`${this.table.url}game.html?user=${this.userId(name)}${query}`);
    return new Client(page).ready();
  }

  /** Rolls initiative so that the GM wins it, and hands the first turn to a seat. */
  async startFight(starter = "Player One") {
    const { gm } = this;
    await gm.willRoll(1, 1, 20);
    await gm.button("Roll initiative").click();
    await gm.button(starter, gm.card("Initiative")).click();
    await gm.sees(gm.card("Initiative"), "Everyone is defending");
    await gm.settled();
  }

  /** The stored actors, tokens and encounter, less the marks of who wrote last and the order of lists. */
  storedPlay() {
    return this.gm.page.evaluate(() => {
      const byId = (list) =>
        list.map(({ _stats, ...data }) => data).sort((one, other) => one._id.localeCompare(other._id));
      const plain = (actor) => ({
        system: actor._source.system,
        items: byId(actor._source.items),
        effects: byId(actor._source.effects),
      });
      const actors = [...game.actors, ...game.scenes.contents[0].tokens.map(({ actor }) => actor)].map(plain);
      const combats = game.combats.map(({ _source: { round, turn, system, combatants } }) => ({
        round,
        turn,
        system,
        combatants: byId(combatants),
      }));
      return { actors, combats };
    });
  }

  async close() {
    const errors = this.errors.splice(0);
    await this.context.close();
    await this.table.close();
    return errors;
  }
}

/** Runs the tests as each version of Foundry. Any error in any client's console fails the test. */
export function atTheTable(title, define, generations = [13, 14]) {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  describe.each(generations)(`${title}, as v%i`, (generation) => {
    const session = new Session();
    beforeEach(() => session.open(browser, generation));
    afterEach(async () => expect(await session.close()).toEqual([]));
    define(session, generation);
  });
}
