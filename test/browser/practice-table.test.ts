// A stand-in that accepts everything proves nothing, so each way in which the table is strict is pinned here.
import { expect, test, V13_ONLY } from "./support/test";

/** What each piece of code gives in a client, or the message that it throws. */
async function outcomesOf({ page }, attempts) {
  const outcomes = {};
  for (const [name, attempt] of Object.entries(attempts)) {
    outcomes[name] = await page.evaluate(attempt).catch((error) => error.message);
  }
  return outcomes;
}

const saying = (text) => expect.stringContaining(text);

test.describe("the practice table", () => {
  test("throws for what it lacks, and cleans and validates what it is given", async ({
    gm,
    table,
    generation,
  }) => {
    const outcomes = await outcomesOf(gm, {
      global: () => game.playlists,
      namespace: () => foundry.utils.duplicate,
      member: () => game.actors.getName("Chali").data,
      arrayMethod: () => game.actors.includes,
      hook: () => Hooks.on("renderChatMessage", () => {}),
      setting: () => game.settings.get("trivium", "unregistered"),
      template: () => foundry.applications.handlebars.renderTemplate("views/Window.hbs"),
      insecure: () => [typeof crypto.randomUUID, typeof crypto.subtle, typeof navigator.clipboard],
      subtype: () => Item.create({ name: "x", type: "undeclared" }),
      choice: () => Item.create({ name: "x", type: "darkWoodsAbility", system: { category: "hat" } }),
      number: () => game.actors.getName("Chali").update({ "system.actionPoints": "many" }),
      id: () => Item.create({ _id: "short", name: "x", type: "darkWoodsArmor" }, { keepId: true }),
      lockedPack: async () => (await game.packs.contents[0].getDocuments())[0].update({ name: "x" }),
      async cleaned() {
        const system = { toughness: "-2.6", colour: "red" };
        return (await Item.create({ name: "x", type: "darkWoodsArmor", system })).toObject().system;
      },
      async arrayByIndex() {
        const bonuses = [{ value: 1 }, { value: 2 }];
        const item = await Item.create({ name: "x", type: "darkWoodsArmor", system: { bonuses } });
        return (await item.update({ "system.bonuses.1.value": 3 })).system.bonuses.length;
      },
      async lateWrite() {
        const actor = game.actors.getName("Grum");
        const writing = actor.update({ "system.actionPoints": 1 });
        await Promise.resolve();
        return [actor.system.actionPoints, (await writing).system.actionPoints];
      },
      async asyncVeto() {
        Hooks.once("preUpdateActor", async () => false);
        return (await game.actors.getName("Grum").update({ "system.burns": 2 })).system.burns;
      },
      sharedIds() {
        const copies = game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink);
        return ["id", "uuid"].map((key) => new Set(copies.map(({ actor }) => actor[key])).size);
      },
      async iconWithoutDuration() {
        const effects = [{ name: "x", statuses: ["invisible"] }];
        const [effect] = await game.actors.getName("Grum").createEmbeddedDocuments("ActiveEffect", effects);
        return effect.showsIcon;
      },
      rollMode: () => game.settings.get("core", "rollMode"),
    });

    expect(outcomes).toEqual({
      global: saying("game.playlists is not part of"),
      namespace: saying("foundry.utils.duplicate is not part of"),
      member: saying(".data is not part of"),
      arrayMethod: saying(".includes is not part of"),
      hook: saying("never calls the hook"),
      setting: saying("not a registered setting"),
      template: saying("There is no template"),
      insecure: ["undefined", "undefined", "undefined"],
      subtype: saying("not a type of Item in the manifest"),
      choice: saying('category: "hat" is not valid'),
      number: saying("actionPoints"),
      id: saying('"short" is not valid'),
      lockedPack: saying("is locked"),
      cleaned: {
        toughness: 0,
        equipped: true,
        combines: false,
        isMagic: false,
        parts: [],
        limits: { spent: 0, isRecharging: false },
        bonuses: [],
        description: "",
      },
      arrayByIndex: 1,
      lateWrite: [6, 1],
      asyncVeto: 2,
      sharedIds: [1, 3],
      iconWithoutDuration: generation === 13,
      rollMode: generation === 13 ? "publicroll" : saying("not a registered setting"),
    });
    expect(table.errors.splice(0)).toEqual([saying("404")]);
  });

  test("enforces ownership, and serves the system only under its prefix", async ({ gm, table }) => {
    await gm.chat("Hello");
    const chali = await table.join("Player One");
    const outcomes = await outcomesOf(chali, {
      own: async () => (await game.actors.getName("Chali").update({ "system.burns": 1 })).system.burns,
      ally: () => game.actors.getName("Grum").update({ "system.burns": 1 }),
      enemy: () => game.scenes.contents[0].tokens.getName("Goblin (1)").actor.update({ "system.burns": 1 }),
      effect: () => game.actors.getName("Grum").createEmbeddedDocuments("ActiveEffect", [{ name: "x" }]),
      combat: () => game.combats.contents[0].update({ "system.turn": 9 }),
      message: () => game.messages.contents[0].update({ content: "x" }),
      actor: () => Actor.create({ name: "x", type: "darkWoodsCharacter" }),
      setting: () => game.settings.set("trivium", "revealNumbers", true),
    });

    const { own, ...others } = outcomes;
    expect(own).toBe(1);
    expect(Object.values(others)).toEqual(Array(7).fill(saying("lacks permission")));
    await expect.poll(() => gm.page.evaluate(() => game.actors.getName("Chali").system.burns)).toBe(1);

    const statusOf = async (path) => (await fetch(new URL(path, table.url))).status;
    const paths = [
      "systems/trivium/system.json",
      "/systems/trivium/system.json",
      "systems/trivium/src/main.ts",
    ];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404]);
  });

  test("brings each global no earlier than its hook, and draws only parts with one root", async ({
    table,
  }) => {
    const page = await table.newPage();
    const probe = `
      const has = (read) => { try { return Boolean(read()); } catch { return false; } };
      const note = (moment) => (window.seen ??= {})[moment] = Object.entries({
        settings: () => game.settings, words: () => game.i18n.has("TRIVIUM.Verbatim"),
        user: () => game.user, canvas: () => canvas.ready, chat: () => ui.chat,
      }).filter(([, read]) => has(read)).map(([name]) => name);
      note("load");
      for (const hook of ["init", "i18nInit", "setup", "ready"]) Hooks.once(hook, () => note(hook));`;
    await page.route("**/trivium.mjs", (route) =>
      route.fulfill({ contentType: "text/javascript", body: probe }),
    );
    await page.route("**/roots.hbs", (route) => route.fulfill({ body: "<p></p><p></p>" }));
    await page.route("**/helper.hbs", (route) => route.fulfill({ body: "<p>{{numberInput 1}}</p>" }));
    table.server.world = { User: table.server.world.User, Scene: table.server.world.Scene };
    await page.goto(`${table.url}game.html?user=${table.userId("Player One")}`);
    await page.locator("body[data-ready]").waitFor();

    expect(await page.evaluate(() => window.seen)).toEqual({
      load: [],
      init: ["settings"],
      i18nInit: ["settings", "words"],
      setup: ["settings", "words", "user"],
      ready: ["settings", "words", "user", "canvas", "chat"],
    });
    const draw = (template) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const Window = class extends HandlebarsApplicationMixin(ApplicationV2) {};
      Window.PARTS = { only: { template } };
      return new Window().render({ force: true }).catch((error) => error.message);
    };
    expect(await page.evaluate(draw, "roots.hbs")).toContain("exactly one root");
    expect(await page.evaluate(draw, "helper.hbs")).toContain("unknown helper");
  });
});

test.describe("the practice table's front page", V13_ONLY, () => {
  test("opens on the starter encounter, switches between users, and starts over as the other version", async ({
    gm,
    table,
  }) => {
    await gm.leave();
    table.server.reset(13, "dark-woods");
    const page = await table.newPage();
    await page.goto(table.url);
    const seat = (name) => page.frameLocator(`iframe[title="${name}"]`);
    await seat("Gamemaster").getByRole("button", { name: "Roll initiative" }).waitFor();

    await page.getByRole("button", { name: "Player Two" }).click();
    await seat("Player Two").locator(".map .background").waitFor();
    await seat("Player Two").locator(".token.friendly").nth(1).dblclick();
    await seat("Player Two").locator(".fighter-sheet").waitFor();

    await Promise.all([page.waitForEvent("load"), page.getByLabel("Behave as").selectOption("14")]);
    await seat("Gamemaster").locator("body[data-ready]").waitFor();
    expect(await page.frame("Gamemaster").evaluate(() => game.release.generation)).toBe(14);
    await expect(seat("Gamemaster").locator(".token")).toHaveCount(8);
  });
});
