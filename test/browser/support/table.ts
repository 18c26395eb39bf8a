import { Client } from "./client";
import { watchErrors } from "./errors";
import { LAPTOP } from "./inspect";
import { layOutSmallFight } from "./small-fight";

const HEROES = { "Player One": "Chali", "Player Two": "Grum" };

/** Each small fight as the server stored it, so that a worker builds it only once. */
const smallFights = new Map();

/** What a GM has set by choosing a game in the welcome. Every other setting keeps its default. */
const settingsFor = (ruleset) =>
  Object.entries({ isWelcomed: true, ruleset }).map(([name, value]) => ({
    _id: name.padEnd(16, "0"),
    key: `trivium.${name}`,
    value: JSON.stringify(value),
  }));

/** One test's world on the practice table, and the users who come to it. */
export class Table {
  errors = [];
  #browser;
  #contexts = [];

  constructor(browser, { url, server, packs }) {
    this.#browser = browser;
    Object.assign(this, { url, server, packs });
  }

  async open(generation, ruleset) {
    const { server } = this;
    server.reset(generation);
    Object.assign(server, { beforeWrite: () => true, beforeRelay: () => true });
    if (ruleset !== "blank") server.world = structuredClone(await this.#smallFight(generation, ruleset));
    this.gm = await this.join("Gamemaster");
  }

  async #smallFight(generation, ruleset) {
    const key = `${ruleset} ${generation}`;
    if (!smallFights.has(key)) {
      this.server.world.Setting = settingsFor(ruleset);
      const builder = await this.arrive("Gamemaster");
      await layOutSmallFight(builder.page, ruleset);
      await builder.leave();
      smallFights.set(key, this.server.world);
      this.server.reset(generation);
    }
    return smallFights.get(key);
  }

  /** A new world in which the GM has set up a game's starter encounter, with a GM and a player on laptops. */
  async starter(ruleset) {
    await this.gm.leave();
    this.server.reset(this.server.generation, ruleset);
    this.gm = await (await this.arrive("Gamemaster", { viewport: LAPTOP })).ready();
    return [this.gm, await (await this.arrive("Player One", { viewport: LAPTOP })).ready()];
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
  }

  /** Forgets the errors that a test has caused on purpose. */
  excuse(pattern) {
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }

  /** An empty page in a browser context of its own, whose console is watched. */
  async newPage(options = {}) {
    const context = await this.#browser.newContext(options);
    this.#contexts.push(context);
    const page = await context.newPage();
    watchErrors(page, (error) => this.errors.push(error));
    return page;
  }

  userId(name) {
    return this.server.world.User.find((user) => user.name === name)._id;
  }

  /** An actor as the server has it. */
  stored(name) {
    return this.server.world.Actor.find((actor) => actor.name === name);
  }

  /** A user who finds the page as it opens. */
  async arrive(name, { query = "", ...options } = {}) {
    const page = await this.newPage(options);
    await page.goto(`${this.url}game.html?user=${this.userId(name)}${query}`);
    await page.locator("body[data-ready]").waitFor();
    return new Client(page);
  }

  async join(name, query = "") {
    return (await this.arrive(name, { query })).ready();
  }

  /** A player who has joined and opened their hero's sheet. */
  async player(name = "Player One") {
    const player = await this.join(name);
    await player.openSheet(HEROES[name]);
    return player;
  }

  /** Rolls initiative so that the GM wins it, and hands the first turn to a seat. */
  async startFight(starter = "Player One", faces = [1, 1, 20]) {
    const { gm } = this;
    await gm.willRoll(...faces);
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
}
